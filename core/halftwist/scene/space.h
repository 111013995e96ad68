#pragma once

#include <cmath>

#include "halftwist/scene/geometry.h"

// Space: x runs right, y up, and z towards the reader.
namespace halftwist {

struct Point3 {
  float x = 0;
  float y = 0;
  float z = 0;

  friend constexpr Point3 operator+(Point3 a, Point3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
  }
  friend constexpr Point3 operator-(Point3 a, Point3 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
  }
  friend constexpr Point3 operator*(float k, Point3 a) { return {k * a.x, k * a.y, k * a.z}; }

  // As friends, these are found only for a Point3, and a call such as length({x, y}) stays flat.
  friend constexpr float dot(Point3 a, Point3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
  friend constexpr Point3 cross(Point3 a, Point3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  }
  friend constexpr Point3 mix(Point3 from, Point3 to, float share) {
    return from + share * (to - from);
  }
  friend float length(Point3 a) { return std::sqrt(dot(a, a)); }
  /// The same direction with length 1. Zero stays zero.
  friend Point3 unit(Point3 a) {
    const float size = length(a);
    return size > 0 ? (1 / size) * a : a;
  }
};

/// Turned by an angle in radians, counterclockwise as seen from the tip of a unit axis.
Point3 rotated(Point3 a, Point3 axis, float angle);

/// Three directions that stand in for x, y and z.
struct Axes {
  Point3 x{1, 0, 0};
  Point3 y{0, 1, 0};
  Point3 z{0, 0, 1};

  /// From coordinates along the axes to space.
  Point3 outward(Point3 local) const { return local.x * x + local.y * y + local.z * z; }
  /// The reverse, for unit axes at right angles.
  Point3 inward(Point3 a) const { return {dot(a, x), dot(a, y), dot(a, z)}; }
  Axes rotated(Point3 axis, float angle) const;
};

/// A view in perspective of something that fits in a ball.
struct Camera {
  /// From the eye to the middle of the ball, in radii.
  static constexpr float kDistance = 5;

  Point3 target;  ///< The middle of the ball.
  float radius = 1;
  Axes axes;        ///< The picture's right and up, and the way to the eye.
  Point centre;     ///< Where the target falls in the picture.
  float scale = 1;  ///< Pixels to a unit of length at the target.

  /// Along the camera's axes from the target, so a greater z is nearer.
  Point3 view(Point3 at) const { return axes.inward(at - target); }
  Point project(Point3 at) const;
  /// The unit direction from a point to the eye.
  Point3 to_eye(Point3 at) const { return unit(target + kDistance * radius * axes.z - at); }
  /// Whether the eye is on the side of a surface that its normal points to.
  bool faces(Point3 at, Point3 normal) const { return dot(to_eye(at), normal) > 0; }
};

}  // namespace halftwist
