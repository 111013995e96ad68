#include "halftwist/floor/chance.h"

#include <algorithm>
#include <cmath>

namespace halftwist {

ChanceCurve::ChanceCurve(const Sample& sample)
    : area_(sample.area()),
      bin_width_(sample.bin_width()),
      trials_(sample.trials()),
      before_(Sample::kMostBins + 4) {
  for (int bin = 0; bin < Sample::kMostBins + 2; ++bin) {
    before_[bin + 2] = before_[bin + 1] + (bin < Sample::kMostBins ? sample.bins()[bin] : 0);
  }
}

double ChanceCurve::over_by(int laid) const {
  const int* const before = &before_[laid / bin_width_ + 1];
  const double part = static_cast<double>(laid % bin_width_) / bin_width_;
  // The share is exact at the ends of a bin. Within it the trials lean as its neighbours do: to
  // spread them evenly would widen the curve, and move an estimate in the sixth decimal.
  const double within = before[1] - before[0];
  const double rise = ((before[2] - before[1]) - (before[0] - before[-1])) / 4.0;
  const double lean = std::clamp(rise, -within, within);
  return (before[0] + part * (within - lean * (1 - part))) / trials_;
}

ChanceCurve::Point ChanceCurve::at(double p) const {
  if (p <= 0 || p >= 1) return {.chance = p <= 0 ? 0.0 : 1.0};
  // Each binomial weight follows from the one above it, and their sum scales them at the end.
  const double mean = p * area_;
  const double odds = (1 - p) / p;
  constexpr double kNegligible = 1e-10;
  int laid = static_cast<int>(mean);
  double weight = 1;
  for (; laid < area_ && weight > kNegligible; ++laid) {
    weight *= (area_ - laid) / (odds * (laid + 1));
  }

  double total = 0;
  double chance = 0;
  double square = 0;  // The mean square of one trial's own chance, which is a tail of the weights.
  double slope = 0;
  for (; laid >= 0 && (laid >= mean - 1 || weight > kNegligible); --laid) {
    const double over = weight * over_by(laid);
    chance += over;
    square += over * (2 * total + weight);
    slope += over * (laid - mean);
    total += weight;
    weight *= odds * laid / (area_ - laid + 1);
  }
  chance /= total;
  const double spread = std::max(0.0, square / total / total - chance * chance);
  return {chance, std::sqrt(spread / trials_), slope / total / (p * (1 - p))};
}

double ChanceCurve::reaches(double chance) const {
  constexpr int kHalvings = 32;
  double p = 0.5;
  double stride = 0.25;
  for (int i = 0; i < kHalvings; ++i, stride /= 2) p += at(p).chance < chance ? stride : -stride;
  return p;
}

}  // namespace halftwist
