#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "halftwist/ring/forest.h"

namespace halftwist::ring {

enum class Verdict : std::uint8_t { Searching, Solved, Impossible, GaveUp };

/// A number of positions that takes a millisecond or two to expand.
inline constexpr int kSlice = 500;

struct Limits {
  int positions = 2'000'000;  ///< Held in memory at once.
  int moves = 200;            ///< The longest solution that is looked for: at most 10,000.
};

/// Finds a shortest solution, a slice at a time.
///
/// A move makes at most one bracket and opens at most one, so counting brackets bounds the distance
/// between any two positions. Half of (bound to the goal − bound from the start) is a potential
/// that no move changes by more than 1. Charge each move 1 plus that change, and moves that make
/// progress are free, no move has a negative price, and every solution's price is its length less a
/// constant. Dijkstra's algorithm, run from both ends, then finds the cheapest (Ikeda and others,
/// 1994). Prices are doubled here, to keep them whole.
class Solver {
 public:
  explicit Solver(const Puzzle& puzzle, Limits limits = {});

  /// Looks for the shortest word that is the same element of the group as `word`, which must
  /// itself be made of the game's moves.
  Solver(const Word& word, Game game, Limits limits = {});

  /// Tries every move from at most `positions` more positions. The outcome does not depend on how
  /// the work is sliced.
  Verdict advance(int positions);

  Verdict verdict() const { return verdict_; }
  /// The best solution so far. Once the verdict is Solved, there is none shorter.
  const std::optional<Word>& solution() const { return solution_; }
  /// Proved: no solution is shorter than this.
  int lower_bound() const;
  int positions() const { return static_cast<int>(visits_.size()); }
  const Limits& limits() const { return limits_; }

 private:
  enum End : std::uint8_t { Start, Goal };
  static constexpr std::uint16_t kUnreached = 0xFFFF;
  static constexpr Move kNoMove = nth_move(0xFF);

  /// Brackets in a tree: all of them, and those whose tree occurs somewhere in each end.
  struct BracketCount {
    std::uint16_t brackets = 0;
    std::array<std::uint16_t, 2> shared{};
  };

  struct Visit {
    Position key;
    std::array<std::uint16_t, 2> price{kUnreached, kUnreached};  ///< From each end.
    std::array<Move, 2> way_back{kNoMove, kNoMove};              ///< Towards each end.
  };

  /// One end's queue. A move's price is from 0 to 4, so five buckets go round.
  struct Front {
    std::array<std::vector<std::uint32_t>, 5> buckets;
    int price = 0;  ///< Everything cheaper has been expanded.
    int reached = 0;
    int brackets = 0;  ///< At this end.

    std::vector<std::uint32_t>& bucket(int at_price) { return buckets[at_price % 5]; }
  };

  void begin(const Position& start, const std::vector<Position>& goals);
  void tally_ends(const std::array<Position, 2>& ends);
  void tally_new_tree(std::array<bool, 2> is_shared);
  int potential(const Position& position);
  void reach(End end, const Position& position, int price, Move way_back);
  void expand_next();
  void review();
  Word way_to(End end, Position position);

  Game game_;
  Limits limits_;
  Forest forest_;
  std::vector<BracketCount> tallies_;  ///< By tree.
  Catalogue<Visit> visits_;
  std::array<Front, 2> fronts_;
  End active_ = Start;
  int discount_ = 0;  ///< Twice a solution's length, less its price.
  Verdict verdict_ = Verdict::Searching;
  std::optional<Word> solution_;
};

}  // namespace halftwist::ring
