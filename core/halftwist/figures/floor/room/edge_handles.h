#pragma once

#include <optional>

#include "halftwist/figures/floor/room/flat_views.h"
#include "halftwist/floor/floor.h"
#include "halftwist/player/figure.h"

namespace halftwist {

/// The ids of the spots on a room's edges, each plus kEdgeSpotsEach × its panel. The first four are
/// for four sides each.
enum EdgeSpot {
  BandSpot = 2000,
  LetterSpot = BandSpot + 4,
  ArrowSpot = LetterSpot + 4,
  PointSpot = ArrowSpot + 4,
  ShiftSpot = PointSpot + 4,
  WordsSpot
};
inline constexpr int kEdgeSpotsEach = 20;

/// Lets a reader glue a room, with gestures that come to the actions of edge_edit.h.
/// Outside each edge is its letter, to tap or to drag, and for a glued edge a button to flip it.
class EdgeEditor {
 public:
  /// Lays out the room and the words about it, as a map or the share `plane` of the way to the
  /// tiled plane. The arguments must outlive this.
  EdgeEditor(const View& view, Rect area, const Floor& floor, const Annotations& annotations,
             float plane, int panel);

  /// It does not depend on the gluing, so a letter stays under the finger that taps it.
  const FlatLayout& layout() const { return layout_; }
  /// The edge that is being dragged. Nothing but other edges should then be in the cursor's way.
  std::optional<Side> carried() const;

  void draw(Scene& scene, bool must_unroll) const;

 private:
  bool editable() const { return has_any(view_.rights, Rights::Edit); }
  /// The middle of a button outside a side: at -1 its letter, at 0 its arrow, and at 1 the shift.
  Point button(Side side, int place) const;
  bool pointed_at(Side side) const;
  void draw_button(Scene& scene, Point at, bool lit, std::string_view face) const;
  void add_edge(Scene& scene, Side side) const;
  void add_arrow(Scene& scene, Side side) const;
  void add_shift(Scene& scene) const;
  /// Returns the gluing that letting go would make.
  Gluing draw_drag(Scene& scene, Side from, bool must_unroll) const;
  void draw_words(Scene& scene, const Gluing& shown) const;

  const View& view_;
  const Floor& floor_;
  const Gluing& gluing_;
  float numbers_;  ///< The room that coordinates take above the map and to its left.
  int base_;       ///< Is added to each id.
  Rect words_;
  FlatLayout layout_;
  Rect map_;
};

}  // namespace halftwist
