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
  return centre + scale_at(at) * Point{seen.x, -seen.y};
}

std::vector<Point3> Camera::clipped(const std::vector<Point3>& polygon) const {
  std::vector<Point3> kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Point3 from = polygon[i];
    const Point3 to = polygon[(i + 1) % polygon.size()];
    const float before = depth(from) - kNearest;
    const float after = depth(to) - kNearest;
    if (before > 0) kept.push_back(from);
    if ((before > 0) != (after > 0)) kept.push_back(mix(from, to, before / (before - after)));
  }
  return kept;
}

bool Camera::sees(Point3 middle, float radius, Rect window) const {
  const Point3 seen = view(middle);
  const float limit = fog.on() ? std::min(reach, fog.to) : reach;
  if (length(seen) - radius > limit || depth(middle) + perspective * radius < kNearest)
    return false;

  // Each side of the window, `edge` pixels out from the centre, makes a plane with the eye.
  const auto beyond = [&](float outward, float edge) {
    return scale * outward - edge * depth(middle) >
           radius * length(Point{scale, edge * perspective});
  };
  return !beyond(seen.x, window.right() - centre.x) && !beyond(-seen.x, centre.x - window.x) &&
         !beyond(seen.y, centre.y - window.y) && !beyond(-seen.y, window.bottom() - centre.y);
}

Matrix4 Camera::view_matrix() const {
  const Point3 origin = view({});
  return {axes.x.x, axes.y.x, axes.z.x, 0,  //
          axes.x.y, axes.y.y, axes.z.y, 0,  //
          axes.x.z, axes.y.z, axes.z.z, 0,  //
          origin.x, origin.y, origin.z, 1};
}

Matrix4 Camera::projection_matrix(Rect window) const {
  const Point zoom{2 * scale / window.width, 2 * scale / window.height};
  const Point shift{2 * (centre.x - window.centre().x) / window.width,
                    2 * (window.centre().y - centre.y) / window.height};

  // z / depth grows towards the eye, and goes to 1 at the far limit and -1 at the near one.
  const float far = -reach / (1 + perspective * reach);
  const float nearest = perspective * reach < 1 - kNearest ? reach : (1 - kNearest) / perspective;
  const float near = nearest / (1 - perspective * nearest);
  const float slope = -2 / (near - far);
  const float level = (near + far) / (near - far);

  const float p = -perspective;
  return {zoom.x,
          0,
          0,
          0,  //
          0,
          zoom.y,
          0,
          0,  //
          shift.x * p,
          shift.y * p,
          slope + level * p,
          p,  //
          shift.x,
          shift.y,
          level,
          1};
}

}  // namespace halftwist
