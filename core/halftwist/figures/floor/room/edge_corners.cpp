#include "halftwist/figures/floor/room/edge_corners.h"

#include <algorithm>
#include <array>

#include "halftwist/base/text.h"
#include "halftwist/figures/common/seam.h"
#include "halftwist/figures/floor/room/edge_text.h"

namespace halftwist {
namespace {

constexpr float kDialRadius = 10;

/// For the corner before each side, a letter from P. Corners that are one point share theirs.
std::array<char, 4> point_letters(const Surface& surface) {
  std::array<char, 4> points{0, 1, 2, 3};
  for (const Seam& seam : surface.seams()) {
    // Beyond a shift, a corner meets the middle of an edge.
    if (seam.shift % surface.size().rows != 0) continue;
    for (const int end : {0, 1}) {
      const char one = points[number(turned(seam.from.side, end))];
      const char other = points[number(turned(seam.to.side, seam.flips ? end : 1 - end))];
      std::ranges::replace(points, one, other);
    }
  }
  char next = 'P';
  for (const char point : points) {
    if (point < 'P') std::ranges::replace(points, point, next++);
  }
  return points;
}

/// As much of it is amber as there is of a turn. A full turn is nothing to remark on.
void draw_dial(Scene& scene, Point at, Gluing::Corner corner, char letter) {
  scene.circle(at, kDialRadius, Role::Linen);
  if (corner.angle() < 4) {
    std::vector<Point> slice = arc(at, kDialRadius, kPi / 2, (1 - corner.angle()) * kPi / 2);
    slice.push_back(at);
    scene.polygon(std::move(slice), Role::Highlight);
  }
  const bool misfits = !corner.unrolls();
  scene.circle(at, kDialRadius, misfits && corner.angle() == 4 ? Role::Highlight : Paint{},
               misfits ? Stroke{Role::Alarm, 2.5F, 3} : Stroke{Role::Muted, 1});
  scene.label(at, text(letter), kNoteText.in(Role::OnHue).bolded().centred());
}

}  // namespace

float reach_inside(Rect map, Size size) {
  return std::min(map.width / size.cols / 3, 8.0F);
}

void add_corners(Scene& scene, const View& view, Rect map, const Surface& surface, int first_id,
                 bool lettered) {
  constexpr float kTarget = 22;
  const std::array<char, 4> letters = point_letters(surface);
  for (const Side side : kSides) {
    if (!view.hovering(first_id + number(side))) continue;
    for (const Side other : kSides) {
      if (letters[number(other)] != letters[number(side)]) continue;
      scene.line(corner_before(map, side), corner_before(map, other), {Role::Highlight, 2.5F, 5});
      scene.circle(corner_before(map, other), kDialRadius + 3, {}, {Role::Highlight, 3});
    }
  }
  for (const Side side : kSides) {
    const Gluing::Corner corner = surface.gluing().corner_after(turned(side, -1));
    if (!lettered && !is_marked(corner)) continue;
    const Point at = corner_before(map, side);
    const char letter = letters[number(side)];
    const Point outward = direction(side) + direction(turned(side, -1));
    const Point middle = at + (kTarget / 2 - reach_inside(map, surface.size())) * outward;
    scene.add({.id = first_id + number(side),
               .area = Rect::around(middle, kTarget, kTarget).intersection(scene.bounds()),
               .label = [corner, letter](const Hit&) { return corner_label(corner, letter); }});
    if (lettered) draw_dial(scene, at, corner, letter);
  }
}

}  // namespace halftwist
