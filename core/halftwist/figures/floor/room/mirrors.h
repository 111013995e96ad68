#pragma once

#include <vector>

#include "halftwist/figures/floor/room/ride.h"

namespace halftwist {

/// A framed pane on each mirror of the copies, as far as `reach` from the robot, in the space of
/// ride_camera(). What shows in one is simply the next copy. Those that would come between the
/// robot and the eye fade away. As `rise` goes from 0 to 1 they come up out of the floor.
Model mirrors_round(const Ride& robot, const Gluing& gluing, const std::vector<Copy>& copies,
                    float reach, float rise);

}  // namespace halftwist
