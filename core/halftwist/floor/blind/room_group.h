#pragma once

#include "halftwist/floor/floor.h"
#include "halftwist/math/plane_group.h"

// The groups that a robot would learn, worked out with open eyes. They act on the unrolled plane in
// which the map's field (r, c) is the point (r, c). The surface must unroll.
namespace halftwist {

/// Of the empty room. Time O(1).
PlaneGroup group_of(const Surface& surface);

/// Of the floor that can be reached from the dock: a subgroup of the surface's. Time O(fields).
PlaneGroup group_of(const Floor& floor);

}  // namespace halftwist
