#pragma once

#include <cstdint>

#include "halftwist/math/plane_group.h"

namespace halftwist::guess {

/// What a reader can see of a group, by looking at its lines and centres.
struct MarksFound {
  enum class Lines : std::uint8_t { None, One, Parallel, Crossing };

  explicit MarksFound(const PlaneGroup& group);

  int ways_of_repeating = 0;
  Lines mirrors = Lines::None;
  Lines glides = Lines::None;
  int turns = 0;  ///< 1, 2 with half turns, or 4 with quarter turns.
};

}  // namespace halftwist::guess
