#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/base/say.h"
#include "halftwist/scene/scene.h"

namespace halftwist {

/// The values at the two ends of an axis: left and right, or bottom and top.
struct Range {
  double min = 0;
  double max = 1;
};

struct Tick {
  double value = 0;
  std::string label;
};

/// At most `most` ticks, 1, 2 or 5 times a power of ten apart, labelled by fixed() or as_percent().
std::vector<Tick> round_ticks(Range range, int most, Number (*format)(double, int));

/// Draws data in a rectangle of a scene. Everything but the axes takes the data's own units.
class Plot {
 public:
  /// Room to leave outside the frame for the labels of ticks.
  static constexpr float kBelow = 20;
  static constexpr float kLeft = 42;

  Plot(Scene& scene, Rect frame, Range x, Range y) : scene_(scene), frame_(frame), x_(x), y_(y) {}

  Rect frame() const { return frame_; }
  Point at(double x, double y) const;

  /// The base line, and ticks under it. One whose label would touch an earlier one is left out.
  void x_axis(const std::vector<Tick>& ticks) const;
  /// A hairline across the plot for each tick, labelled on the left.
  void y_axis(const std::vector<Tick>& ticks) const;

  /// Dashed lines of reference.
  void upright_rule(double x, Paint paint) const;
  void level_rule(double y, Paint paint) const;

  /// A bar from the base line up to `y`.
  void bar(double from_x, double to_x, double y, Paint paint) const;
  /// A dot, with a whisker that reaches `error` each way.
  void mark(double x, double y, double error, Paint paint) const;

 private:
  Scene& scene_;
  Rect frame_;
  Range x_;
  Range y_;
};

}  // namespace halftwist
