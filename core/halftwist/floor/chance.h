#pragma once

#include <vector>

#include "halftwist/floor/sample.h"

namespace halftwist {

/// The chance of an event when each field is floor with chance p, as a sample of its first moments
/// tells it. The number of fields of floor is then binomial, so this is the binomial mixture of the
/// shares of trials that were over by each number (Newman and Ziff, 2000).
///
/// It reads only the sample's bins, and is the same on every platform.
class ChanceCurve {
 public:
  struct Point {
    double chance = 0;
    double error = 0;  ///< Its standard error.
    double slope = 0;  ///< Against p.
  };

  /// The sample must have a trial. Time O(bins).
  explicit ChanceCurve(const Sample& sample);

  /// For p from 0 to 1. Time O(√area): about 20 µs at 512×512.
  Point at(double p) const;

  /// The p at which the curve reaches a chance. It costs as much as 32 points.
  double reaches(double chance) const;

 private:
  /// The share of trials that were over with so many fields laid.
  double over_by(int laid) const;

  int area_;
  int bin_width_;
  int trials_;
  std::vector<int> before_;  ///< By bin, from −1 to two past the last: the trials in earlier ones.
};

}  // namespace halftwist
