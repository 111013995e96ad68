#include "halftwist/floor/wrapping_fit.h"

#include <cmath>

#include "halftwist/floor/chance.h"
#include "halftwist/floor/finite_size.h"

namespace halftwist {
namespace {

struct Law {
  double chance = 0;     ///< Pinson's, as Newman and Ziff quote it.
  double allowance = 0;  ///< The bias over n^(−11/4), as measured and rounded up.
};

Law law_of(Event event) {
  if (event == Event::WrapAny) return {0.690473725, 0.3};
  if (event == Event::WrapBoth) return {0.351642855, 0.1};
  return {0.521058290, 0.2};
}

double weight(const WrappingEstimate& estimate) {
  return 1 / (estimate.error * estimate.error + estimate.bias * estimate.bias);
}

}  // namespace

std::optional<double> critical_chance(const Gluing& gluing, Event event) {
  if (!allows(gluing, Event::WrapBoth) || !allows(gluing, event)) return std::nullopt;
  for (const Seam& seam : gluing.seams) {
    if (seam.shift != 0) return std::nullopt;
  }
  return law_of(event).chance;
}

WrappingEstimate estimate_by_wrapping(Event event, int n, const Sample& sample) {
  const Law law = law_of(event);
  const ChanceCurve curve(sample);
  const double threshold = curve.reaches(law.chance);
  const ChanceCurve::Point point = curve.at(threshold);
  return {threshold, point.error / point.slope, law.allowance * finite_size_scale(n) / n / n};
}

std::optional<WrappingFit> fit_wrapping(std::span<const WrappingEstimate> estimates) {
  double total = 0;
  for (const WrappingEstimate& estimate : estimates) total += weight(estimate);
  WrappingFit fit{.freedom = static_cast<int>(estimates.size()) - 1};
  double variance = 0;
  for (const WrappingEstimate& estimate : estimates) {
    const double say = weight(estimate) / total;
    fit.threshold += say * estimate.threshold;
    // The biases have one cause, so they add up, and do not cancel as the errors do.
    fit.bias += say * estimate.bias;
    variance += say * say * estimate.error * estimate.error;
  }
  for (const WrappingEstimate& estimate : estimates) {
    const double miss = estimate.threshold - fit.threshold;
    fit.chi_square += weight(estimate) * miss * miss;
  }
  fit.error = std::sqrt(variance + fit.bias * fit.bias);
  constexpr double kLargestError = 0.05;
  return !estimates.empty() && fit.error <= kLargestError ? std::optional(fit) : std::nullopt;
}

}  // namespace halftwist
