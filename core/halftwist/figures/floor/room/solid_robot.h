#pragma once

#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/scene/shapes.h"

namespace halftwist {

/// The robot standing on a mesh of its floor. On a one-sided surface a mirrored robot is on the
/// back of the paper, where its F reads as it always did: only through the paper is it mirrored.
/// `pixel` is the paper that one pixel usually covers.
Token robot_token(const Mesh& mesh, const Floor& floor, const RoomPicture::Robot& robot,
                  float pixel);

}  // namespace halftwist
