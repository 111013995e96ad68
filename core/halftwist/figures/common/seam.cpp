#include "halftwist/figures/common/seam.h"

#include <algorithm>
#include <utility>

namespace halftwist {
namespace {

constexpr Stroke kWall{Role::Ink, 3};
constexpr Stroke kSeam{Role::Seam, 2.5F};

void draw_seam(Scene& scene, Point from, Point to, int heads) {
  scene.line(from, to, kSeam);
  const float size = std::clamp(length(to - from) / 8, 4.0F, 10.0F);
  const Point along = size * unit(to - from);
  const Point across = 0.65F * perpendicular(along);
  for (int head = 0; head < heads; ++head) {
    const Point tip = mix(from, to, 0.5F) + (0.5F + 0.8F * head - 0.4F * (heads - 1)) * along;
    scene.line({tip - along + across, tip, tip - along - across}, kSeam);
  }
}

}  // namespace

void draw_edges(Scene& scene, Rect map, const Gluing& gluing) {
  const Surface square(gluing, {1, 1});
  const auto on_map = [&](Vector point) { return map.at(point.col, point.row); };
  for (const Edge wall : square.walls()) {
    scene.line(on_map(square.ends(wall)[0]), on_map(square.ends(wall)[1]), kWall);
  }
  // The seams differ in how many heads their arrows have.
  int heads = 0;
  for (const Seam& seam : square.seams()) {
    const auto [tail, head] = square.ends(seam.from);
    draw_seam(scene, on_map(tail), on_map(head), ++heads);
    auto [first, last] = square.ends(seam.to);
    if (!seam.flips) std::swap(first, last);
    draw_seam(scene, on_map(first), on_map(last), heads);
  }
  for (const Vector point : square.cone_points()) draw_cone_point(scene, on_map(point));
}

void draw_cone_point(Scene& scene, Point at) {
  scene.circle(at, 4, Role::Highlight, {Role::Ink, 1.5F});
}

}  // namespace halftwist
