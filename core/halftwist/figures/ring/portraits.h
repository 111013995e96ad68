#pragma once

#include "halftwist/figures/panels.h"
#include "halftwist/figures/ring/arcs.h"
#include "halftwist/player/figure.h"

namespace halftwist::ring {

inline constexpr Part kTreesPanel = panel_part("trees", "Pair of trees", 40);
inline constexpr Part kGraphPanel = panel_part("graph", "Graph", 30);
inline constexpr Part kRingPanel = panel_part("ring", "Action on the ring", 30);

/// Three pictures of one element: its pair of trees, its graph and its action on the ring. The
/// pieces are numbered from 1, and pointing at one in any picture marks it in all three.
/// The graph of `other`, if there is one, is dashed. `turn` carries the ring on from the element.
void draw_portraits(Scene& scene, Panels panels, const Element& element, const Element* other,
                    Turn turn, const View& view);

}  // namespace halftwist::ring
