#pragma once

#include <memory>

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/floor/surface.h"
#include "halftwist/scene/scene.h"

// A flat room among its copies.
namespace halftwist {

/// Lengths beyond a map's four sides: x is left or right, and y above or below.
struct Margins {
  Point before;  ///< Left and above.
  Point after;

  /// `seam` beyond each side that is in a seam, and nothing beyond a wall.
  static Margins beyond(const Gluing& gluing, Point seam);

  /// The largest grid that fits an area together with these margins, which are in fields.
  Grid fit(Rect area, Size size, float largest_cell) const;
  /// A grid's map, and these margins.
  Rect round(const Grid& grid) const;
};

/// Draws `ground` on the map, and under a veil on each copy in a window. Only the copies get
/// `over`, which may be null. Furniture is many shapes, one over another, which fading each would
/// leave too strong.
void draw_among_copies(Scene& scene, const std::shared_ptr<const Scene>& ground,
                       const std::shared_ptr<const Scene>& over, Rect window, Rect map,
                       const Surface& surface, float veil);

}  // namespace halftwist
