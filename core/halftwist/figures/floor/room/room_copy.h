#pragma once

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/scene/scene.h"

namespace halftwist {

/// One copy of a room on the flat picture: the map itself, or what lies beyond a seam.
/// In a mirrored copy blue and orange change places, so a trail keeps its colour across a seam.
class RoomCopy {
 public:
  /// The map itself.
  RoomCopy(const Floor& floor, const RoomPicture& picture, const Grid& grid);

  /// The copy that lies `laps` rooms down and to the right of the map.
  RoomCopy lapped(Vector laps) const;

  Rect bounds() const { return grid_.bounds(); }

  /// The tiles, the dock and the trail, as far as they show in `window`.
  void draw_ground(Scene& scene, Rect window) const;
  /// The robots, and what they bump into.
  void draw_robots(Scene& scene) const;

 private:
  Field shown(Field field) const;
  Point place(Field field, Side side = Side::Top, float fields = 0) const;
  Paint seen(Paint paint) const { return turn_.reflects() ? reflected(paint) : paint; }

  void draw_tiles(Scene& scene, Rect window) const;
  void draw_raster(Scene& scene, Field first, Field last) const;
  void draw_dock(Scene& scene) const;
  void draw_trail(Scene& scene) const;
  void draw_robot_at(Scene& scene, Pose pose, Side side, float fields, bool crossing) const;

  const Floor& floor_;
  const RoomPicture& picture_;
  Grid grid_;
  SquareSymmetry turn_;
  Raster tiles_;  ///< The map's, when its fields are too small to draw one by one.
};

}  // namespace halftwist
