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

/// A cut may run through the middle of a field. Then each face keeps to one half of the band.
const Sheet& sheet_under(const Mesh& mesh, Size size, Field field, bool back);
/// Where a thing stands on one face, `by` fields from the middle of a field, as a token with no
/// model. Its axes are the map's right and up, and out of that face. Its scale is the shorter side
/// of a field there.
Token footing_of(const Mesh& mesh, Size size, Field field, Point by, bool back);
/// The size of the largest thing that can sit on a floor's thinnest tube.
float largest_thing(const Mesh& mesh, const Floor& floor);
/// The share of its height that a thing has. Quite flat, its parts would fight over their depth.
constexpr float height_at(float rise) {
  return mix(0.05F, 1.0F, rise);
}

}  // namespace halftwist
