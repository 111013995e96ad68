#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "halftwist/polyform/memo.h"

// Exact cover, with no geometry: choose options so that each cell is covered once and each piece is
// used up.
namespace halftwist::polyform {

struct CoverProblem {
  struct Option {
    int piece = 0;
    std::vector<int> cells;   ///< In increasing order.
    std::vector<int> shuns;   ///< Flags that rule this option out,
    std::vector<int> raises;  ///< and flags that choosing it raises.
  };

  /// The search is quickest when the cells of each option have numbers close together.
  int cells = 0;
  int flags = 0;
  std::vector<int> copies;  ///< Of each piece. Their sizes add up to `cells`,
  bool spares = false;      ///< or to more, and then pieces may be left over.
  bool blanks = false;  ///< The last piece can go on any one cell, so a solution may leave it out.
  int depth = 0;        ///< About how many options a solution has.
  std::vector<Option> options;
  /// If there are any, only solutions with one of these options are sought. No two go together.
  std::vector<int> openings;
  int bans = 0;  ///< The last few flags. Each opening in turn leaves one up for those after it.

  /// Whether some piece has several copies, so that many ways lead to the same state.
  bool repeats() const;
};

/// A state of the search is a row of bits: the cells, the flags, and a counter for each piece whose
/// top bit comes on with its last copy. An option fits if none of the bits that it `needs` is on.
class CoverBits {
 public:
  using Word = std::uint64_t;
  static constexpr int kWordBits = 64;

  explicit CoverBits(const CoverProblem& problem);

  int words() const { return static_cast<int>(start_.size()); }
  const std::vector<Word>& start() const { return start_; }
  const std::vector<int>& needs(int option) const { return needs_[option]; }
  int used_up_bit(int piece) const { return used_up_bits_[piece]; }

  static bool is_on(const Word* state, unsigned bit) {
    return (state[bit / kWordBits] >> bit % kWordBits & 1) != 0;
  }

  static void turn_on(Word* state, unsigned bit) {
    state[bit / kWordBits] |= Word{1} << bit % kWordBits;
  }

  /// The first empty cell, if there is one.
  int first_off(const Word* state) const {
    int word = 0;
    while (state[word] == ~Word{0} && word + 1 < words()) ++word;
    return word * kWordBits + std::countr_one(state[word]);
  }

  bool solved(const Word* state) const {
    for (int i = 0; i < words(); ++i) {
      if ((~state[i] & goal_[i]) != 0) return false;
    }
    return true;
  }

  /// Writes the state that follows the choice of an option.
  void choose(int option, const Word* before, Word* after) const {
    const int count = words();
    const Word* change = &changes_[static_cast<std::size_t>(option) * 2 * count];
    for (int i = 0; i < count; ++i) after[i] = (before[i] | change[2 * i]) + change[2 * i + 1];
  }

 private:
  std::vector<Word> start_;
  std::vector<Word> goal_;  ///< The bits that are on in every solution.
  std::vector<int> used_up_bits_;
  std::vector<std::vector<int>> needs_;
  std::vector<Word> changes_;  ///< For each option and word, the bits to set and a number to add.
};

/// Why a search has come back.
enum class Pause : std::uint8_t { Found, OutOfSteps, Exhausted };

/// The end game. It always fills the first empty cell, and finds all the options that fit there at
/// once: a table for each few bits of the state says which of 64 options those bits leave standing.
class Sieve {
 public:
  /// It takes over when about this many pieces are left.
  static constexpr int kMostPieces = 10;

  /// Both must outlive it.
  Sieve(const CoverProblem& problem, const CoverBits& bits);

  /// Begins again from a state that has an empty cell.
  void start(const CoverBits::Word* state);
  /// Goes on for as many `steps` as are left, and takes off those that it uses.
  Pause run(int& steps);
  void append_chosen(std::vector<int>& options) const;

 private:
  using Word = CoverBits::Word;
  static constexpr int kWindowBits = 6;

  struct Window {
    int word = 0;
    int shift = 0;
    std::array<Word, 1 << kWindowBits> standing{};
  };
  /// Up to 64 options with the same first cell.
  struct Batch {
    std::vector<int> options;
    std::vector<Window> windows;  ///< Filled in when first needed.
  };
  struct Level {
    Batch* batch = nullptr;  ///< The one after that which `untried` is of.
    Batch* end = nullptr;
    Word untried = 0;
    int chosen = 0;
  };

  void tabulate(Batch& batch) const;
  Word sift(Batch& batch, const Word* state) const;
  bool open(Level& level, const Word* state);

  const CoverBits& bits_;
  int cells_;
  std::vector<std::vector<Batch>> batches_;  ///< By first cell.
  std::vector<Level> levels_;
  std::vector<Word> states_;  ///< One for each level.
  int depth_ = -1;
};

/// Finds every solution, one at a time. While many pieces are left it branches on the cell or piece
/// with the fewest options, as Knuth's Algorithm X does, which sees dead ends early. The last few
/// go to the Sieve, whose steps are far cheaper. The hand-over follows Matt Busche's Polycube.
class CoverSearch {
 public:
  /// The problem must have a cell.
  explicit CoverSearch(CoverProblem problem);
  CoverSearch(const CoverSearch&) = delete;
  CoverSearch& operator=(const CoverSearch&) = delete;

  /// Goes on for about as many `steps` as are left, and takes off those that it uses.
  Pause run(int& steps);

  const CoverProblem& problem() const { return problem_; }
  const CoverBits& bits() const { return bits_; }

  /// The options being tried. After Pause::Found, they are a solution.
  std::vector<int> chosen() const;

  /// The share of the search that is behind it, if all branches were the same size.
  double share_done() const;

 private:
  /// The first levels are never the sieve's, since they measure progress.
  static constexpr int kMeasuredLevels = 2;

  using Word = CoverBits::Word;
  /// How many options fit that use a cell or piece. The problem may have fewer than kTaken options.
  using Supply = std::uint16_t;
  static constexpr Supply kTaken = 0xffff;

  struct Level {
    std::vector<Word> state;
    std::vector<Word> fitting;   ///< A bit for each option.
    std::vector<Supply> supply;  ///< Of each cell, then of each piece.
    std::vector<int> branches;
    int tried = 0;
    bool fruitful = false;  ///< A solution has been found below it.
  };
  /// Those of 64 options that need some bit of the state.
  struct Needing {
    int word = 0;
    Word options = 0;
  };

  /// Works out what fits in the next level's state, and returns the steps that it took.
  int narrow(const Level& level, Level& next) const;
  void choose_branches(Level& level) const;
  /// Writes the state that follows a level's next branch.
  void branch(Level& level, Level& next) const;
  Pause found();
  void retreat();

  CoverProblem problem_;
  CoverBits bits_;
  Sieve sieve_;
  std::vector<std::vector<Needing>> needing_;  ///< By bit.
  std::vector<Level> levels_;
  int depth_ = 0;
  bool sieving_ = false;  ///< The sieve has taken over the deepest level.
  bool repeats_;
  Memo dead_ends_;
};

}  // namespace halftwist::polyform
