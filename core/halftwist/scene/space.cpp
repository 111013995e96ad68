#include "halftwist/scene/space.h"

#include <cmath>

namespace halftwist {

Point3 rotated(Point3 a, Point3 axis, float angle) {
  const Point3 along = dot(a, axis) * axis;
  return along + std::cos(angle) * (a - along) + std::sin(angle) * cross(axis, a);
}

Axes Axes::rotated(Point3 axis, float angle) const {
  return {halftwist::rotated(x, axis, angle), halftwist::rotated(y, axis, angle),
          halftwist::rotated(z, axis, angle)};
}

Point Camera::project(Point3 at) const {
  const Point3 seen = view(at);
  return centre + scale / (1 - seen.z / (kDistance * radius)) * Point{seen.x, -seen.y};
}

}  // namespace halftwist
