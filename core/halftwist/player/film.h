#pragma once

#include <vector>

#include "halftwist/player/figure.h"

namespace halftwist {

/// One frame of a recorded replay. `step` and `progress` are as in View.
struct Shot {
  int step = 0;
  float progress = 1;
  double seconds = 0;  ///< How long it stays on the screen.
};

/// The whole replay, at the figure's own pace, in at most `most_shots` frames (2 or more). A rest
/// takes one frame, however long it is. O(steps).
std::vector<Shot> film(const Figure& figure, int most_shots);

}  // namespace halftwist
