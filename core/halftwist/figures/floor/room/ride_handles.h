#pragma once

#include "halftwist/figures/floor/room/ride.h"
#include "halftwist/player/figure.h"

namespace halftwist {

/// Lets the reader tap furniture onto any copy of a field, or off it, in the robot's own views.
void add_ride_handles(Scene& scene, const View& view, Rect area, const Camera& camera,
                      const Floor& floor, const RoomPicture& picture, int panel);

}  // namespace halftwist
