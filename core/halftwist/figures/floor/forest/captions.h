#pragma once

#include "halftwist/floor/forest_replay.h"
#include "halftwist/player/figure.h"

namespace halftwist::forest {

Caption caption_for(const ForestReplay& replay, Rule rule, int step);

}  // namespace halftwist::forest
