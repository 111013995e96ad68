#pragma once

#include <string>

#include "halftwist/floor/forest_replay.h"
#include "halftwist/player/figure.h"

namespace halftwist::forest {

/// One of the four kinds of union-find.
std::string name_of(ForestTricks tricks);

/// Without the `trees` it speaks only of what is on the floor.
Caption caption_for(const ForestReplay& replay, int step, bool trees);
/// Sets the whole order as an exercise.
Caption question_for(ForestTricks tricks);

}  // namespace halftwist::forest
