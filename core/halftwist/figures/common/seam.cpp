#include "halftwist/figures/common/seam.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "halftwist/base/text.h"
#include "halftwist/floor/unrolling.h"

namespace halftwist {
namespace {

constexpr Stroke kWall{Role::Ink, 3};
constexpr Stroke kFold{Role::Muted, 1, 4};
constexpr Stroke kSeam{Role::Seam, 2.5F};

/// Where a corner of a field lies.
Point place(Vector corner, Rect map, Size size) {
  return map.at(static_cast<float>(corner.col) / size.cols,
                static_cast<float>(corner.row) / size.rows);
}

/// They are moved off the line by their own width times `aside`, and then need a shaft.
void draw_heads(Scene& scene, Point from, Point to, int heads, Point aside) {
  const float size = std::clamp(length(to - from) / 8, 4.0F, 10.0F);
  const Point along = size * unit(to - from);
  const Point across = 0.65F * perpendicular(along);
  const Point middle = mix(from, to, 0.5F) + (0.65F * size + kSeam.width) * aside;
  Point tip;
  for (int head = 0; head < heads; ++head) {
    tip = middle + (0.5F + 0.8F * head - 0.4F * (heads - 1)) * along;
    scene.line({tip - along + across, tip, tip - along - across}, kSeam);
  }
  if (aside != Point{}) scene.line(middle - 1.6F * along, tip, kSeam);
}

}  // namespace

void draw_edges(Scene& scene, Rect map, const Surface& surface, Letters letters, float inward) {
  const auto draw = [&](Edge edge, Stroke stroke) {
    const auto [from, to] = surface.ends(edge);
    const std::array ends{place(from, map, surface.size()), place(to, map, surface.size())};
    scene.line(ends[0], ends[1], stroke);
    return ends;
  };
  for (const Edge wall : surface.walls()) draw(wall, kWall);
  for (const Edge hinge : surface.hinges()) draw(hinge, kFold);
  for (int index = 0; const Seam& seam : surface.seams()) {
    for (const Edge edge : {seam.from, seam.to}) {
      auto [from, to] = draw(edge, kSeam);
      if (surface.net() != nullptr) {
        const float out = letters == Letters::Outside ? 9 : -9;
        scene.label(mix(from, to, 0.5F) + out * direction(edge.side),
                    text(static_cast<char>('a' + index)),
                    kNoteText.in(Role::Seam).bolded().centred());
        continue;
      }
      if (edge != seam.from && !seam.flips) std::swap(from, to);
      draw_heads(scene, from, to, index + 1, -inward * direction(edge.side));
    }
    ++index;
  }
  for (const Vector corner : surface.cone_points()) {
    draw_cone_point(scene, place(corner, map, surface.size()));
  }
}

void draw_edges(Scene& scene, Rect map, const Gluing& gluing) {
  draw_edges(scene, map, Surface(gluing, {1, 1}));
}

void draw_cone_point(Scene& scene, Point at) {
  scene.circle(at, 4, Role::Highlight, {Role::Ink, 1.5F});
}

std::vector<Transform> copies_in(Rect window, Rect map, const Surface& surface) {
  const Size size = surface.size();
  const float cell = map.width / size.cols;
  const auto fields = [cell](float before, float after) {
    constexpr float kSliver = 0.01F;  // In pixels: only rounding.
    return static_cast<int>(std::ceil(std::max({before - kSliver, after - kSliver, 0.0F}) / cell));
  };
  const Block block =
      Block{{}, size}.grown(fields(map.y - window.y, window.bottom() - map.bottom()),
                            fields(map.x - window.x, window.right() - map.right()));
  std::vector<Transform> placements;
  for (const Copy& copy : copies(surface, block)) {
    if (copy.home()) continue;
    const auto [turn, shift] = copy.on_points();
    placements.push_back({turned({1, 0}, turn), turned({0, 1}, turn),
                          place(shift, map, size) - turned(map.at(0, 0), turn)});
  }
  return placements;
}

}  // namespace halftwist
