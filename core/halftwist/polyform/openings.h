#pragma once

#include <vector>

#include "halftwist/polyform/exact_cover.h"
#include "halftwist/polyform/moves.h"

namespace halftwist::polyform {

/// Spares a search most of the images of each tiling. Of the moves of one piece, or else of those
/// onto one cell, it begins with only one from each class. Once every tiling with that one has been
/// found, the rest of its class can lead to nothing new, and is banned.
///
/// Returns a rank for each move. The search meets a tiling if the least of its ranks is even.
std::vector<int> choose_openings(Moves& moves, CoverProblem& problem);

}  // namespace halftwist::polyform
