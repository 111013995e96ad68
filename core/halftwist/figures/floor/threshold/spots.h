#pragma once

#include <cstdint>

#include "halftwist/figures/floor/threshold/findings.h"
#include "halftwist/player/figure.h"

// Pointing at a size in any plot picks it out in all of them.
namespace halftwist::threshold {

enum class Panel : std::uint8_t { Histograms, Means, Curves };

/// `number` is the series' place among the sizes.
void add_spot(Scene& scene, Panel panel, int number, Rect area, const Series& series);
bool pointed_at(const View& view, int number);

}  // namespace halftwist::threshold
