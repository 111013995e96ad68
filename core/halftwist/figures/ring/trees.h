#pragma once

#include <vector>

#include "halftwist/figures/ring/arcs.h"

namespace halftwist::ring {

/// A numbered tile in the number's colour. It shows the number if there is room.
void draw_chip(Scene& scene, Rect box, Paint paint, int number);

/// The trees whose leaves are `arcs`, with their roots at `root_depth`. The leaves are chips,
/// evenly spaced along `row`, and the branches reach at most `rise` above it, or below if it is
/// negative.
void draw_trees(Scene& scene, Rect row, float rise, const std::vector<Arc>& arcs, int root_depth,
                int marked = kUnmarked);

}  // namespace halftwist::ring
