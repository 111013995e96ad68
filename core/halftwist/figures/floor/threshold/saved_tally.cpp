#include "halftwist/figures/floor/threshold/saved_tally.h"

#include <cmath>

#include "halftwist/floor/sample.h"

namespace halftwist::threshold {

void save_tally(ResultsWriter& out, const Report& packed) {
  out.flag(packed[Tally::SumAt] < 0);
  out.count(static_cast<std::int64_t>(std::abs(packed[Tally::SumAt])));
  out.count(static_cast<std::int64_t>(packed[Tally::SquaresAt]));
  out.count(static_cast<int>(packed[Tally::FirstBinAt]));
  for (int at = Tally::BinsAt; at < packed.size(); ++at) out.count(static_cast<int>(packed[at]));
}

Report restore_tally(ResultsReader& in, int trials, int area) {
  // A size has at most 128 tallies, whose sums must not overflow.
  constexpr double kLargestSum = 0x1p55;
  Report packed(Tally::BinsAt);
  packed[Tally::TrialsAt] = trials;
  const int sign = in.flag() ? -1 : 1;
  packed[Tally::SumAt] = static_cast<double>(sign * in.count());
  packed[Tally::SquaresAt] = static_cast<double>(in.count());
  const int first = in.up_to(Tally::kMostBins - 1);
  packed[Tally::FirstBinAt] = first;
  int end = first;
  for (int left = trials; left > 0 && in.require(end < Tally::kMostBins); ++end) {
    const int in_bin = in.up_to(left);
    packed.push_back(in_bin);
    left -= in_bin;
  }
  if (!in.require(std::abs(packed[Tally::SumAt]) < kLargestSum &&
                  packed[Tally::SquaresAt] < kLargestSum)) {
    return {};
  }

  Tally tally(area);
  tally.add(packed);
  const double least = tally.edge(first);
  const double most = tally.edge(end);
  in.require(tally.edge(end - 1) < 1 && tally.mean() > least && tally.mean() < most &&
             (trials == 1 || tally.deviation() < most - least));
  return packed;
}

}  // namespace halftwist::threshold
