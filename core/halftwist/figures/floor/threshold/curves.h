#pragma once

#include "halftwist/figures/floor/threshold/findings.h"
#include "halftwist/player/figure.h"

namespace halftwist::threshold {

/// The chance of the event against p, as a named curve for each size.
void draw_curves(Scene& scene, Rect area, const Findings& found, const View& view);

}  // namespace halftwist::threshold
