#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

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
  friend constexpr bool operator==(Point3, Point3) = default;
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
  bool left_handed() const { return dot(cross(x, y), z) < 0; }
};

/// Moved in x and y by a motion of the plane. z is kept.
inline Point3 moved(const Transform& motion, Point3 at) {
  const Point flat = motion(Point{at.x, at.y});
  return {flat.x, flat.y, at.z};
}

/// Takes (x, y, z, 1) to four numbers. It is stored column by column, as GL reads it.
using Matrix4 = std::array<float, 16>;

/// Between two distances from a camera's target, things fade to Role::Paper.
struct Fog {
  float from = 0;
  float to = 0;  ///< There is no fog unless this is the greater.

  bool on() const { return to > from; }
  /// 0 where it is clear, and 1 where nothing shows.
  float thickness(float distance) const { return on() ? phase(distance, from, to) : 0; }

  friend bool operator==(Fog, Fog) = default;
};

/// A view of space: in perspective, orthographic, or anything between.
struct Camera {
  /// What is nearer to the eye than this share of the target's distance is cut away.
  static constexpr float kNearest = 0.05F;

  Point3 target;
  Axes axes;              ///< The picture's right and up, and the way to the eye. Right-handed.
  Point centre;           ///< Where the target falls in the picture.
  float scale = 1;        ///< Pixels to a unit of length at the target.
  float perspective = 0;  ///< 1 / the eye's distance from the target. 0 is orthographic.
  float reach = 1;        ///< What is farther than this from the target need not be drawn.
  Fog fog;

  /// Along the camera's axes from the target, so a greater z is nearer.
  Point3 view(Point3 at) const { return axes.inward(at - target); }
  /// How far ahead of the eye a point is, where the target is 1. Sizes are divided by it.
  float depth(Point3 at) const { return 1 - perspective * dot(at - target, axes.z); }
  /// Only for a point whose depth is at least kNearest.
  Point project(Point3 at) const;
  /// Pixels to a unit of length there.
  float scale_at(Point3 at) const { return scale / std::max(depth(at), kNearest); }
  /// The part of a convex polygon that is not too near the eye, nor behind it.
  std::vector<Point3> clipped(const std::vector<Point3>& polygon) const;
  /// False only if nothing of a ball shows in that part of the picture.
  bool sees(Point3 middle, float radius, Rect window) const;
  float fog_at(Point3 at) const { return fog.thickness(length(at - target)); }

  /// The unit direction from a point to the eye.
  Point3 to_eye(Point3 at) const { return unit(axes.z + perspective * (target - at)); }
  /// Whether the eye is on the side of a surface that its normal points to.
  bool faces(Point3 at, Point3 normal) const { return dot(to_eye(at), normal) > 0; }

  /// Does what view() does.
  Matrix4 view_matrix() const;
  /// From what view() gives to GL's clip space, where `window` is the viewport.
  Matrix4 projection_matrix(Rect window) const;
};

}  // namespace halftwist
