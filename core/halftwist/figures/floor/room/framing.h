#pragma once

#include <vector>

#include "halftwist/floor/floor.h"
#include "halftwist/scene/mesh.h"

// Where the camera stands to see a floor in space.
namespace halftwist {

/// The yaw and the pitch, in degrees, that show a floor's shape best, turned by as little as brings
/// its start into sight. The floor must have an embedding.
Point usual_view(const Floor& floor);

/// Each angle rounded, and brought to between −180 and 180.
Point whole_degrees(Point angles);

/// Fits a mesh into a picture. It leaves room for a thing on every field, so that nothing shifts
/// when the robot moves or the furniture changes.
class Framing {
 public:
  Framing() = default;
  /// `rise` goes from 0, with everything flat and no perspective, to 1.
  Framing(const Mesh& mesh, const Floor& floor, float rise);

  /// From that yaw and pitch, and leaning `bank` radians clockwise. It is as large as fits the
  /// area, but has no more than `largest` pixels a unit.
  Camera camera(Rect area, Point degrees, float bank = 0, float largest = 1e9F) const;

 private:
  std::vector<Point3> landmarks_;
  Camera camera_;  ///< All that does not depend on the area or the angles.
};

}  // namespace halftwist
