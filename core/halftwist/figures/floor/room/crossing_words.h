#pragma once

#include <string>

#include "halftwist/floor/floor.h"
#include "halftwist/player/figure.h"

// What figures say when a robot crosses a seam, a mirror or a fold.
namespace halftwist {

/// The kind of edge that a crossing of a seam goes through.
EdgeKind kind_crossed(const Surface& surface, const Crossing& crossing);

/// A sentence or two on what that does to a robot.
std::string describe_crossing(const Surface& surface, Pose before, const Crossing& crossing);

Mark crossing_mark(const Surface& surface, const Crossing& crossing, int step);

}  // namespace halftwist
