#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "halftwist/polyform/solver.h"

// The two puzzles of Alexandre Muñiz's "The Pentominoes My Destination", on Puzzle Zapper. Their
// pieces have half cells, so they are played on a grid of half units.
namespace halftwist::polyform {

/// The usual names of the twelve pentominoes.
inline constexpr std::string_view kPentominoLetters = "FILNPTUVWXYZ";

/// The pentomino with one of those letters.
Shape pentomino(char letter);

/// The twelve pentominoes, in half units, as holes to be filled.
Room pentomino_frames();

/// The name of the second puzzle's pieces, and the board that it is played on.
inline constexpr std::string_view kBars = "bars";
inline constexpr Size kBarTable{14, 14};

/// Bars 1½ and 2½ long, with each whole cell marked or not.
std::vector<Piece> marked_bars();

/// How near some bars on the table are to a connected, symmetric shape with a pentomino of marks.
struct BarVerdict {
  bool connected = false;
  std::optional<Motion> symmetry;  ///< A half turn or a mirror, on the table's fields.
  char letter = 0;                 ///< The letter of the pentomino that the marks make, if any.
};

BarVerdict judge_bars(const Layout& layout);

/// Finds the ways to lay all the bars with their marks on one pentomino in the middle of the table.
class BarSolver {
 public:
  /// `placements` is the whole list for the bars on kBarTable.
  BarSolver(const Puzzle& puzzle, std::span<const Placement> placements, char letter,
            bool just_one = false);

  /// Searches for a few milliseconds, and returns whether the search is over.
  bool advance();

  /// Tilings that are each other's mirror images all count, even as `distinct`.
  const Findings& findings() const { return findings_; }

  using Fields = std::bitset<kBarTable.area()>;

 private:
  struct Start {
    std::vector<int> placements;
    Fields covered;
  };

  void complete(const Start& start, Motion symmetry, const Fields& wanted);

  const Board& board_;
  std::vector<Fields> covers_;           ///< For each placement.
  std::vector<std::vector<int>> plain_;  ///< The placements of each of the two unmarked bars.
  std::vector<Start> starts_;            ///< The ways to lay the marked bars.
  bool just_one_;
  int tried_ = 0;
  Findings findings_;
};

}  // namespace halftwist::polyform
