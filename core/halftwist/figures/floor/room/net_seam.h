#pragma once

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/floor/floor.h"
#include "halftwist/scene/scene.h"

namespace halftwist {

/// The edges of a cube's net: folds dashed, seams in violet with a letter for each glued pair, and
/// the cube's corners marked as cone points.
void draw_net_edges(Scene& scene, const Grid& grid, const Floor& box);

}  // namespace halftwist
