#include "halftwist/figures/floor/plot.h"

#include <algorithm>
#include <cmath>

namespace halftwist {

std::vector<Tick> round_ticks(Range range, int most, Number (*format)(double, int)) {
  constexpr int kMostDecimals = 6;
  constexpr double kRounding = 1e-9;
  const double shortest = (range.max - range.min) / std::max(most - 1, 1);
  double power = 1e-6;
  int decimals = kMostDecimals;
  for (; 5 * power < shortest - kRounding; --decimals) power *= 10;
  const double stride = power * (power >= shortest - kRounding       ? 1
                                 : 2 * power >= shortest - kRounding ? 2
                                                                     : 5);
  if (format == as_percent) decimals -= 2;

  std::vector<Tick> ticks;
  for (int i = static_cast<int>(std::ceil(range.min / stride - kRounding));
       i * stride <= range.max + kRounding; ++i) {
    ticks.push_back({i * stride, written(format(i * stride, std::max(decimals, 0)))});
  }
  return ticks;
}

Point Plot::at(double x, double y) const {
  return frame_.at((x - x_.min) / (x_.max - x_.min), (y_.max - y) / (y_.max - y_.min));
}

void Plot::x_axis(const std::vector<Tick>& ticks) const {
  constexpr float kTick = 4;
  constexpr float kLeastGap = 7;
  const Rect page = scene_.bounds().inset(kTick);
  scene_.line(frame_.at(0, 1), frame_.at(1, 1), {Role::Muted});
  std::vector<Rect> taken;
  for (const Tick& tick : ticks) {
    const Point foot = at(tick.value, y_.min);
    const float width = text_width(tick.label, kNoteText);
    const float left = std::max(page.x, std::min(foot.x - width / 2, page.right() - width));
    const auto touches = [&](Rect other) {
      return left < other.right() + kLeastGap && left + width > other.x - kLeastGap;
    };
    if (std::any_of(taken.begin(), taken.end(), touches)) continue;
    taken.push_back({left, 0, width, 0});
    scene_.line(foot, foot + Point{0, kTick}, {Role::Muted});
    scene_.label(Point{left, foot.y + kBelow - 7}, tick.label, kNoteText);
  }
}

void Plot::y_axis(const std::vector<Tick>& ticks) const {
  for (const Tick& tick : ticks) {
    const Point left = at(x_.min, tick.value);
    scene_.line(left, at(x_.max, tick.value), {Role::Line});
    scene_.label(left - Point{7, 0}, tick.label, kNoteText.aligned(Align::Right));
  }
}

void Plot::upright_rule(double x, Paint paint) const {
  scene_.line(at(x, y_.min), at(x, y_.max), {paint, 1.25F, 4});
}

void Plot::level_rule(double y, Paint paint) const {
  scene_.line(at(x_.min, y), at(x_.max, y), {paint, 1.25F, 4});
}

void Plot::bar(double from_x, double to_x, double y, Paint paint) const {
  scene_.box(Rect::between(at(from_x, y_.min), at(to_x, y)), 0, paint);
}

void Plot::mark(double x, double y, double error, Paint paint) const {
  constexpr Point kCap{4, 0};
  const Stroke whisker{paint, 1.5F};
  const Point top = at(x, std::min(y + error, y_.max));
  const Point bottom = at(x, std::max(y - error, y_.min));
  scene_.line(top, bottom, whisker);
  for (const Point end : {top, bottom}) scene_.line(end - kCap, end + kCap, whisker);
  scene_.circle(at(x, y), 3, paint);
}

}  // namespace halftwist
