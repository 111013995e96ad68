#include "halftwist/figures/floor/threshold/findings.h"

#include <algorithm>
#include <cmath>

#include "halftwist/floor/chance.h"

namespace halftwist::threshold {
namespace {

std::optional<FiniteSizeFit> fit_means(const Findings& found) {
  std::vector<SquareMean> means;
  for (const Series& series : found.all) {
    if (!series.can_be_fitted()) continue;
    means.push_back({series.size().rows, series.sample().mean(), series.sample().standard_error()});
  }
  return fit_finite_size(means);
}

std::optional<FiniteSizeFit> fit_estimates(const Findings& found) {
  std::vector<WrappingEstimate> estimates;
  int holds_from = 0;
  for (const Series& series : found.all) {
    if (!series.can_be_fitted()) continue;
    const WrappingEstimate& estimate = series.estimate(found.event);
    estimates.push_back(estimate);
    const int side = series.size().rows;
    if (estimate.bias <= estimate.error && (holds_from == 0 || side < holds_from))
      holds_from = side;
  }
  const std::optional<WrappingFit> fit = fit_wrapping(estimates);
  if (!fit) return std::nullopt;
  return FiniteSizeFit{.threshold = fit->threshold,
                       .error = fit->error,
                       .chi_square = fit->chi_square,
                       .freedom = fit->freedom,
                       .holds_from = holds_from};
}

}  // namespace

void Series::replace(const Report& last, const Report& next) {
  sample_.add(last, -1);
  sample_.add(next);
  curve_.clear();
  estimate_.reset();
}

const std::vector<Point>& Series::curve() const {
  constexpr int kPieces = 48;
  if (!curve_.empty()) return curve_;
  // The trials' own spread, and that of the binomial mixture.
  const double spread = sample_.trials() > 1 ? sample_.deviation() : 0;
  const double reach = 4 * std::sqrt(spread * spread + 0.25 / size_.area());
  const double from = std::max(0.0, sample_.mean() - reach);
  const double to = std::min(1.0, sample_.mean() + reach);
  const ChanceCurve chances(sample_);
  for (int i = 0; i <= kPieces; ++i) {
    const double p = from + (to - from) * i / kPieces;
    curve_.push_back({static_cast<float>(p), static_cast<float>(chances.at(p).chance)});
  }
  return curve_;
}

const WrappingEstimate& Series::estimate(Event event) const {
  if (!estimate_) estimate_ = estimate_by_wrapping(event, size_.rows, sample_);
  return *estimate_;
}

Reading Findings::reading(const Series& series) const {
  if (!level()) {
    return {series.sample().mean(), series.has_spread() ? series.sample().standard_error() : 0};
  }
  const WrappingEstimate& estimate = series.estimate(event);
  return {estimate.threshold, series.has_spread() ? estimate.error : 0};
}

bool Findings::ready_to_fit() const {
  return std::ranges::count_if(all, &Series::can_be_fitted) >= (level() ? 1 : 3);
}

std::optional<FiniteSizeFit> Findings::fit() const {
  if (has_mirror_edge(gluing)) return std::nullopt;
  return level() ? fit_estimates(*this) : fit_means(*this);
}

}  // namespace halftwist::threshold
