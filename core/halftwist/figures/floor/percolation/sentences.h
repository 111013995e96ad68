#pragma once

#include <string>

#include "halftwist/figures/floor/percolation/run.h"
#include "halftwist/player/figure.h"

// What the percolation figure says.
namespace halftwist::percolation {

Caption caption_for(const Run& run, int step);

/// A few words on whether the event has come.
std::string readout_for(const Run& run, int step);

/// For the first moment's mark, and for its column in the table.
std::string name_of_first(Event event);

}  // namespace halftwist::percolation
