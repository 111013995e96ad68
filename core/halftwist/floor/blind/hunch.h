#pragma once

#include <optional>

#include "halftwist/floor/blind/folded_map.h"
#include "halftwist/floor/blind/walls.h"

namespace halftwist {

/// How many rows and columns a position is from a nearest known copy of the dock. Time O(1).
Vector distance_from_dock(const PlaneGroup& group, Vector position);

/// Whether a guess could be a symmetry that the robot has yet to learn, as far as the first so many
/// sightings go. Time O(sightings).
bool fits(const FoldedMap& map, const Motion& guess, int sightings);

/// Déjà vu. If the furniture round the robot matches an older part of the map, and nothing on the
/// map speaks against it, returns the shift or glide that would take the robot there. It is only a
/// guess until the dock confirms it. Time O(places), as a wrong match soon fails.
Pausable<std::optional<Motion>> guess_symmetry(const FoldedMap& map, const Walls& walls,
                                               Vector position);

}  // namespace halftwist
