#pragma once

#include <cstdint>
#include <vector>

#include "halftwist/scene/shapes.h"
#include "halftwist/scene/stacking.h"

namespace halftwist {

/// A part of a solid that is small enough to be flat and evenly lit: a scrap of paper, or a facet.
struct Shard : Pane {
  Point3 middle;
  Point3 normal;   ///< Of the side that shows.
  float haze = 0;  ///< How far it has faded to Role::Paper.
  /// A facet's colour, unlit, or the colour of bare paper here.
  std::uint32_t rgb = 0;
  float alpha = 1;  ///< Of glass.

  // A scrap's place.
  const Sheet* sheet = nullptr;
  const Transform* copy = nullptr;
  Rect patch;
  Point pixel_on_paper;  ///< How much paper makes a pixel, across and down.
  int face = 0;
};

/// All of a solid that is in its camera's view, in shards. It must outlive them.
struct Shards {
  std::vector<Shard> all;
  std::vector<Token> tokens;  ///< Of all copies. A facet's `owner` is an index into these.
};

Shards shards_of(const Solid& solid, const Palette& palette);

/// What shows of a flat polygon in space, with x, y and z as a Pane has them.
std::vector<Point3> in_view(const Solid& solid, std::vector<Point3> polygon);

/// A colour on a shard, under the lamp and through the haze.
std::uint32_t shade(std::uint32_t rgb, const Shard& shard, const Solid& solid,
                    const Palette& palette);

}  // namespace halftwist
