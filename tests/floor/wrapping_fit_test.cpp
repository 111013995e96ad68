#include "halftwist/floor/wrapping_fit.h"

#include <doctest/doctest.h>

#include <cmath>

#include "halftwist/floor/chance.h"
#include "halftwist/floor/percolation.h"
#include "halftwist/floor/threshold.h"

using namespace halftwist;

namespace {

/// The naive twin: for each trial, the chance that the binomial count is at least its result.
ChanceCurve::Point by_each_trial(const std::vector<int>& results, int area, double p) {
  std::vector<double> at_least(area + 2);
  for (int laid = area; laid >= 0; --laid) {
    const double ways =
        std::lgamma(area + 1) - std::lgamma(laid + 1) - std::lgamma(area - laid + 1);
    at_least[laid] =
        at_least[laid + 1] + std::exp(ways + laid * std::log(p) + (area - laid) * std::log(1 - p));
  }
  const auto trials = static_cast<double>(results.size());
  double mean = 0;
  double square = 0;
  for (const int laid : results) {
    mean += at_least[laid] / trials;
    square += at_least[laid] * at_least[laid] / trials;
  }
  return {mean, std::sqrt(std::max(0.0, square - mean * mean) / trials)};
}

Sample tally(const std::vector<int>& results, int area) {
  Sample sample(area);
  for (const int laid : results) sample.add(laid);
  return sample;
}

}  // namespace

TEST_CASE("the chance at p is the binomial mixture of the trials, with its error and slope") {
  Random random(1);
  for (const int area : {1, 2, 9, 100, 1024}) {
    std::vector<int> results(50);
    for (int& laid : results) laid = random.between(1, area);
    const ChanceCurve curve(tally(results, area));
    for (const double p : {0.001, 0.2, 0.5, 0.59, 0.999}) {
      const ChanceCurve::Point naive = by_each_trial(results, area, p);
      const double rise = by_each_trial(results, area, p + 1e-6).chance -
                          by_each_trial(results, area, p - 1e-6).chance;
      CHECK(std::abs(curve.at(p).chance - naive.chance) < 1e-9);
      CHECK(std::abs(curve.at(p).error - naive.error) < 1e-5);
      CHECK(std::abs(curve.at(p).slope - rise / 2e-6) < 1e-4);
    }
    CHECK(curve.at(0).chance == 0);
    CHECK(curve.at(1).chance == 1);
    CHECK(curve.at(curve.reaches(0.3)).chance == doctest::Approx(0.3));
  }
}

TEST_CASE("wide bins move a point of the curve by less than the seventh decimal") {
  // A smooth hump as wide as a 128×128 torus's, so that all of the miss is the bins' own.
  constexpr int kArea = 128 * 128;
  std::vector<int> results;
  for (int distance = -800; distance <= 800; ++distance) {
    const double height = 2000 * std::exp(-distance * distance / (2 * 190.0 * 190.0));
    results.insert(results.end(), std::lround(height), 9700 + distance);
  }
  const ChanceCurve curve(tally(results, kArea));
  for (const double p : {0.585, 0.6}) {
    CHECK(std::abs(curve.reaches(by_each_trial(results, kArea, p).chance) - p) < 1e-7);
  }
}

TEST_CASE("only the wraps of a torus with no shift have a known chance") {
  CHECK(critical_chance(kTorus, Event::Wrap) == 0.521058290);
  CHECK(critical_chance(kTorus, Event::WrapAny).value_or(0) +
            critical_chance(kTorus, Event::WrapBoth).value_or(0) ==
        doctest::Approx(2 * 0.521058290).epsilon(1e-9));
  CHECK_FALSE(critical_chance(kTorus, Event::Mirror));
  CHECK_FALSE(critical_chance(kCylinder, Event::Wrap));
  CHECK_FALSE(critical_chance(shifted_torus(1), Event::Wrap));
}

TEST_CASE("each wrap of a small torus finds the threshold, within its error") {
  for (const Event event : {Event::Wrap, Event::WrapAny, Event::WrapBoth}) {
    Trials trials({kTorus, {16, 16}}, event, Method::Runs, 1);
    Sample sample(16 * 16);
    while (sample.trials() < 4000) sample.add(trials(sample.trials()));
    const std::array estimates{estimate_by_wrapping(event, 16, sample)};
    const WrappingFit fit = fit_wrapping(estimates).value_or(WrappingFit{});
    CHECK(fit.error < 0.0015);
    CHECK(std::abs(fit.threshold - kCriticalShare) < 3 * fit.error);
  }
}

TEST_CASE(
    "a wrapping fit adds up its sizes' biases, and all but ignores a size that is mostly bias") {
  const std::array<WrappingEstimate, 3> estimates{
      {{0.7, 1e-6, 0.1}, {0.5926, 4e-4, 3e-4}, {0.5928, 4e-4, 3e-4}}};
  const WrappingFit fit = fit_wrapping(estimates).value_or(WrappingFit{});
  CHECK(std::abs(fit.threshold - 0.5927) < 2e-6);
  CHECK(std::abs(fit.error - std::sqrt(8e-8 + 9e-8)) < 2e-6);
  CHECK(fit.freedom == 2);
  CHECK_FALSE(fit_wrapping({}));
}
