#pragma once

#include <optional>
#include <vector>

#include "halftwist/floor/finite_size.h"
#include "halftwist/floor/sample.h"
#include "halftwist/floor/wrapping_fit.h"
#include "halftwist/player/job.h"
#include "halftwist/scene/geometry.h"

namespace halftwist::threshold {

/// Fewer trials say next to nothing of their spread: two may well be equal.
inline constexpr int kFewestForSpread = 10;
/// With fewer trials, a standard error is itself too uncertain to weigh by.
inline constexpr int kFewestFitted = 30;

/// The trials of one size so far.
class Series {
 public:
  explicit Series(Size size) : size_(size), sample_(size.area()) {}

  /// Takes a task's new report in place of its last.
  void replace(const Report& last, const Report& next);

  Size size() const { return size_; }
  const Sample& sample() const { return sample_; }
  bool square() const { return size_.rows == size_.cols; }
  bool has_mean() const { return sample_.trials() > 0; }
  bool has_spread() const { return sample_.trials() >= kFewestForSpread; }
  bool can_be_fitted() const { return square() && sample_.trials() >= kFewestFitted; }

  /// These two need a trial, and are kept until the next report. The curve is of points (p, chance)
  /// over the stretch in which it rises.
  const std::vector<Point>& curve() const;
  const WrappingEstimate& estimate(Event event) const;

 private:
  Size size_;
  Sample sample_;
  mutable std::vector<Point> curve_;
  mutable std::optional<WrappingEstimate> estimate_;
};

/// What one size says of the threshold. The error is 0 until the spread is known.
struct Reading {
  double value = 0;
  double error = 0;
};

/// All that an experiment has found so far.
struct Findings {
  Gluing gluing;
  Event event = Event::Mirror;
  std::vector<Series> all;

  /// Pinson's chance at p_c, where he gives one.
  std::optional<double> level() const { return critical_chance(gluing, event); }

  /// Where its curve reaches the level, or with no level its mean. It must have a trial.
  Reading reading(const Series& series) const;

  /// Whether enough squares have had enough trials to try a fit.
  bool ready_to_fit() const;
  /// A fit by wrapping is a level line: its `a` and `b` are 0.
  std::optional<FiniteSizeFit> fit() const;
};

}  // namespace halftwist::threshold
