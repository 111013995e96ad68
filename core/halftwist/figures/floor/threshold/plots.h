#pragma once

#include <optional>
#include <string>
#include <vector>

#include "halftwist/floor/finite_size.h"
#include "halftwist/floor/sample.h"
#include "halftwist/floor/size.h"
#include "halftwist/player/figure.h"

// The threshold figure's two plots. Pointing at a size in either picks it out in both.
namespace halftwist::threshold {

/// Fewer trials say next to nothing of their spread: two may well be equal.
inline constexpr int kFewestForSpread = 10;

/// The trials of one size so far.
struct Series {
  Size size;
  Sample sample;

  bool square() const { return size.rows == size.cols; }
  bool has_mean() const { return sample.trials() > 0; }
  bool has_spread() const { return sample.trials() >= kFewestForSpread; }
};

/// "59.27%, give or take 0.03", to as many decimals as the error deserves.
std::string with_error(double value, double error);

/// A series' mean, with its error if that has been measured. It must have a mean.
std::string mean_of(const Series& series);

/// A histogram for each size, on one axis.
void draw_histograms(Scene& scene, Rect area, const std::vector<Series>& all, const View& view);

/// The means, spaced as n^(−3/4) with the larger floors on the right, and the law through them.
void draw_means(Scene& scene, Rect area, const std::vector<Series>& all,
                const std::optional<FiniteSizeFit>& fit, const View& view);

}  // namespace halftwist::threshold
