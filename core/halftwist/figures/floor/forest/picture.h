#pragma once

#include "halftwist/figures/floor/forest/moment.h"
#include "halftwist/figures/panels.h"

// How the panels share the picture: as one replay, as two side by side, or as a question.
namespace halftwist::forest {

inline constexpr Part kFloor = panel_part("floor", "The floor", 150);
inline constexpr Part kKey = thin_part("key", "The floor’s key", 20);
inline constexpr Part kTrees = panel_part("trees", "The forest", 160);
inline constexpr Part kArrays = thin_part("arrays", "The arrays", 78);

struct Picture {
  Scene& scene;
  const View& view;
  const Params& params;

  void draw_replay(Panels panels, const ForestReplay& replay) const;
  /// The two must take the same steps.
  void draw_comparison(Panels panels, const ForestReplay& left, const ForestReplay& right) const;
  void draw_question(const Panels& panels, const ForestReplay& replay) const;

 private:
  /// The item under the pointer, on the floor or in any forest.
  std::optional<int> pointed_item(const Moment& moment) const;
  /// With its key. Returns where a new node comes from, which is `otherwise` if there is no floor.
  Point draw_floor_panels(Panels floor, const Moment& moment, Point otherwise) const;
};

}  // namespace halftwist::forest
