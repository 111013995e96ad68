#pragma once

#include "halftwist/figures/floor/plot.h"
#include "halftwist/figures/floor/threshold/findings.h"
#include "halftwist/player/figure.h"

// The plots of when the event came.
namespace halftwist::threshold {

/// Each writes its words along an edge of the area, and cuts off as much as they take.
void draw_heading(Scene& scene, Rect& area, std::string_view words, Role role = Role::Ink);
void draw_axis_title(Scene& scene, Rect& area, Words title);

/// An upright rule at p_c, named above the frame.
void draw_threshold(Scene& scene, const Plot& plot);

/// A histogram for each size, on one axis.
void draw_histograms(Scene& scene, Rect area, const Findings& found, const View& view);

/// Each size's reading, spaced as n^(−3/4) with larger floors on the right, and the fit.
void draw_means(Scene& scene, Rect area, const Findings& found, const View& view);

}  // namespace halftwist::threshold
