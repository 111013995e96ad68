#pragma once

#include <vector>

#include "halftwist/player/results.h"
#include "halftwist/words/tour.h"

// Tours, as a link holds them. A stop is told by its rank among those that could come next, so a
// forced one takes no room, and whatever is read follows the course and repeats no class.
namespace halftwist::words {

/// Each tour begins with `start`.
void save_tours(ResultsWriter& out, const std::vector<Route>& tours, const Course& course,
                const Route& start);
std::vector<Route> restore_tours(ResultsReader& in, const Course& course, const Route& start);

}  // namespace halftwist::words
