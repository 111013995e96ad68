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

/// One edge. A wall is in ink, a mirror is a strip of glass, and a fold has two darts that meet at
/// its pivot. A glued edge has that many arrowheads, which point from `from` to `to`, and are moved
/// off the line by their own width times `aside`.
void draw_edge(Scene& scene, Point from, Point to, EdgeKind kind, int heads = 1, Point aside = {});

/// Every edge, and the cone points. Partners have as many arrowheads, and are glued head to head.
/// A net has dashed hinges, and a letter for each glued pair.
/// As `inward` goes to 1 the arrows leave their seams, until they lie wholly on the map.
void draw_edges(Scene& scene, Rect map, const Surface& surface, Letters letters = Letters::Outside,
                float inward = 0);
/// The same for a rectangle of any size.
void draw_edges(Scene& scene, Rect map, const Gluing& gluing);

/// The edges of a copy among others. They lie on the sides of `map`, where they agree with those of
/// its neighbours. A named surface with no shift has only a thin line round it.
void draw_copy_edges(Scene& scene, Rect map, const Surface& surface);

/// Where a side of a rectangle begins, going clockwise.
Point corner_before(Rect map, Side side);

/// Whether draw_edges() marks it: a cone point, or a corner that copies do not fit round.
bool is_marked(Gluing::Corner corner);

/// Marks a point with less than a full turn of floor round it.
void draw_cone_point(Scene& scene, Point at);

/// The floor's own motions that take the map to each of its other copies in a window round it.
std::vector<Transform> copies_in(Rect window, Rect map, const Surface& surface);

}  // namespace halftwist
