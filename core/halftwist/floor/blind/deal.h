#pragma once

#include <cstdint>

#include "halftwist/floor/floor.h"

namespace halftwist {

/// A random room, and how the robot stands in it.
struct Deal {
  Floor floor;
  Frame frame;
};

/// Room number `index` of a seed: a uniform size, a furniture share uniform on [0, 0.4], a uniform
/// start and one of the eight frames. Every gluing gets the same map, but for those that need a
/// square: its side is drawn first, from those in both ranges, or else is the larger least one.
///
/// Teachers' marks rest on these rooms, so every later release must deal the same ones.
Deal deal(const Gluing& gluing, std::uint64_t seed, int index, Size smallest = {3, 3},
          Size largest = {8, 9});

}  // namespace halftwist
