#pragma once

#include <cstdint>
#include <vector>

#include "halftwist/figures/floor/percolation/run.h"
#include "halftwist/player/figure.h"

// The percolation figure's panels.
namespace halftwist::percolation {

/// `colours` are those of the run's history, at the view's step.
void draw_floor(Scene& scene, Rect area, const Run& run, std::vector<std::uint8_t> colours,
                const Params& params, const View& view);

/// Whether the floor has signs that need a key.
bool has_key(const Run& run);
void draw_key(Scene& scene, Rect area, const Run& run);

void draw_readout(Scene& scene, Rect area, const Run& run, int step, bool stacked);

/// How the largest patch has grown, or for Span the water.
void draw_growth(Scene& scene, Rect area, const Run& run, int step);

}  // namespace halftwist::percolation
