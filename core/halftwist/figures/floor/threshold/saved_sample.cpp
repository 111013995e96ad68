#include "halftwist/figures/floor/threshold/saved_sample.h"

#include <cmath>

#include "halftwist/floor/sample.h"

namespace halftwist::threshold {

void save_sample(ResultsWriter& out, const Report& packed) {
  out.flag(packed[Sample::SumAt] < 0);
  out.count(static_cast<std::int64_t>(std::abs(packed[Sample::SumAt])));
  out.count(static_cast<std::int64_t>(packed[Sample::SquaresAt]));
  out.count(static_cast<int>(packed[Sample::FirstBinAt]));
  for (int at = Sample::BinsAt; at < packed.size(); ++at) out.count(static_cast<int>(packed[at]));
}

Report restore_sample(ResultsReader& in, int trials, int area) {
  // A size has at most 128 tallies, whose sums must not overflow.
  constexpr double kLargestSum = 0x1p55;
  Report packed(Sample::BinsAt);
  packed[Sample::TrialsAt] = trials;
  const int sign = in.flag() ? -1 : 1;
  packed[Sample::SumAt] = static_cast<double>(sign * in.count());
  packed[Sample::SquaresAt] = static_cast<double>(in.count());
  const int first = in.up_to(Sample::kMostBins - 1);
  packed[Sample::FirstBinAt] = first;
  int end = first;
  for (int left = trials; left > 0 && in.require(end < Sample::kMostBins); ++end) {
    const int in_bin = in.up_to(left);
    packed.push_back(in_bin);
    left -= in_bin;
  }
  if (!in.require(std::abs(packed[Sample::SumAt]) < kLargestSum &&
                  packed[Sample::SquaresAt] < kLargestSum)) {
    return {};
  }

  Sample sample(area);
  sample.add(packed);
  const double least = sample.edge(first);
  const double most = sample.edge(end);
  in.require(sample.edge(end - 1) < 1 && sample.mean() > least && sample.mean() < most &&
             (trials == 1 || sample.deviation() < most - least));
  return packed;
}

}  // namespace halftwist::threshold
