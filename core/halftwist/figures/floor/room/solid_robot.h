#pragma once

#include "halftwist/figures/floor/room/things.h"

namespace halftwist {

/// Stands a robot on a mesh of its floor. Unless it goes `through` the paper, then on a one-sided
/// surface a mirrored robot is on the back alone, where its F reads as it always did.
void add_robot(std::vector<Token>& tokens, const Mesh& mesh, const Floor& floor,
               const RoomPicture::Robot& robot, Look look, bool through,
               const ThingsOptions& options);

}  // namespace halftwist
