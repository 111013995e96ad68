#pragma once

#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/scene/scene.h"

namespace halftwist {

/// The floor from just behind the robot, with the one room repeated into the fog. At `drop` 0 it is
/// what draw_from_above() shows, with nothing standing up. Only for a floor that unrolls. Its cost
/// is bounded, whatever the room's size.
Solid eye_view(Rect area, const Floor& floor, const RoomPicture& picture, float drop);

/// How far the eye drops. Between two walls there is no distance to look into, so it stays higher.
/// It is the same all along a journey.
float lowest_drop(const Floor& floor, const RoomPicture& picture);

}  // namespace halftwist
