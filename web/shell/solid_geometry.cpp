#include "web/shell/solid_geometry.h"

#include <optional>
#include <utility>

namespace halftwist::shell {
namespace {

void add_triangle(std::vector<int>& indices, int a, int b, int c) {
  for (const int corner : {a, b, c}) indices.push_back(corner);
}

bool winds_round_its_normal(const Model::Facet& facet) {
  Point3 area;
  Point3 before = facet.corners.back();
  for (const Point3 corner : facet.corners) {
    area = area + cross(before, corner);
    before = corner;
  }
  return dot(area, facet.normal) > 0;
}

/// Of the corners near the floor, the one that lies farthest in a direction, as seen from above.
std::optional<Point3> outermost(const Model& model, Point3 way) {
  constexpr float kNearFloor = 0.2F;
  std::optional<Point3> best;
  for (const Model::Facet& facet : model.facets) {
    for (const Point3 corner : facet.corners) {
      if (facet.detail > 0 || corner.z > kNearFloor) continue;
      if (!best || dot(corner - *best, way) > 0) best = {corner.x, corner.y, 0};
    }
  }
  return best;
}

}  // namespace

void Geometry::load(const Mesh& mesh) {
  std::vector<Vertex> vertices;
  std::vector<int> indices;
  for (const Sheet& sheet : mesh.sheets) {
    for (int row = 0; row <= sheet.rows; ++row) {
      for (int col = 0; col <= sheet.cols; ++col) {
        const int here = static_cast<int>(vertices.size());
        const int below = here + sheet.cols + 1;
        const Point at = sheet.patch.at(static_cast<float>(col) / sheet.cols,
                                        static_cast<float>(row) / sheet.rows);
        vertices.push_back({sheet.vertex(row, col).at,
                            sheet.vertex(row, col).normal,
                            {at.x / mesh.paper.width, 1 - at.y / mesh.paper.height}});
        if (row == sheet.rows || col == sheet.cols) continue;
        add_triangle(indices, here, below, here + 1);
        add_triangle(indices, here + 1, below, below + 1);
      }
    }
  }
  load(vertices, indices);
}

void Geometry::load(const Model& model, const Palette& palette) {
  std::vector<Vertex> vertices;
  std::vector<int> indices;
  add_patch(model, vertices, indices);
  patch_indices_ = static_cast<int>(indices.size());

  const Palette mirrored = palette.mirrored();
  for (const Model::Facet& facet : model.facets) {
    const int first = static_cast<int>(vertices.size());
    const int turn = winds_round_its_normal(facet) ? 0 : 1;
    for (int i = 0; i < facet.corners.size(); ++i) {
      vertices.push_back({.at = facet.corners[i],
                          .normal = facet.normals.empty() ? facet.normal : facet.normals[i],
                          .mirrored_paint = channels(mirrored, facet.paint),
                          .detail = facet.detail,
                          .paint = rgba(palette, facet.paint)});
      if (i >= 2) add_triangle(indices, first, first + i - 1 + turn, first + i - turn);
    }
  }
  load(vertices, indices);
}

/// It is dark within the model's footprint, and fades to nothing a little way outside.
void Geometry::add_patch(const Model& model, std::vector<Vertex>& vertices,
                         std::vector<int>& indices) {
  constexpr int kSpokes = 12;
  for (int spoke = 0; spoke < kSpokes; ++spoke) {
    const Point way = polar({}, 1, (spoke + 0.5F) * 2 * kPi / kSpokes);
    const Point3 outward{way.x, way.y, 0};
    const std::optional<Point3> edge = outermost(model, outward);
    if (!edge) return;
    vertices.push_back({.at = *edge - 0.01F * outward, .paint = {0, 0, 0, 0xF0}});
    vertices.push_back({.at = *edge + 0.11F * outward});
    const int inner = 2 * spoke;
    const int next = 2 * ((spoke + 1) % kSpokes);
    add_triangle(indices, 0, inner, next);
    add_triangle(indices, inner, inner + 1, next);
    add_triangle(indices, next, inner + 1, next + 1);
  }
}

void Geometry::load(const std::vector<Vertex>& vertices, const std::vector<int>& indices) {
  array_.set_vertices(vertices.data(), vertices.size());
  array_.set_indices(indices.data(), indices.size());
  indices_ = static_cast<int>(indices.size());
}

void Geometry::add(const Instance& instance, Part part) {
  const bool beacon = part == Beacon;
  scenery_ = scenery_ && part == Scenery;
  instances_.push_back(instance);
  if (beacon || instance.shadow > 0) std::swap(instances_.back(), instances_[shadowed_++]);
  if (beacon) std::swap(instances_[shadowed_ - 1], instances_[beacons_++]);
}

void Geometry::send() {
  array_.set_instances(instances_.data(), instances_.size());
}

void Geometry::clear() {
  instances_.clear();
  beacons_ = shadowed_ = 0;
  scenery_ = true;
}

void Geometry::draw() const {
  array_.draw(patch_indices_, indices_ - patch_indices_, static_cast<int>(instances_.size()));
}

void Geometry::draw_beacons() const {
  array_.draw(patch_indices_, indices_ - patch_indices_, beacons_);
}

void Geometry::draw_shadows(bool cast) const {
  array_.draw(0, cast ? indices_ : patch_indices_, shadowed_);
}

}  // namespace halftwist::shell
