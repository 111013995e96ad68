#pragma once

#include <cstdint>
#include <vector>

#include "halftwist/polyform/exact_cover.h"
#include "halftwist/polyform/memo.h"

namespace halftwist::polyform {

/// Counts the solutions that a symmetry keeps, without listing them. It always fills the first
/// empty cell, and remembers in how many ways each state can be finished. With equal pieces the
/// same state comes up again and again, so the work follows the states and not the solutions.
class CoverCount {
 public:
  /// A count stops when it gets this far.
  static constexpr std::int64_t kMost = 1'000'000'000'000'000'000;

  /// Both must outlive it.
  CoverCount(const CoverProblem& problem, const CoverBits& bits);

  /// Begins again, for the symmetry that takes each option to its image.
  void start(std::vector<int> images);
  /// Goes on for about as many `steps` as are left, takes off those that it uses, and returns
  /// whether the count is over.
  bool run(int& steps);
  std::int64_t total() const { return levels_[0].ways; }

 private:
  using Word = CoverBits::Word;

  struct Level {
    const int* untried = nullptr;
    const int* end = nullptr;
    std::int64_t ways = 0;
  };

  Level level_for(const Word* state) const;
  /// Chooses an option with all its images, if they fit.
  bool choose_orbit(int option, const Word* before, Word* after) const;

  const CoverBits& bits_;
  std::vector<std::vector<int>> options_;  ///< By first cell.
  std::vector<Word> needs_;                ///< For each option, as a state.
  std::vector<int> images_;
  std::vector<Level> levels_;
  std::vector<Word> states_;  ///< One for each level.
  int depth_ = 0;
  Memo ways_;
};

}  // namespace halftwist::polyform
