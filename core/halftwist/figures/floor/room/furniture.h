#pragma once

#include "halftwist/figures/common/bricks.h"
#include "halftwist/floor/size.h"

namespace halftwist {

/// What stands on a field that is blocked. Every kind is lopsided, so its mirror image can be told
/// from it. It depends on the field alone, so an edit elsewhere leaves it as it was.
struct Furniture {
  static constexpr int kKinds = 5;

  int kind = 0;
  float angle = 0;  ///< Anticlockwise from facing the top of the map, in radians.

  static Furniture at(Field field);

  Bricks bricks() const;
  const std::shared_ptr<const Model>& model() const;
};

/// A piece of furniture that has been knocked, and how far it is from its place, in fields.
struct Jolt {
  Field field;
  Point by;
};

/// From above, on every tile whose paint is Role::Furniture. A piece shrinks away as its paint
/// blends into another. The tiles are square.
void draw_furniture(Scene& scene, const Raster& tiles, Jolt jolt = {});

}  // namespace halftwist
