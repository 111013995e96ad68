#pragma once

#include <cstdint>

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/scene/scene.h"

namespace halftwist {

/// The floor of a picture, field by field, to cover `sheet`.
Raster tiles_of(const Room& room, const RoomPicture& picture, Rect sheet);

/// Square tiles one by one, with gaps between them.
void draw_tiles(Scene& scene, const Raster& tiles);

/// A point of a sheet that a room covers: some way from the middle of a field towards a side.
Point paper_point(Rect sheet, Size size, Field field, Side side = Side::Top, float fields = 0);

/// Paints a room, for every view. What is on it is laid out in fields, and drawn with pens that are
/// measured in pixels, so its sheet is as large as it will be seen. Its fields need not be square.
class Paper {
 public:
  /// In space, paper has two faces. On a one-sided surface what is mirrored is on the back, and
  /// shows faintly on the front.
  enum class Face : std::uint8_t { Map, Front, Back };

  /// Its sheet is that of the tiles. The floor and the picture must outlive it.
  Paper(const Floor& floor, const RoomPicture& picture, Raster tiles, Face face);
  /// The map on a grid.
  Paper(const Floor& floor, const RoomPicture& picture, const Grid& grid)
      : Paper(floor, picture, tiles_of(floor.room, picture, grid.bounds()), Face::Map) {}

  /// The tiles, the dock, the trail, the rings and the highlights.
  void draw_ground(Scene& scene) const;
  /// Walls, seams, cone points and, in space, the coordinates.
  void draw_edges(Scene& scene) const;
  /// What a robot has bumped into and, on the map, the robots. In space they are tokens.
  void draw_robots(Scene& scene) const;

 private:
  Point place(Field field, Side side = Side::Top, float fields = 0) const {
    return paper_point(tiles_.rect, floor_.size(), field, side, fields);
  }

  void draw_grout(Scene& scene) const;
  void draw_dock(Scene& scene) const;
  void draw_coordinates(Scene& scene) const;
  void draw_trail(Scene& scene, bool through) const;
  void draw_robot_at(Scene& scene, Pose pose, Side side, float fields, bool crossing) const;

  const Floor& floor_;
  const RoomPicture& picture_;
  Raster tiles_;
  Face face_;
  Point field_;   ///< The size of a field,
  float cell_;    ///< and its shorter side.
  float weight_;  ///< Of the pens. Paper in space is seen at a slant, so its lines are bolder.
};

}  // namespace halftwist
