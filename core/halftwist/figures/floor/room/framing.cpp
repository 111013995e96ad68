#include "halftwist/figures/floor/room/framing.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/floor/room/embedding.h"
#include "halftwist/figures/floor/room/paper.h"
#include "halftwist/scene/sight.h"

namespace halftwist {
namespace {

constexpr float kEyeDistance = 3.6F;   // In radii of the whole shape.
constexpr float kTallestThing = 0.9F;  // In fields.

Point field_size(const Mesh& mesh, Size size) {
  return {mesh.paper.width / size.cols, mesh.paper.height / size.rows};
}

/// Up to 1, for a place that is seen from the front and at no great slant.
float merit_of(const Camera& camera, const Footing& place) {
  constexpr float kSquareEnough = 0.45F;
  const float facing = dot(camera.to_eye(place.at), place.up);
  return std::min(std::abs(facing) / kSquareEnough, 1.0F) - (facing < 0 ? 0.5F : 0);
}

}  // namespace

Footing footing_at(const Mesh& mesh, Size size, Point on_paper) {
  constexpr float kStep = 0.02F;  // Of a field.
  const Sheet& sheet = mesh.sheet_at(on_paper);
  const Point step = kStep * field_size(mesh, size);
  const Point3 at = sheet.place(on_paper);
  const Point3 right = sheet.place(on_paper + Point{step.x, 0}) - at;
  const Point3 ahead = sheet.place(on_paper - Point{0, step.y}) - at;
  return {at, unit(cross(right, ahead)), std::min(length(right), length(ahead)) / kStep};
}

Point usual_view(const Floor& floor) {
  const std::shared_ptr<const Mesh> mesh = shared_embedding(floor, 1, 0);
  const Framing framing(*mesh, floor.size(), 1);
  const Footing start =
      footing_at(*mesh, floor.size(), paper_point(mesh->paper, floor.size(), floor.room.start));

  const Point handsome = embedding_of(floor.surface.gluing())->view;
  Point best = handsome;
  float best_merit = -2;
  for (const float tilt : {0, 25, -65}) {
    for (const float turn : {0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180}) {
      const Point degrees = handsome + Point{turn, tilt};
      const float cost = (std::abs(turn) + 2 * std::abs(tilt)) / 400;
      if (1 - cost <= best_merit) continue;
      const Camera camera = framing.camera({0, 0, 400, 400}, degrees);
      float merit = merit_of(camera, start) - cost;
      if (merit > best_merit && Sight(*mesh, camera).hides(start.at, start.side / 4)) merit -= 1;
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

Framing::Framing(const Mesh& mesh, Size size, float rise) {
  constexpr int kStride = 4;
  const Point half_field = 0.499F * field_size(mesh, size);
  for (const Sheet& sheet : mesh.sheets) {
    for (int row = 0; row <= sheet.rows; row += kStride) {
      for (int col = 0; col <= sheet.cols; col += kStride) {
        // Things stand in the middles of fields, so none is at the very edge.
        const Point corner = sheet.patch.at(1.0F * col / sheet.cols, 1.0F * row / sheet.rows);
        const Footing place =
            footing_at(mesh, size,
                       {std::clamp(corner.x, half_field.x, mesh.paper.width - half_field.x),
                        std::clamp(corner.y, half_field.y, mesh.paper.height - half_field.y)});
        const Point3 height = rise * kTallestThing * std::min(place.side, 1.0F) * place.up;
        for (const Point3 at : {sheet.vertex(row, col).at, place.at + height, place.at - height}) {
          landmarks_.push_back(at);
        }
      }
    }
  }

  float radius = 0;
  for (const Point3 at : landmarks_) camera_.target = camera_.target + at;
  camera_.target = (1.0F / landmarks_.size()) * camera_.target;
  for (const Point3 at : landmarks_) radius = std::max(radius, length(at - camera_.target));
  camera_.perspective = rise / (kEyeDistance * radius);
  camera_.reach = 1.2F * radius + 1;
}

Camera Framing::camera(Rect area, Point degrees, float largest) const {
  Camera camera = camera_;
  const Point angles = kPi / 180 * degrees;
  camera.axes = Axes{}.rotated({1, 0, 0}, -angles.y).rotated({0, 1, 0}, -angles.x);

  std::vector<Point> shown(landmarks_.size());
  for (std::size_t i = 0; i < shown.size(); ++i) shown[i] = camera.project(landmarks_[i]);
  const Rect extent = bounds_of(shown);
  camera.scale = std::min({std::max(area.width, 1.0F) / extent.width,
                           std::max(area.height, 1.0F) / extent.height, largest});
  camera.centre = area.centre() - camera.scale * extent.centre();
  return camera;
}

}  // namespace halftwist
