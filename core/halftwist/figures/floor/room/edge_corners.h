#pragma once

#include "halftwist/floor/surface.h"
#include "halftwist/player/figure.h"

// The points that a room's corners are glued into.
namespace halftwist {

/// How far a handle on an edge reaches over the fields. It leaves the middle of each to be painted.
float reach_inside(Rect map, Size size);

/// Gives the corners that draw_edges() marks their angles as tooltips, with ids from `first_id`.
/// If they are `lettered`, every corner has one, and a dial of its angle with its point's letter.
void add_corners(Scene& scene, const View& view, Rect map, const Surface& surface, int first_id,
                 bool lettered);

}  // namespace halftwist
