#pragma once

#include <vector>

#include "halftwist/player/results.h"
#include "halftwist/polyform/game.h"
#include "halftwist/polyform/solver.h"

// What a search for tilings has found, as a link holds it.
namespace halftwist::polyform {

/// A link knows a placement by its rank in the order of pieces and then of slots, which owes
/// nothing to the order in which this release happens to list them.
struct PlacementRanks {
  explicit PlacementRanks(const Game& game);

  std::vector<int> rank_of;    ///< By number.
  std::vector<int> number_at;  ///< By rank.
};

void save_findings(ResultsWriter& out, const Findings& findings, const PlacementRanks& ranks);
/// Its placements exist, but whether they make tilings is for the caller to check.
Findings restore_findings(ResultsReader& in, const PlacementRanks& ranks, int most_pieces);

}  // namespace halftwist::polyform
