#pragma once

#include <vector>

#include "halftwist/base/pausable.h"
#include "halftwist/floor/surface.h"

namespace halftwist {

/// Water that stands along one row of a growing floor, and runs into all that is joined to it.
struct Flood {
  std::vector<int> reached_at;  ///< By field: the step, which is past the last if it stays dry.
  std::vector<int> extent;      ///< By step: how many fields have been reached.

  /// Step t is the floor of the first t fields of `order`. Each is wetted once: time O(area).
  static Pausable<Flood> from_row(const Surface& surface, const std::vector<int>& order, int row);
};

}  // namespace halftwist
