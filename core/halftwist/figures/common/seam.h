#pragma once

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/floor/surface.h"
#include "halftwist/scene/scene.h"

namespace halftwist {

/// The edges of a rectangle: walls in ink, and seams in violet with arrows that say how they are
/// glued, head to head. Cone points are marked. For the box, see net_seam.h.
void draw_edges(Scene& scene, Rect map, const Gluing& gluing);

/// Marks a point with less than a full turn of floor round it.
void draw_cone_point(Scene& scene, Point at);

}  // namespace halftwist
