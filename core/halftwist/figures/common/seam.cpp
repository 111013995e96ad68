#include "halftwist/figures/common/seam.h"

#include <algorithm>

namespace halftwist {
namespace {

constexpr Stroke kWall{Role::Ink, 3};
constexpr Stroke kSeam{Role::Seam, 2.5F};

/// The two pairs of edges differ in how many heads their arrows have.
void draw_edge(Scene& scene, Point from, Point to, const Seam* seam, int heads) {
  scene.line(from, to, seam == nullptr ? kWall : kSeam);
  if (seam == nullptr) return;

  const float size = std::clamp(length(to - from) / 8, 4.0F, 10.0F);
  const Point along = size * unit(to - from);
  const Point across = 0.65F * perpendicular(along);
  for (int head = 0; head < heads; ++head) {
    const Point tip = mix(from, to, 0.5F) + (0.5F + 0.8F * head - 0.4F * (heads - 1)) * along;
    scene.line({tip - along + across, tip, tip - along - across}, kSeam);
  }
}

void draw_pair(Scene& scene, Point from, Point to, Point apart, const Seam* seam, int heads) {
  draw_edge(scene, from, to, seam, heads);
  if (seam != nullptr && seam->flips) std::swap(from, to);
  draw_edge(scene, from + apart, to + apart, seam, heads);
}

}  // namespace

void draw_edges(Scene& scene, Rect map, const Gluing& gluing) {
  draw_pair(scene, map.at(0, 0), map.at(1, 0), {0, map.height}, gluing.seams.on({Side::Top}), 2);
  draw_pair(scene, map.at(0, 1), map.at(0, 0), {map.width, 0}, gluing.seams.on({Side::Left}), 1);
  if (gluing != kProjective) return;
  for (const Point corner : {map.at(0, 0), map.at(1, 0), map.at(0, 1), map.at(1, 1)}) {
    draw_cone_point(scene, corner);
  }
}

void draw_cone_point(Scene& scene, Point at) {
  scene.circle(at, 4, Role::Highlight, {Role::Ink, 1.5F});
}

}  // namespace halftwist
