#pragma once

#include <vector>

#include "halftwist/base/pausable.h"
#include "halftwist/floor/event.h"

namespace halftwist {

/// A walk over the floor that visits no field twice, but that a loop ends where it began.
struct Trail {
  Field from;
  std::vector<Crossing> steps;
};

/// What shows an event, when `laid` is its first moment in `order`. Time O(area).
///
/// For Span it is a shortest path from the top row to the bottom row, which has no steps if they
/// are one row. For the others it is a loop from the field laid last, a shortest one
/// for Mirror. For
/// WrapBoth it is a loop that wraps both ways, or else one for each, the newer first.
Pausable<std::vector<Trail>> find_witness(const Surface& surface, Event event,
                                          const std::vector<int>& order, int laid);

}  // namespace halftwist
