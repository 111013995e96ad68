#pragma once

#include <cstdint>
#include <vector>

namespace halftwist {

/// The results of trials on a floor of some area. It holds only sums of whole numbers, so it comes
/// out the same however the trials are divided, and in whatever order the parts are added.
class Sample {
 public:
  static constexpr int kMostBins = 1024;
  /// The layout of packed().
  enum Packing : std::uint8_t { TrialsAt, SumAt, SquaresAt, FirstBinAt, BinsAt };

  explicit Sample(int area)
      : area_(area), bin_width_((area + kMostBins - 1) / kMostBins), bins_(kMostBins) {}

  /// One trial, which laid from 1 to `area` fields. Time O(1).
  void add(int laid);

  /// Its sums as a short list, to send between threads. They are exact up to 2^53.
  std::vector<double> packed() const;
  /// Adds the packed tally of the same area, or with `sign` −1 takes it away again.
  void add(const std::vector<double>& packed, int sign = 1);

  int area() const { return area_; }
  int trials() const { return static_cast<int>(trials_); }

  /// Of the share of floor. The mean needs one trial, and the others two.
  double mean() const;
  double deviation() const;
  double standard_error() const;

  /// Bin i counts the shares nearest to the stretch from edge(i) to edge(i + 1).
  const std::vector<int>& bins() const { return bins_; }
  int bin_width() const { return bin_width_; }
  double edge(int bin) const { return (bin * bin_width_ + 0.5) / area_; }

 private:
  /// Sums are of the distance from this, which keeps their squares small.
  int centre() const { return area_ - area_ * 13 / 32; }

  int area_;
  int bin_width_;
  std::int64_t trials_ = 0;
  std::int64_t sum_ = 0;
  std::int64_t squares_ = 0;
  std::vector<int> bins_;
};

}  // namespace halftwist
