#pragma once

#include "halftwist/floor/forest_replay.h"
#include "halftwist/player/figure.h"

namespace halftwist::forest {

/// Without the `trees` it speaks only of what is on the floor.
Caption caption_for(const ForestReplay& replay, Rule rule, int step, bool trees);

}  // namespace halftwist::forest
