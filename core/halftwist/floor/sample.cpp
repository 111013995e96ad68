#include "halftwist/floor/sample.h"

#include <algorithm>
#include <cmath>

namespace halftwist {

void Sample::add(int laid) {
  const std::int64_t distance = laid - centre();
  ++trials_;
  sum_ += distance;
  squares_ += distance * distance;
  ++bins_[(laid - 1) / bin_width_];
}

std::vector<double> Sample::packed() const {
  int first = 0;
  int end = kMostBins;
  while (end > 0 && bins_[end - 1] == 0) --end;
  while (first < end && bins_[first] == 0) ++first;

  std::vector<double> packed(BinsAt + end - first);
  packed[TrialsAt] = trials_;
  packed[SumAt] = sum_;
  packed[SquaresAt] = squares_;
  packed[FirstBinAt] = first;
  std::copy(bins_.begin() + first, bins_.begin() + end, packed.begin() + BinsAt);
  return packed;
}

void Sample::add(const std::vector<double>& packed, int sign) {
  if (packed.size() < BinsAt) return;
  const auto whole = [&](int at) { return sign * static_cast<std::int64_t>(packed[at]); };
  trials_ += whole(TrialsAt);
  sum_ += whole(SumAt);
  squares_ += whole(SquaresAt);
  int bin = static_cast<int>(packed[FirstBinAt]);
  for (int at = BinsAt; at < packed.size(); ++at) bins_[bin++] += whole(at);
}

double Sample::mean() const {
  return (centre() + static_cast<double>(sum_) / trials_) / area_;
}

double Sample::deviation() const {
  const auto sum = static_cast<double>(sum_);
  return std::sqrt(std::max(0.0, squares_ - sum * sum / trials_) / (trials_ - 1)) / area_;
}

double Sample::standard_error() const {
  return deviation() / std::sqrt(trials_);
}

}  // namespace halftwist
