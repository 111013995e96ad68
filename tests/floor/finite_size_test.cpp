#include "halftwist/floor/finite_size.h"

#include <doctest/doctest.h>

#include <cmath>

#include "halftwist/floor/percolation.h"
#include "halftwist/floor/sample.h"

using namespace halftwist;

namespace {

FiniteSizeFit fitted(const std::vector<SquareMean>& means) {
  const std::optional<FiniteSizeFit> fit = fit_finite_size(means);
  REQUIRE(fit.has_value());
  return fit.value_or(FiniteSizeFit{});
}

/// Near enough to a standard normal variable.
double noise(Random& random) {
  double sum = -6;
  for (int i = 0; i < 12; ++i) sum += random.share();
  return sum;
}

}  // namespace

TEST_CASE("a tally has the textbook mean and deviation, however it is put together") {
  Sample early(10);
  Sample late(10);
  for (const int laid : {2, 4, 4}) early.add(laid);
  Sample total(10);
  total.add(early.packed());
  for (const int laid : {4, 5, 5, 7, 9}) {
    total.add(late.packed(), -1);
    late.add(laid);
    total.add(late.packed());
  }
  CHECK(total.trials() == 8);
  CHECK(total.mean() == doctest::Approx(0.5));
  CHECK(total.deviation() == doctest::Approx(std::sqrt(32.0 / 7) / 10));
  CHECK(total.standard_error() == doctest::Approx(std::sqrt(4.0 / 7) / 10));
  CHECK(total.bins()[3] == 3);
  CHECK(total.edge(3) == doctest::Approx(0.35));
}

TEST_CASE("the fit recovers a law that has just its two terms") {
  std::vector<SquareMean> means;
  for (const int n : {32, 64, 256, 1024, 4096}) {
    CHECK(fit_finite_size(means).has_value() == (means.size() >= 3));
    means.push_back({n, 0.6 + 0.2 * std::pow(n, -0.75) - 0.5 * std::pow(n, -1.75), 1e-5});
  }
  const FiniteSizeFit fit = fitted(means);
  CHECK(std::abs(fit.threshold - 0.6) < 1e-10);
  CHECK(fit.a == doctest::Approx(0.2));
  CHECK(fit.b == doctest::Approx(-0.5));
  CHECK(std::abs(fit.at(finite_size_scale(64)) - means[1].mean) < 1e-10);
}

TEST_CASE("the error bar is about right when noise is all there is") {
  constexpr int kRuns = 1000;
  double squares = 0;
  for (int run = 0; run < kRuns; ++run) {
    Random random(7, run);
    std::vector<SquareMean> means;
    for (int n = 32; n <= 1024; n *= 2) {
      const double error = 0.01 * finite_size_scale(n);
      means.push_back({n, 0.6 + 0.2 * finite_size_scale(n) + error * noise(random), error});
    }
    const FiniteSizeFit fit = fitted(means);
    squares += std::pow((fit.threshold - 0.6) / fit.error, 2);
  }
  CHECK(squares / kRuns > 0.65);
  CHECK(squares / kRuns < 1.05);
}

TEST_CASE("the error bar covers p_c when small squares are measured closely") {
  // Means from a separate program, each with a standard error of at most 0.00006.
  for (const auto& shares : {std::array{.62864, .61513, .60677, .60143, .59798, .59592},
                             std::array{.59621, .59208, .59175, .59201, .59226, .59246}}) {
    std::vector<SquareMean> means;
    for (const double share : shares) {
      means.push_back({8 << means.size(), share, 6e-5});
      if (means.size() < 3) continue;
      const FiniteSizeFit fit = fitted(means);
      CHECK(std::abs(fit.threshold - kCriticalShare) < 2 * fit.error);
    }
    CHECK(fitted(means).error < 2e-4);
  }
}

TEST_CASE("sizes close together give an estimate only if their means are known closely enough") {
  const auto fit_with = [](double error) {
    std::vector<SquareMean> means;
    for (const int n : {300, 310, 320})
      means.push_back({n, 0.6 + 0.2 * finite_size_scale(n), error});
    return fit_finite_size(means);
  };
  CHECK(!fit_with(1e-4).has_value());
  CHECK(fit_with(1e-6).has_value());
}
