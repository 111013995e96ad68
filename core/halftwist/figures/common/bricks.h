#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "halftwist/scene/scene.h"

// Whatever stands in a room is a table of rounded bricks. Its model and its view from above are
// both made from that table, so they always match.
namespace halftwist {

/// Lengths are in hundredths of a field, with x to the thing's right, y to its front and z up.
struct Brick {
  std::int8_t x, y, z;  ///< The middle of its foot.
  std::uint8_t width, depth, height;
  std::uint8_t round;  ///< The radius of its upright edges,
  std::uint8_t bevel;  ///< and of those round its top.
  Role role;
  std::int8_t tint = 0;     ///< Per cent paler, or darker if negative.
  std::uint8_t detail = 0;  ///< It is left out where a field has fewer pixels than this.
  std::int8_t turn = 0;     ///< Degrees anticlockwise, about its own middle.
  std::int8_t taper = 0;    ///< How far its foot is set in, or its top if negative.
  std::uint8_t copies = 1;  ///< It is repeated round the thing's middle,
  std::uint8_t step = 0;    ///< this many degrees apart.
  bool leaf = false;        ///< It is a leaf, `depth` long, whose tip curls left by `round`.
};

/// From the bottom up, since a later brick covers an earlier one when seen from above.
using Bricks = std::span<const Brick>;

std::shared_ptr<const Model> model_of(Bricks bricks);

/// `placement` takes a field, which is 1 wide round the origin with its front at the top, into the
/// picture. `pixels` decides the detail. If it is `mirrored`, blue and orange change places.
void draw_bricks(Scene& scene, Bricks bricks, const Transform& placement, float pixels,
                 bool mirrored = false);
/// A soft shadow round the largest brick. It falls evenly, so it is true in any copy of a room.
void draw_shadow(Scene& scene, Bricks bricks, const Transform& placement);

/// Anticlockwise on the screen by an angle in radians, enlarged, and then moved.
Transform placement_at(Point centre, float scale, float angle = 0);

}  // namespace halftwist
