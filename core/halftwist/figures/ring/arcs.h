#pragma once

#include <vector>

#include "halftwist/ring/element.h"
#include "halftwist/ring/ring.h"
#include "halftwist/scene/scene.h"

// Rings of numbered arcs. Angles are in laps, anticlockwise from the east.
namespace halftwist::ring {

/// For an argument that marks one arc by its number.
inline constexpr int kUnmarked = -1;

/// A leaf of a tree, as part of a ring. Its number is its label, and chooses its colour.
struct Arc {
  Interval span;
  int depth = 0;
  int number = 0;
};

std::vector<Arc> arcs_of(const Ring& ring);
/// The number of the arc that holds a place, among arcs that go once round in order.
int number_at(const std::vector<Arc>& arcs, double place);
Paint paint_of(int number);

struct Annulus {
  Point centre;
  float inner = 0;
  float outer = 0;

  /// `across` is 0 on the inner edge and 1 on the outer.
  Point at(double place, float across = 0.5F) const;
  /// From 0 to 1.
  double place_of(Point p) const;
  std::vector<Point> outline(Interval span) const;
  Rect bounds() const { return Rect::around(centre, 2 * outer, 2 * outer); }
};

/// A move, part of the way through.
struct Turn {
  Move move = Move::E1;
  float share = 0;
};

/// Shows its number if there is room.
void draw_arc(Scene& scene, const Annulus& band, Interval span, Paint paint, int number);

/// The arcs as `turn` has carried them. Where one is marked, the others fade.
void draw_arcs(Scene& scene, const Annulus& band, const std::vector<Arc>& arcs, Turn turn = {},
               int marked = kUnmarked);

/// The gaps between the quadrants, which a turn carries too.
void draw_gaps(Scene& scene, const Annulus& band, Turn turn = {});

/// The opacity of the arc with that number.
float emphasis(int number, int marked);

}  // namespace halftwist::ring
