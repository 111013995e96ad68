#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "halftwist/polyform/cover_count.h"
#include "halftwist/polyform/moves.h"

namespace halftwist::polyform {

/// What a search has found so far. Placements are given by their number in the puzzle's list.
struct Findings {
  enum class Status : std::uint8_t {
    Searching,
    Complete,  ///< The counts are exact. With any other status they are lower bounds.
    Enough,    ///< It has as many tilings as were wanted.
    GaveUp
  };

  Status status = Status::Searching;
  std::int64_t solutions = 0;
  std::int64_t distinct = 0;  ///< Up to the symmetries that the board and the pieces share.
  std::int64_t steps = 0;
  double share_done = 0;
  /// The first few of the distinct tilings, without the pieces that were laid beforehand.
  std::vector<std::vector<int>> tilings;
  std::vector<int> trying;
};

struct Limits {
  std::int64_t steps = 1'000'000'000;  ///< A step is about one piece tried.
  int kept = 2500;                     ///< How many tilings to keep for browsing.
  bool stop_when_kept = false;
  /// Past this many distinct tilings with equal pieces, it also tries to count without listing.
  int listed = 1000;
};

/// Finds the ways to finish a layout, a slice at a time. On an empty board it meets only some
/// tilings of each class, and accounts for the rest by symmetry. Tilings are told apart by hashes
/// of 64 bits.
class Solver {
 public:
  /// `placements` is the puzzle's whole list. It and the puzzle must outlive the solver.
  Solver(const Layout& layout, std::span<const Placement> placements, Limits limits = {});

  /// Searches for a few milliseconds, and returns whether the search is over.
  bool advance();

  const Findings& findings() const { return findings_; }

 private:
  /// Returns the steps that it took.
  int record(const std::vector<int>& tiling);
  void list(int& steps);
  void start_count();
  void count(int& steps);

  Limits limits_;
  Moves moves_;
  std::vector<Memo::Word> hashes_;  ///< Of each move. A tiling's is the sum of those of its moves.
  std::vector<int> ranks_;          ///< Of each move, from choose_openings().
  Memo images_of_kept_{1};          ///< The hashes of those that the search meets.
  std::optional<CoverSearch> search_;

  std::optional<CoverCount> count_;
  int symmetry_ = 0;             ///< The one whose tilings are being counted.
  std::int64_t total_ = 0;       ///< The count for the identity,
  std::uint64_t unchanged_ = 0;  ///< and the sum of all the counts so far.
  bool counted_ = false;

  Findings findings_;
};

}  // namespace halftwist::polyform
