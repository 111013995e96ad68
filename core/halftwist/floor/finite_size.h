#pragma once

#include <optional>
#include <vector>

// From the means of finite squares to the threshold of an endless one.
namespace halftwist {

/// n^(−3/4), the scale on which the mean of an n×n floor misses the threshold.
double finite_size_scale(double n);

/// A mean share of floor on an n×n square, and its standard error.
struct SquareMean {
  int n = 0;
  double mean = 0;
  double error = 0;
};

/// mean(n) = threshold + a n^(−3/4) + b n^(−7/4).
struct FiniteSizeFit {
  double threshold = 0;
  double error = 0;  ///< One standard error of the threshold, with an allowance for the law's own.
  double a = 0;
  double b = 0;
  double chi_square = 0;
  int freedom = 0;  ///< The degrees of freedom that go with it.

  /// The smallest size at which the law can be trusted to within that size's standard error, or 0.
  int holds_from = 0;

  /// The law's mean at a finite_size_scale.
  double at(double scale) const;
};

/// Weighted least squares. Nothing, unless there are three or more sizes, which must all differ.
/// Nothing either if the result is no estimate: a threshold that is not a share, or an error over
/// 0.05. That comes of sizes so close together that they leave the law's slope to the noise.
///
/// The law has further terms, and at n = 16 the next is already 0.001 or more, so a bare standard
/// error would be far too small. A term of 5 n^(−11/4), more than any surface here shows, is
/// counted as error twice over: in each size's weight, so that small squares fade out as trials
/// mount, and by how far it would move the threshold. The standard error also grows by √(χ² /
/// freedom), if that is over 1.
std::optional<FiniteSizeFit> fit_finite_size(const std::vector<SquareMean>& means);

}  // namespace halftwist
