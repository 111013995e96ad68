// The part of PlaneView that shows the map being folded by a new symmetry.
#include <algorithm>
#include <cmath>

#include "halftwist/figures/floor/blind/plane_view.h"

namespace halftwist::blind {
namespace {

/// A tile on its way round the centre of a turn. It stays upright, and shrinks to clear the others.
Rect swung(Point from, Point to, SquareSymmetry turn, float side, float share) {
  const Point middle = mix(from, to, 0.5F);
  const Point pivot = turn == kHalfTurn ? middle : middle + turned(to - middle, turn);
  const float quarters = turn == kHalfTurn ? 2 : turn == kQuarterTurn ? 1 : -1;
  const Point way = polar({}, 1, -kPi / 2 * quarters * ease(share));
  const Point arm = from - pivot;
  side *= std::max(std::abs(way.x), std::abs(way.y));
  return Rect::around(pivot + way.x * arm + way.y * perpendicular(arm), side, side);
}

/// A tile that slides along a line, and then turns over it like a card.
Rect turned_over(Point from, Point to, SquareSymmetry flip, float side, float slid, float flipped) {
  const Point along = mix(to - from, turned(to - from, flip), 0.5F);
  const auto width = [&](int kept) { return side * (kept == 1 ? 1 : std::abs(1 - 2 * flipped)); };
  return Rect::around(from + slid * along + flipped * (to - from - along), width(flip.m11),
                      width(flip.m00));
}

}  // namespace

void PlaneView::draw_folding(Scene& scene) const {
  const float t = view_.progress;
  const float gone = misfolds() ? std::min(std::min(t, 1 - t) / 0.35F, 1.0F) : t / kLanded;
  const float unfolded = 1 - phase(gone, 0, 0.15F);
  const float folded = misfolds() ? 0 : phase(t, kLanded, 1);
  {
    const auto fade = scene.faded(1 - folded);
    draw_radius(scene, moment_.era - 1);
  }
  {
    const auto fade = scene.faded(unfolded);
    draw_map(scene, moment_.era - 1, false, true);
  }
  if (folded == 0) {
    draw_pieces(scene, gone);
    if (misfolds() && gone == 1) draw_overlaps(scene);
    return;
  }
  draw_map(scene, moment_.era, true, false);
  const auto fade = scene.faded(folded);
  draw_radius(scene, moment_.era);
  draw_map(scene, moment_.era, false, true);
}

/// The old map on its way to the new.
void PlaneView::draw_pieces(Scene& scene, float share) const {
  const PlaneGroup& group = replay_.map(moment_).group();
  const bool only_slides = group.representatives().size() == 1;
  const float slid = only_slides ? ease(share) : phase(share, 0, 0.55F);
  const float flipped = phase(share, 0.55F, 1);
  const float lift = std::min(1.0F, 6 * std::min(share, misfolds() ? 1 : 1 - share));
  const float side = grid_.tile({}).width;
  for (const bool moving : {false, true}) {
    const auto fade = scene.faded(moving ? 1 - 0.2F * lift : 1);
    for (int index = 0; index < grid_.size.area(); ++index) {
      const Vector position = position_of(grid_.size.field(index));
      Atlas::Square piece = square(moment_.era - 1, position);
      const Motion motion = atlas_.to_home(group, position);
      if (piece.ground == Ground::Unknown || piece.copy() || moving != (motion != Motion{}))
        continue;

      const Point from = centre(position);
      const Point to = centre(motion(position));
      const Rect tile = motion.turn == kIdentity || motion.turn.reflects()
                            ? turned_over(from, to, motion.turn, side, slid, flipped)
                            : swung(from, to, motion.turn, side, share);
      if (moving) scene.box(tile.inset(-1), grid_.tile_radius(), {}, {{Role::Seam, lift}, 1.5F});
      piece.dock = square(moment_.era, position).dock;
      draw_square(scene, tile, piece, flipped < 0.5F ? motion.turn.inverse() : kIdentity);
    }
  }
}

}  // namespace halftwist::blind
