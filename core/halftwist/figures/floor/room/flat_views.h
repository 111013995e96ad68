#pragma once

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/scene/scene.h"

// The two flat ways to show a floor. Each fills `area`, and returns where the room itself lies.
namespace halftwist {

/// The room, with a faded strip of what lies beyond each seam.
Grid draw_map(Scene& scene, Rect area, const Floor& floor, const RoomPicture& picture);

/// The room among its copies, as a robot that lives on the surface would see it. Not for the box.
Grid draw_tiled_plane(Scene& scene, Rect area, const Floor& floor, const RoomPicture& picture);

}  // namespace halftwist
