#pragma once

#include <vector>

#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/scene/shapes.h"

namespace halftwist {

struct ThingsOptions {
  bool both_faces = true;  ///< Things stand through the paper. Otherwise they are on its front.
  float rise = 1;          ///< From 0, as flat as on the map, to 1, their full height.
  bool walls = false;      ///< A skirting board along each wall of a flat mesh.
  float pixels = 40;       ///< The height of a field as it is usually seen, as on Paper's sheet.
  /// The mesh is flat and its copies go on beyond the seams, so a robot drives straight off it.
  bool unrolled = false;
};

/// What stands on a mesh of a floor, in proportion however the paper is stretched. The robots come
/// first, and only their bodies are beacons.
std::vector<Token> things_on(const Mesh& mesh, const Floor& floor, const RoomPicture& picture,
                             ThingsOptions options);

}  // namespace halftwist
