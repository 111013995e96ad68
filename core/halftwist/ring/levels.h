#pragma once

#include <span>

#include "halftwist/ring/ring.h"

namespace halftwist::ring {

struct Level {
  const char* start;
  const char* target;  ///< Empty for one colour to a quadrant.
  int par;             ///< The length of its shortest solutions, which a test proves.

  Puzzle puzzle(Game game) const;
};

inline constexpr int kLevels = 32;

/// Halftwist's own levels, easiest first. Each is a random walk that kept its arcs wide enough to
/// read, chosen for its true distance, since a scramble's own length says little.
std::span<const Level, kLevels> levels(Game game);

}  // namespace halftwist::ring
