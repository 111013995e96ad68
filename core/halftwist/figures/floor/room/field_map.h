#pragma once

#include <span>
#include <vector>

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/look.h"
#include "halftwist/floor/surface.h"
#include "halftwist/scene/scene.h"

namespace halftwist {

/// The map of a rectangle that has no dock and may have a million fields, with a faded strip of
/// what lies beyond each seam.
class FieldMap {
 public:
  /// Fills `area`.
  FieldMap(Scene& scene, Rect area, const Surface& surface, Look look = Look::Room);

  const Grid& grid() const { return grid_; }
  /// Plain where fields are so small that furniture would hide the pattern that they make.
  Look look() const { return look_; }

  /// Each field has the paint that its entry of `cells` names, as tiles.h means it.
  void draw_fields(std::vector<std::uint8_t> cells, const std::vector<Paint>& paints) const;
  void draw_edges() const;

  /// The first `share` of a way, which is not empty and ends where it starts, in the map and beyond
  /// the seams. Returns the point that it has reached.
  Point draw_loop(std::span<const Crossing> loop, float share, Stroke stroke) const;

 private:
  /// Whether fields are drawn one by one, and not as a raster.
  bool tiled() const { return grid_.detailed() && grid_.size.area() <= 32 * 32; }

  /// Draws a model on the map, and faded beyond the seams.
  void repeat(const std::shared_ptr<const Scene>& model) const;

  Scene& scene_;
  Surface surface_;
  Grid grid_;
  Rect window_;  ///< The map, and the strips.
  Look look_;
};

}  // namespace halftwist
