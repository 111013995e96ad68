#pragma once

#include <cstdint>
#include <vector>

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/floor/surface.h"
#include "halftwist/scene/scene.h"

// The seams of a surface in a picture where it covers the rectangle `map`, and what lies beyond
// them.
namespace halftwist {

enum class Letters : std::uint8_t { Outside, Inside };

/// Walls are in ink, folds are dashed, and cone points are marked. Seams are violet, with arrows
/// that say how they are glued, head to head, or on a net with a letter for each glued pair.
/// As `inward` goes to 1 the arrows leave their seams, until they lie wholly on the map.
void draw_edges(Scene& scene, Rect map, const Surface& surface, Letters letters = Letters::Outside,
                float inward = 0);
/// The same for a rectangle of any size.
void draw_edges(Scene& scene, Rect map, const Gluing& gluing);

/// Marks a point with less than a full turn of floor round it.
void draw_cone_point(Scene& scene, Point at);

/// The floor's own motions that take the map to each of its other copies in a window round it.
std::vector<Transform> copies_in(Rect window, Rect map, const Surface& surface);

}  // namespace halftwist
