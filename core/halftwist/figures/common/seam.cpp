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
constexpr Stroke kHinge{Role::Muted, 1, 4};
constexpr Stroke kSeam{Role::Seam, 2.5F};

/// Where a corner of a field lies.
Point place(Vector corner, Rect map, Size size) {
  return map.at(static_cast<float>(corner.col) / size.cols,
                static_cast<float>(corner.row) / size.rows);
}

/// Once they are moved `aside`, they need a shaft.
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

/// Glass in a violet frame, with pairs of glints.
void draw_mirror(Scene& scene, Point from, Point to) {
  const float long_way = length(to - from);
  const float half = std::clamp(long_way / 30, 2.0F, 3.25F);
  scene.line(from, to, {Role::Seam, 2 * half + 2});
  scene.line(from, to, {blend(Role::Seam, Role::Paper, 0.5F), 2 * half});
  const Point along = half * unit(to - from);
  const Point slant = 0.7F * (along + perpendicular(along));
  const int pairs = 1 + static_cast<int>(long_way / 70);
  for (int pair = 0; pair < pairs; ++pair) {
    const Point at = mix(from, to, (pair + 0.5F) / pairs);
    scene.line(at - along - slant, at - along + slant, {Role::Linen, 0.9F * half});
    scene.line(at + along - slant, at + along + slant, {Role::Linen, 0.45F * half});
  }
}

/// Solid, so that it is not taken for the arrowhead of a pair.
void draw_dart(Scene& scene, Point from, Point pivot) {
  const Point along = std::clamp(length(pivot - from) / 8, 3.0F, 7.0F) * unit(pivot - from);
  const Point across = 0.85F * perpendicular(along);
  const Point at = mix(from, pivot, 0.5F);
  scene.polygon({at + along, at - along + across, at - along - across}, Role::Seam);
}

/// A shift cuts the left and right sides in two, and each piece has its own partner.
void draw_shifted(Scene& scene, Rect map, float share, float inward) {
  for (const float right : {0, 1}) {
    const Point cut = map.at(right, right > 0 ? 1 - share : share);
    const Point aside{inward * (1 - 2 * right), 0};
    draw_edge(scene, cut, map.at(right, 0), EdgeKind::Glued, right > 0 ? 1 : 3, aside);
    draw_edge(scene, map.at(right, 1), cut, EdgeKind::Glued, right > 0 ? 3 : 1, aside);
    scene.line(cut - Point{6, 0}, cut + Point{6, 0}, kSeam);
  }
}

void draw_net_edges(Scene& scene, Rect map, const Surface& surface, Letters letters) {
  const auto draw = [&](Edge edge, Stroke stroke) {
    const auto [from, to] = surface.ends(edge);
    const std::array ends{place(from, map, surface.size()), place(to, map, surface.size())};
    scene.line(ends[0], ends[1], stroke);
    return mix(ends[0], ends[1], 0.5F);
  };
  for (const Edge hinge : surface.hinges()) draw(hinge, kHinge);
  const float out = letters == Letters::Outside ? 9 : -9;
  for (char letter = 'a'; const Seam& seam : surface.seams()) {
    for (const Edge edge : {seam.from, seam.to}) {
      scene.label(draw(edge, kSeam) + out * direction(edge.side), text(letter),
                  kNoteText.in(Role::Seam).bolded().centred());
    }
    ++letter;
  }
  for (const Vector corner : surface.cone_points()) {
    draw_cone_point(scene, place(corner, map, surface.size()));
  }
}

}  // namespace

void draw_edge(Scene& scene, Point from, Point to, EdgeKind kind, int heads, Point aside) {
  if (kind == EdgeKind::Mirror) return draw_mirror(scene, from, to);
  scene.line(from, to, kind == EdgeKind::Wall ? kWall : kSeam);
  if (kind == EdgeKind::Glued) draw_heads(scene, from, to, heads, aside);
  if (kind != EdgeKind::Fold) return;
  const Point pivot = mix(from, to, 0.5F);
  draw_dart(scene, from, pivot);
  draw_dart(scene, to, pivot);
  draw_cone_point(scene, pivot);
}

void draw_edges(Scene& scene, Rect map, const Surface& surface, Letters letters, float inward) {
  if (surface.net() != nullptr) return draw_net_edges(scene, map, surface, letters);
  const Gluing& gluing = surface.gluing();
  const auto draw = [&](Side side, bool clockwise, int heads) {
    Point from = corner_before(map, side);
    Point to = corner_before(map, turned(side, 1));
    if (!clockwise) std::swap(from, to);
    draw_edge(scene, from, to, gluing.kind(side), heads, -inward * direction(side));
  };
  for (const Side side : kSides) {
    if (!gluing.glues(side)) draw(side, true, 0);
  }
  const int rows = surface.size().rows;
  for (int heads = 0; const Seam& seam : gluing.seams) {
    if (seam.from == seam.to) continue;
    ++heads;
    if (const int shift = floor_mod(seam.shift, rows)) {
      draw_shifted(scene, map, static_cast<float>(shift) / rows, inward);
      continue;
    }
    draw(seam.from.side, true, heads);
    draw(seam.to.side, seam.flips, heads);
  }
  for (const Side side : kSides) {
    if (gluing.partner(side) == side) draw(side, true, 0);
  }
  for (const Side side : kSides) {
    if (is_marked(gluing.corner_after(side))) {
      draw_cone_point(scene, corner_before(map, turned(side, 1)));
    }
  }
}

void draw_edges(Scene& scene, Rect map, const Gluing& gluing) {
  draw_edges(scene, map, Surface(gluing, {1, 1}));
}

void draw_copy_edges(Scene& scene, Rect map, const Surface& surface) {
  if (std::ranges::find(kGluings, surface.gluing()) == kGluings.end()) {
    return draw_edges(scene, map, surface);
  }
  scene.box(map, 0, {}, {{Role::Seam, 0.5F}});
}

Point corner_before(Rect map, Side side) {
  return map.at(side == Side::Right || side == Side::Bottom, number(side) >= number(Side::Bottom));
}

bool is_marked(Gluing::Corner corner) {
  return corner.walled || corner.mirror ? !corner.unrolls() : corner.angle() != 4;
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
