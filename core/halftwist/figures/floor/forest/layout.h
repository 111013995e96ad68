#pragma once

#include <vector>

#include "halftwist/scene/geometry.h"

namespace halftwist {

/// Where the nodes of a forest stand: roots along the top, each leaf in a column of its own, and
/// each parent over the middle of its leaves. Crowded leaves are staggered, and then shrink.
struct ForestLayout {
  static constexpr float kLargestRadius = 12;

  std::vector<Point> centres;
  float radius = kLargestRadius;

  /// A root is its own parent. Trees, and a node's subtrees, stand in the order of their lowest
  /// nodes, so a join moves as little as it can. Time O(nodes × depth).
  ForestLayout(const std::vector<int>& parents, Rect area);
};

}  // namespace halftwist
