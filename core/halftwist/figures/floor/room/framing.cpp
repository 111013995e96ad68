#include "halftwist/figures/floor/room/framing.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/floor/room/embedding.h"
#include "halftwist/figures/floor/room/things.h"
#include "halftwist/scene/sight.h"

namespace halftwist {
namespace {

constexpr float kEyeDistance = 3.6F;   // In radii of the whole shape.
constexpr float kTallestThing = 0.8F;  // In fields.

/// Up to 1, for a place that is seen from the front and at no great slant.
float merit_of(const Camera& camera, const Token& place) {
  constexpr float kSquareEnough = 0.45F;
  const float facing = dot(camera.to_eye(place.origin), place.up());
  return std::min(std::abs(facing) / kSquareEnough, 1.0F) - (facing < 0 ? 0.5F : 0);
}

}  // namespace

Point usual_view(const Floor& floor) {
  const std::shared_ptr<const Mesh> mesh = shared_embedding(floor, 1, 0);
  const Framing framing(*mesh, floor, 1);
  const Token start = footing_of(*mesh, floor.size(), floor.room.start, {}, false);

  const Embedding& embedding = *embedding_of(floor.surface.gluing());
  const Point handsome = embedding.view;
  // Clear glass shows the start anyway, and end on the bottle would lose its shape.
  const bool clear = embedding.glassy == 1;
  Point best = handsome;
  float best_merit = -2;
  for (const float tilt : {0, 25, -65, -100}) {
    for (const float turn : {0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180}) {
      const Point degrees = handsome + Point{turn, tilt};
      if (clear && std::abs(std::cos(kPi / 180 * degrees.x)) < 0.7F) continue;
      const float cost = (std::abs(turn) + 1.5F * std::abs(tilt)) / 400;
      if (1 - cost <= best_merit) continue;
      const Camera camera = framing.camera({0, 0, 400, 400}, degrees);
      float merit = merit_of(camera, start) - cost;
      if (merit > best_merit && Sight(*mesh, camera).hides(start.origin, start.scale / 2))
        merit -= clear ? 0.2F : 1;
      if (merit <= best_merit) continue;
      best = degrees;
      best_merit = merit;
    }
  }
  return best;
}

Point whole_degrees(Point angles) {
  const auto wrapped = [](float degrees) {
    return floor_mod(static_cast<int>(std::floor(degrees + 180.5F)), 360) - 180;
  };
  return point(wrapped(angles.x), wrapped(angles.y));
}

Framing::Framing(const Mesh& mesh, const Floor& floor, float rise) {
  constexpr int kStride = 4;
  for (const Sheet& sheet : mesh.sheets) {
    for (int row = 0; row <= sheet.rows; row += kStride) {
      for (int col = 0; col <= sheet.cols; col += kStride) {
        landmarks_.push_back(sheet.vertex(row, col).at);
      }
    }
  }
  const Size size = floor.size();
  for (int row = 0; row < size.rows; row += 1 + size.rows / 12) {
    for (int col = 0; col < size.cols; col += 1 + size.cols / 36) {
      if (floor.room.at({row, col}) == Tile::Outside) continue;
      const Token thing = footing_of(mesh, size, {row, col}, {}, false);
      const float height = rise * kTallestThing * std::min(thing.scale, largest_thing(mesh, floor));
      landmarks_.push_back(thing.origin + height * thing.up());
      landmarks_.push_back(thing.origin - height * thing.up());
    }
  }

  float radius = 0;
  for (const Point3 at : landmarks_) camera_.target = camera_.target + at;
  camera_.target = (1.0F / landmarks_.size()) * camera_.target;
  for (const Point3 at : landmarks_) radius = std::max(radius, length(at - camera_.target));
  camera_.perspective = rise / (kEyeDistance * radius);
  camera_.reach = 1.2F * radius + 1;
}

Camera Framing::camera(Rect area, Point degrees, float bank, float largest) const {
  Camera camera = camera_;
  const Point angles = kPi / 180 * degrees;
  camera.axes = Axes{}.rotated({1, 0, 0}, -angles.y).rotated({0, 1, 0}, -angles.x);
  camera.axes = camera.axes.rotated(camera.axes.z, bank);

  std::vector<Point> shown(landmarks_.size());
  for (std::size_t i = 0; i < shown.size(); ++i) shown[i] = camera.project(landmarks_[i]);
  const Rect extent = bounds_of(shown);
  camera.scale = std::min({std::max(area.width, 1.0F) / extent.width,
                           std::max(area.height, 1.0F) / extent.height, largest});
  camera.centre = area.centre() - camera.scale * extent.centre();
  return camera;
}

}  // namespace halftwist
