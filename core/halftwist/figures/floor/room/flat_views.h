#pragma once

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/scene/scene.h"

// The flat ways to show a floor: the map, the tiled plane, and the view from above the robot.
namespace halftwist {

/// Where a room lies among its copies.
struct FlatLayout {
  Grid grid;
  Rect window;     ///< The copies show within this,
  float veil = 0;  ///< faded by so much.

  /// At `plane` 0 it is the map, with a strip of what lies beyond each seam. At 1 the room is
  /// smaller, and its copies tile the plane.
  static FlatLayout of(Rect area, const Floor& floor, const Annotations& annotations, float plane);
};

void draw_flat(Scene& scene, const FlatLayout& layout, const Floor& floor,
               const RoomPicture& picture);

/// Just the map, filling an area.
inline void draw_map(Scene& scene, Rect area, const Floor& floor, const RoomPicture& picture) {
  draw_flat(scene, FlatLayout::of(area, floor, picture.annotations, 0), floor, picture);
}

/// The plane with the robot still in the middle of the area, as it was and with its nose up, or the
/// share `ride` of the way to that from a layout. The robot is in the copy that `lap` moves the
/// layout's room to. Only for a floor that unrolls.
void draw_from_above(Scene& scene, Rect area, const FlatLayout& layout, const Floor& floor,
                     const RoomPicture& picture, float ride, const Motion& lap = {});

}  // namespace halftwist
