#pragma once

#include <vector>

#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/floor/unrolling.h"
#include "halftwist/scene/scene.h"

// The floor as a robot has it: a plane of copies of the room. Lengths are in fields. On the plane x
// runs along the rows and y down the columns, from the corner of the copy that the robot is in.
namespace halftwist {

/// Where a robot is on the plane, and which way round.
struct Ride {
  Field field;  ///< The one that it is on, or is leaving.
  Point at;
  SquareSymmetry turn;  ///< Takes its own directions to the plane's.

  /// That of the picture's first robot, or of one on the dock.
  static Ride of(const Floor& floor, const RoomPicture& picture);

  /// From the plane to the robot's own terms: it is at the origin, and its `^` is up.
  Transform own() const;
  /// The fields within so many columns (x) and rows (y) of it.
  Block around(Point reach) const;
};

/// A motion of fields, as one of the points of the plane.
Transform transform_of(const Motion& motion);

/// The copies that meet a window, with the map itself first.
std::vector<Copy> copies_from_home(const Surface& surface, Block window);

/// A large floor with every field that no copy shows in the window taken away, so that painting it
/// costs no more than the window. A small one is kept whole.
Floor cropped(const Floor& floor, const std::vector<Copy>& copies, Block window);

/// The same picture for a plane of copies, where nothing is cut off at a seam.
RoomPicture as_unrolled(RoomPicture picture);

/// The pixels to a field in the view from above the robot.
float ride_cell(Rect area);

/// Space has the robot at its origin, facing +y. At `drop` 0 this is the view from straight above,
/// and at 1 that from just behind the robot.
Camera ride_camera(Rect area, float drop);

/// Marks each seam of a room with a thin line. `walls` is for a view in which nothing stands up:
/// then walls, mirrors and folds are drawn as on the map.
void draw_borders(Scene& scene, const Grid& grid, const Gluing& gluing, float width, bool walls);

/// A copy has no margin, so each number is in the first field of its row or column.
void number_lines(Scene& scene, const Grid& grid);

}  // namespace halftwist
