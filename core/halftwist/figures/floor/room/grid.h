#pragma once

#include "halftwist/floor/size.h"
#include "halftwist/scene/geometry.h"

namespace halftwist {

/// One step on the grid, as a direction in the picture.
constexpr Point direction(Vector step) {
  return point(step.col, step.row);
}
constexpr Point direction(Side side) {
  return direction(offset(side));
}
/// What a symmetry of the square does to a direction in the picture.
constexpr Point turned(Point p, SquareSymmetry turn) {
  return p.y * direction(turn({1, 0})) + p.x * direction(turn({0, 1}));
}

/// Where the fields of a map lie in the picture. Fields off the map have places too.
struct Grid {
  /// Below this many pixels a field, draw a Raster and leave out the detail.
  static constexpr float kSmallestDetailed = 7;

  Point origin;
  float cell = 1;
  Size size;

  /// The largest grid in the middle of `area` with room for `margin` more fields on each side.
  static Grid fitted(Rect area, Size size, Point margin = {}, float largest_cell = 56);

  bool detailed() const { return cell >= kSmallestDetailed; }
  Rect bounds() const { return {origin.x, origin.y, cell * size.cols, cell * size.rows}; }
  Rect rect(Field field) const;
  Point centre(Field field) const { return rect(field).centre(); }
  Field field_at(Point p) const;

  /// A field's rectangle less the gap between tiles, and the radius of its corners.
  Rect tile(Field field) const;
  float tile_radius() const { return 0.09F * cell; }
};

}  // namespace halftwist
