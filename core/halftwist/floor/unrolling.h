#pragma once

#include <vector>

#include "halftwist/floor/surface.h"

// A surface laid out on the plane, copy after copy of its map. The map itself is the home copy.
namespace halftwist {

/// One copy of the map.
struct Copy {
  Motion motion;  ///< Takes a field of the map to its field in this copy.
  Field corner;   ///< The top left one of the fields that it covers.
  Size size;

  bool home() const { return motion == Motion{}; }

  /// The same motion for points, where a field's top left corner has the field's coordinates.
  Motion on_points() const;
};

/// The motion that lays the map beyond a crossing, so that the field arrived at is beside the one
/// that was left. On paper it is the identity. Time O(1).
Motion motion_across(Field from, const Crossing& crossing);

/// Every copy that meets a window, row by row. The window must meet the map. A rectangle that
/// does not unroll has only the home copy and those next to it, and the box only the home copy.
/// Time O(maps that fit in the window).
std::vector<Copy> copies(const Surface& surface, Block window);

}  // namespace halftwist
