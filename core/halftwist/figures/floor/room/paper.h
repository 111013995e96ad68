#pragma once

#include <cstdint>

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/scene/scene.h"

namespace halftwist {

/// The floor of a picture, field by field, to cover `sheet`.
Raster tiles_of(const Room& room, const RoomPicture& picture, Rect sheet);

/// A point of a sheet that a room covers: some way from the middle of a field towards a side.
Point paper_point(Rect sheet, Size size, Field field, Side side = Side::Top, float fields = 0);

/// Paints a room, for every view. What is on it is laid out in fields, and drawn with pens that are
/// measured in pixels, so its sheet is as large as it will be seen. Its fields need not be square.
class Paper {
 public:
  /// In space, paper has two faces, and what stands on it is left to tokens. On a one-sided surface
  /// the back sees each trail with the other hand. Where a robot keeps to one face, as in the plain
  /// look, what is mirrored is on the back, and shows faintly on the front.
  enum class Face : std::uint8_t { Map, Front, Back };

  /// Its sheet is that of the tiles. The floor and the picture must outlive it.
  Paper(const Floor& floor, const RoomPicture& picture, Raster tiles, Face face);
  /// On a grid.
  Paper(const Floor& floor, const RoomPicture& picture, const Grid& grid, Face face = Face::Map)
      : Paper(floor, picture, tiles_of(floor.room, picture, grid.bounds()), face) {}

  /// The tiles, the dock, the trail, the rings, the highlights and, on the map, the furniture.
  void draw_ground(Scene& scene) const;
  /// Walls, seams, cone points and, in space, the coordinates.
  /// Paper that is `open`, up to 1, has no neighbour to carry the other half of a seam's arrow.
  void draw_edges(Scene& scene, float open = 0) const;
  /// What a robot has bumped into and, on the map, the robots. In space they are tokens.
  void draw_robots(Scene& scene) const;

 private:
  Point place(Field field, Side side = Side::Top, float fields = 0) const {
    return paper_point(tiles_.rect, floor_.size(), field, side, fields);
  }

  /// Whether a robot's trail is on both faces alike.
  bool trail_goes_through() const { return look_ == Look::Room && !picture_.two_sheets; }
  bool sees_other_hand() const {
    return face_ == Face::Back && trail_goes_through() && floor_.surface.gluing().one_sided();
  }

  void draw_sweeping(Scene& scene, const RoomPicture::Robot& robot) const;
  void draw_dock(Scene& scene) const;
  void draw_coordinates(Scene& scene) const;
  void draw_trail(Scene& scene, bool through) const;
  void draw_robot_at(Scene& scene, const RoomPicture::Robot& robot, bool crossing) const;

  const Floor& floor_;
  const RoomPicture& picture_;
  Raster tiles_;
  Face face_;
  Point field_;   ///< The size of a field,
  float cell_;    ///< and its shorter side.
  float weight_;  ///< Of the pens. Paper in space is seen at a slant, so its lines are bolder.
  Look look_;
};

}  // namespace halftwist
