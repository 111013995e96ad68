#include "halftwist/scene/sight.h"

#include <span>

namespace halftwist {
namespace {

/// How far p is from a triangle's `corner` towards each of the others, if it is inside.
std::optional<Point> shares_within(Point corner, Point first, Point second, Point p) {
  constexpr float kOverlap = 1e-3F;  // So that rounding leaves no crack between triangles.
  const float area = dot(perpendicular(first - corner), second - corner);
  const Point shares{dot(perpendicular(p - corner), second - corner) / area,
                     dot(perpendicular(first - corner), p - corner) / area};
  const bool inside =
      shares.x > -kOverlap && shares.y > -kOverlap && shares.x + shares.y < 1 + kOverlap;
  return inside ? std::optional(shares) : std::nullopt;
}

/// How far across and down a cell p is, given the tops of its left and right sides.
std::optional<Point> place_in_cell(const Point* left, const Point* right, Point p) {
  if (const auto shares = shares_within(left[0], right[0], left[1], p)) return shares;
  const auto shares = shares_within(right[1], left[1], right[0], p);
  return shares ? std::optional(Point{1, 1} - *shares) : std::nullopt;
}

}  // namespace

Sight::Sight(const Mesh& mesh, const Camera& camera) : mesh_(mesh), camera_(camera) {
  for (const Sheet& sheet : mesh.sheets) {
    for (int col = 0; col <= sheet.cols; ++col) {
      for (int row = 0; row <= sheet.rows; ++row) {
        corners_.push_back(camera.project(sheet.vertex(row, col).at));
      }
      if (col == 0) continue;
      const Rect extent =
          bounds_of(std::span(corners_).last(2 * (sheet.rows + std::size_t{1}))).inset(-0.01F);
      extents_.push_back(extent.at(0, 0));
      extents_.push_back(extent.at(1, 1));
    }
  }
}

std::optional<Sight::Pick> Sight::pick(Point at) const {
  std::optional<Pick> nearest;
  const Point* left = corners_.data();
  const Point* extent = extents_.data();
  for (const Sheet& sheet : mesh_.sheets) {
    const int column = sheet.rows + 1;
    for (int col = 0; col < sheet.cols; ++col, left += column, extent += 2) {
      if (!Rect::between(extent[0], extent[1]).contains(at)) continue;
      for (int row = 0; row < sheet.rows; ++row) {
        const std::optional<Point> in = place_in_cell(left + row, left + column + row, at);
        if (!in) continue;
        const Point on_paper =
            sheet.patch.at((col + in->x) / sheet.cols, (row + in->y) / sheet.rows);
        const float nearness = camera_.view(sheet.place(on_paper)).z;
        if (!nearest || nearness > nearest->nearness) nearest = {on_paper, nearness};
      }
    }
    left += column;
  }
  return nearest;
}

bool Sight::hides(Point3 at, float slack) const {
  const std::optional<Pick> paper = pick(camera_.project(at));
  return paper && paper->nearness > camera_.view(at).z + slack;
}

}  // namespace halftwist
