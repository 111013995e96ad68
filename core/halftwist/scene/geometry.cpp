#include "halftwist/scene/geometry.h"

#include <algorithm>
#include <cmath>

namespace halftwist {

float length(Point a) {
  return std::sqrt(dot(a, a));
}

Point unit(Point a) {
  return a == Point{} ? a : (1 / length(a)) * a;
}

Point polar(Point centre, float radius, float angle) {
  return centre + radius * Point{std::cos(angle), -std::sin(angle)};
}

float ease(float share) {
  const float t = std::clamp(share, 0.0F, 1.0F);
  return t * t * (3 - 2 * t);
}

float phase(float share, float begin, float end) {
  return ease((share - begin) / (end - begin));
}

Rect Rect::around(Point centre, float width, float height) {
  return {centre.x - width / 2, centre.y - height / 2, width, height};
}

Rect Rect::between(Point corner, Point opposite_corner) {
  const Point span = opposite_corner - corner;
  return around(mix(corner, opposite_corner, 0.5F), std::abs(span.x), std::abs(span.y));
}

bool Rect::contains(Point p) const {
  return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
}

bool Rect::overlaps(Rect other) const {
  return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
}

Rect Rect::inset(float across, float down) const {
  return around(centre(), std::max(width - 2 * across, 0.0F), std::max(height - 2 * down, 0.0F));
}

Rect Rect::intersection(Rect other) const {
  const float left = std::max(x, other.x);
  const float top = std::max(y, other.y);
  return {left, top, std::max(std::min(right(), other.right()) - left, 0.0F),
          std::max(std::min(bottom(), other.bottom()) - top, 0.0F)};
}

Rect Rect::fitted(float aspect) const {
  const float fitted_width = std::min(width, height * aspect);
  return around(centre(), fitted_width, fitted_width / aspect);
}

Rect Rect::cell(int row, int col, int rows, int cols) const {
  return {x + width * col / cols, y + height * row / rows, width / cols, height / rows};
}

Rect Rect::cut_top(float strip, float gap) {
  const Rect cut{x, y, width, std::min(strip, height)};
  const float taken = std::min(strip + gap, height);
  y += taken;
  height -= taken;
  return cut;
}

Rect Rect::cut_bottom(float strip, float gap) {
  const float kept = std::min(strip, height);
  const Rect cut{x, bottom() - kept, width, kept};
  height -= std::min(strip + gap, height);
  return cut;
}

Rect Rect::cut_left(float strip, float gap) {
  const Rect cut{x, y, std::min(strip, width), height};
  const float taken = std::min(strip + gap, width);
  x += taken;
  width -= taken;
  return cut;
}

Rect Rect::cut_right(float strip, float gap) {
  const float kept = std::min(strip, width);
  const Rect cut{right() - kept, y, kept, height};
  width -= std::min(strip + gap, width);
  return cut;
}

Rect Transform::operator()(Rect rect) const {
  return Rect::around((*this)(rect.centre()),
                      std::abs(right.x) * rect.width + std::abs(down.x) * rect.height,
                      std::abs(right.y) * rect.width + std::abs(down.y) * rect.height);
}

float Transform::scale() const {
  return std::max(length(right), length(down));
}

Rect bounds_of(std::span<const Point> points) {
  Point low = points.front();
  Point high = low;
  for (const Point p : points) {
    low = {std::min(low.x, p.x), std::min(low.y, p.y)};
    high = {std::max(high.x, p.x), std::max(high.y, p.y)};
  }
  return Rect::between(low, high);
}

bool polygon_contains(std::span<const Point> corners, Point p) {
  bool inside = false;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point a = corners[i];
    const Point b = corners[(i + 1) % corners.size()];
    const bool straddles = (a.y > p.y) != (b.y > p.y);
    if (straddles && p.x < mix(a.x, b.x, (p.y - a.y) / (b.y - a.y))) inside = !inside;
  }
  return inside;
}

std::vector<Point> arc(Point centre, float radius, float from, float to) {
  // A chord then strays from the circle by an eighth of a pixel.
  const int chords = 1 + static_cast<int>(std::abs(to - from) * std::sqrt(std::abs(radius)));
  std::vector<Point> points;
  for (int i = 0; i <= chords; ++i) {
    points.push_back(polar(centre, radius, mix(from, to, static_cast<float>(i) / chords)));
  }
  return points;
}

std::vector<Point> bow(Point from, Point to, float bulge) {
  constexpr int kChords = 20;
  const Point left = -bulge * perpendicular(unit(to - from));
  std::vector<Point> points;
  for (int i = 0; i <= kChords; ++i) {
    const float t = static_cast<float>(i) / kChords;
    points.push_back(mix(from, to, t) + 4 * t * (1 - t) * left);
  }
  return points;
}

std::vector<Point> first_part(std::span<const Point> line, float share) {
  if (line.empty()) return {};
  float left = 0;
  for (std::size_t i = 1; i < line.size(); ++i) left += share * length(line[i] - line[i - 1]);

  std::vector<Point> part{line.front()};
  for (std::size_t i = 1; i < line.size() && left > 0; ++i) {
    const float leg = length(line[i] - line[i - 1]);
    part.push_back(leg <= left ? line[i] : mix(line[i - 1], line[i], left / leg));
    left -= leg;
  }
  return part;
}

std::vector<std::vector<Point>> dashes(std::span<const Point> points, bool closed, float dash) {
  if (points.empty()) return {};
  std::vector<std::vector<Point>> all{{points[0]}};
  bool inked = true;
  float left = dash;
  for (int i = 1; i < points.size() + (closed ? 1 : 0); ++i) {
    const Point from = points[i - 1];
    const Point to = points[i % points.size()];
    const float span = length(to - from);
    while (left < span) {
      if (!inked) all.emplace_back();
      all.back().push_back(mix(from, to, left / span));
      inked = !inked;
      left += dash;
    }
    left -= span;
    if (inked) all.back().push_back(to);
  }
  return all;
}

}  // namespace halftwist
