#pragma once

#include <vector>

#include "halftwist/polyform/puzzle.h"

// What can be swapped or moved without making a new tiling.
namespace halftwist::polyform {

/// The kind of each piece, which is the number of the first that is equal to it. Equal pieces may
/// lie in just the same ways and, if any are kept apart, belong to one set.
std::vector<int> kinds_of(const Puzzle& puzzle);

/// A symmetry of the board that takes each set of pieces to itself.
struct PuzzleSymmetry {
  BoardSymmetry board;
  std::vector<int> kinds;  ///< The kind that each piece becomes.
};

/// The identity comes first.
std::vector<PuzzleSymmetry> symmetries_of(const Puzzle& puzzle);

}  // namespace halftwist::polyform
