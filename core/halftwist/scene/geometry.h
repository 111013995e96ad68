#pragma once

#include <span>
#include <vector>

// The plane of a picture, in CSS pixels: x runs right and y runs down.
namespace halftwist {

inline constexpr float kPi = 3.14159265F;

struct Point {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(float k, Point a) { return {k * a.x, k * a.y}; }
};

/// A point from any kind of number, where braces would refuse to narrow.
constexpr Point point(double x, double y) {
  return {static_cast<float>(x), static_cast<float>(y)};
}

constexpr float dot(Point a, Point b) {
  return a.x * b.x + a.y * b.y;
}
/// A quarter turn clockwise on the screen.
constexpr Point perpendicular(Point a) {
  return {-a.y, a.x};
}
float length(Point a);
/// The same direction with length 1. Zero stays zero.
Point unit(Point a);
/// The point at an angle in radians, counterclockwise on the screen from the right.
Point polar(Point centre, float radius, float angle);

constexpr float mix(float from, float to, float share) {
  return from + share * (to - from);
}
constexpr Point mix(Point from, Point to, float share) {
  return from + share * (to - from);
}
/// Starts and stops gently. Shares outside [0, 1] are clamped.
float ease(float share);
/// How far `share` has come through the part of an animation from `begin` to `end`, eased.
float phase(float share, float begin, float end);

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static Rect around(Point centre, float width, float height);
  static Rect between(Point corner, Point opposite_corner);

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  /// The point at shares of the width and height: at(0.5, 0) is the middle of the top.
  constexpr Point at(float across, float down) const {
    return {x + across * width, y + down * height};
  }
  constexpr Point centre() const { return at(0.5F, 0.5F); }

  bool contains(Point p) const;
  bool overlaps(Rect other) const;
  /// Smaller on every side, or larger for a negative margin.
  Rect inset(float margin) const { return inset(margin, margin); }
  Rect inset(float across, float down) const;
  Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  Rect intersection(Rect other) const;
  /// The largest centred rectangle of that width ÷ height.
  Rect fitted(float aspect) const;
  /// One cell of this rectangle divided evenly.
  Rect cell(int row, int col, int rows, int cols) const;

  /// Layout by cutting: each removes a strip, and then a gap, and returns the strip.
  Rect cut_top(float strip, float gap = 0);
  Rect cut_bottom(float strip, float gap = 0);
  Rect cut_left(float strip, float gap = 0);
  Rect cut_right(float strip, float gap = 0);

  friend constexpr bool operator==(Rect, Rect) = default;
};

/// An affine map. The default moves nothing.
struct Transform {
  Point right{1, 0};  ///< Where a step right goes,
  Point down{0, 1};   ///< and a step down.
  Point origin;

  static constexpr Transform scaling(float by) { return {{by, 0}, {0, by}, {}}; }

  constexpr Point operator()(Point p) const { return origin + p.x * right + p.y * down; }
  /// The smallest rectangle round what becomes of one.
  Rect operator()(Rect rect) const;
  constexpr bool mirrors() const { return dot(perpendicular(right), down) < 0; }
  /// The more that it stretches a step right or a step down.
  float scale() const;

  /// First b, then a.
  friend constexpr Transform operator*(const Transform& a, const Transform& b) {
    const Transform linear{a.right, a.down, {}};
    return {linear(b.right), linear(b.down), a(b.origin)};
  }
  friend constexpr bool operator==(const Transform&, const Transform&) = default;
};

/// The smallest rectangle round some points, of which there must be one.
Rect bounds_of(std::span<const Point> points);
bool polygon_contains(std::span<const Point> corners, Point p);
/// Points along a circle between two angles, as in polar(), close enough to look round.
std::vector<Point> arc(Point centre, float radius, float from, float to);
/// Points along a curve whose middle stands `bulge` to the left of the straight way.
std::vector<Point> bow(Point from, Point to, float bulge);
/// The first part of a line through points, by length.
std::vector<Point> first_part(std::span<const Point> line, float share);
/// The dashes of a line, each `dash` long and as far apart.
std::vector<std::vector<Point>> dashes(std::span<const Point> points, bool closed, float dash);

}  // namespace halftwist
