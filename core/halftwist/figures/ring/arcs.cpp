#include "halftwist/figures/ring/arcs.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/text.h"

namespace halftwist::ring {
namespace {

constexpr float kLap = 2 * kPi;

/// A part of the ring that a turn carries as one, and where it has got to.
struct Carried {
  Interval from;
  Interval now;
  Annulus band;
};

std::vector<Carried> carried_parts(const Annulus& band, Turn turn) {
  std::vector<Carried> parts;
  for (const Piece& piece : pieces_of(turn.move)) {
    const Interval from = interval_at(piece.from);
    const Interval to = interval_at(piece.to);
    double shift = to.start - from.start;
    shift -= std::floor(shift + 0.5);  // The short way round.
    Carried part{
        from, {from.start + turn.share * shift, mix(from.length, to.length, turn.share)}, band};
    if (is_swap(turn.move) && shift != 0) {
      // The two quadrants make way for each other, one outside and one inside.
      const float giving = 0.52F * ease(6 * std::min(turn.share, 1 - turn.share));
      if (shift > 0) part.band.inner = mix(band.inner, band.outer, giving);
      if (shift < 0) part.band.outer = mix(band.outer, band.inner, giving);
    }
    parts.push_back(part);
  }
  return parts;
}

void draw_gap(Scene& scene, const Annulus& band, double place, float width) {
  scene.line(band.at(place, 0), band.at(place, 1), {Role::Paper, width});
}

}  // namespace

std::vector<Arc> arcs_of(const Ring& ring) {
  std::vector<Arc> arcs;
  for (const Leaf leaf : leaves(ring)) {
    const double start = arcs.empty() ? 0 : arcs.back().span.end();
    arcs.push_back({{start, std::ldexp(1.0, -leaf.depth)}, leaf.depth, leaf.colour});
  }
  return arcs;
}

int number_at(const std::vector<Arc>& arcs, double place) {
  for (const Arc& one : arcs) {
    if (place < one.span.end()) return one.number;
  }
  return arcs.back().number;
}

Paint paint_of(int number) {
  // When the hues run out they come round again, paler.
  return blend(hue(number), Role::Line, number / kHues % 2 == 0 ? 0 : 0.3F);
}

float emphasis(int number, int marked) {
  return marked == kUnmarked || marked == number ? 1 : 0.3F;
}

Point Annulus::at(double place, float across) const {
  return polar(centre, mix(inner, outer, across), kLap * place);
}

double Annulus::place_of(Point p) const {
  const double place = std::atan2(centre.y - p.y, p.x - centre.x) / kLap;
  return place - std::floor(place);
}

std::vector<Point> Annulus::outline(Interval span) const {
  std::vector<Point> corners = arc(centre, outer, kLap * span.start, kLap * span.end());
  for (const Point p : arc(centre, inner, kLap * span.end(), kLap * span.start)) {
    corners.push_back(p);
  }
  return corners;
}

void draw_arc(Scene& scene, const Annulus& band, Interval span, Paint paint, int number) {
  // A polygon must not touch itself, so the whole ring keeps a hair's gap.
  span.length = std::min(span.length, 0.999);
  const float room = kLap * span.length * mix(band.inner, band.outer, 0.6F);
  if (room < 0.1F) return;
  scene.polygon(band.outline(span), paint, {Role::Paper, std::min(room / 6, 1.0F)});

  const std::string digits = text(number);
  for (const TextSize size : {TextSize::Body, TextSize::Tiny}) {
    const TextStyle style{Role::OnHue, size, Align::Centre, true};
    const float needed = std::max(text_width(digits, style), 0.8F * style.em());
    if (std::min(room, band.outer - band.inner) < needed + (size == TextSize::Body ? 8 : 0))
      continue;
    scene.label(band.at(span.start + span.length / 2), digits, style);
    return;
  }
}

void draw_arcs(Scene& scene, const Annulus& band, const std::vector<Arc>& arcs, Turn turn,
               int marked) {
  const std::vector<Carried> parts =
      turn.share > 0 ? carried_parts(band, turn) : std::vector<Carried>{{{}, {}, band}};
  for (const Carried& part : parts) {
    const double scale = part.now.length / part.from.length;
    for (const Arc& one : arcs) {
      const double start = std::max(one.span.start, part.from.start);
      const double end = std::min(one.span.end(), part.from.end());
      const auto fade = scene.faded(emphasis(one.number, marked));
      draw_arc(scene, part.band,
               {part.now.start + scale * (start - part.from.start), scale * (end - start)},
               paint_of(one.number), one.number);
    }
  }
}

void draw_gaps(Scene& scene, const Annulus& band, Turn turn) {
  constexpr float kGap = 5;
  const auto is_corner = [](double place) { return 4 * place == std::floor(4 * place); };
  const std::vector<Carried> parts = carried_parts(band, turn);
  const std::vector<Carried> arrived = carried_parts(band, {turn.move, 1});
  for (int i = 0; i < parts.size(); ++i) {
    // A gap opens where a quadrant splits, and closes where two merge.
    const float open =
        mix(is_corner(parts[i].from.start), is_corner(arrived[i].now.start), turn.share);
    if (open > 0) draw_gap(scene, parts[i].band, parts[i].now.start, kGap * open);
  }
}

}  // namespace halftwist::ring
