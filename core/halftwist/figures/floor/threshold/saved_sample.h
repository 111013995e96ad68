#pragma once

#include "halftwist/player/job.h"
#include "halftwist/player/results.h"

// A packed tally, as a link holds it.
namespace halftwist::threshold {

/// All but the number of trials.
void save_sample(ResultsWriter& out, const Report& packed);
/// Fails unless so many trials on a floor of this area could have given it.
Report restore_sample(ResultsReader& in, int trials, int area);

}  // namespace halftwist::threshold
