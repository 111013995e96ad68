#pragma once

#include <cstdint>
#include <vector>

#include "halftwist/scene/shapes.h"

namespace halftwist {

/// A polygon of one colour in the picture.
struct Blot {
  std::vector<Point> corners;  ///< Clockwise.
  std::uint32_t rgb = 0;
  float alpha = 1;
  /// It needs a hairline round it, or a crack would show between it and its neighbours.
  bool sealed = false;
  /// In place of a polygon. `corners` are then where it is, a step right of that, and a step down.
  const Label* label = nullptr;
};

/// Blots from back to front, to be laid on the picture as one. Those that are alike and next to
/// each other in the list are one shape, which is no darker where they overlap.
struct Film {
  std::vector<Blot> blots;
  float opacity = 1;
};

/// A solid as it is painted without a depth buffer: what is in sight, then what shows through
/// glass, then beacons. What is hidden, or too small to see, is left out.
std::vector<Film> flatten(const Solid& solid, const Palette& palette);

}  // namespace halftwist
