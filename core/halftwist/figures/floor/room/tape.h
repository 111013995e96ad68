#pragma once

#include "halftwist/floor/journey.h"
#include "halftwist/player/figure.h"

namespace halftwist {

inline constexpr float kTapeHeight = 28;

/// A journey's commands in a row that scrolls to keep the present one in sight. Bumps are red.
void draw_tape(Scene& scene, Rect area, const Journey& journey, const View& view);

}  // namespace halftwist
