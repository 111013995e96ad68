#include "halftwist/figures/floor/forest/layout.h"

#include <algorithm>
#include <cmath>

namespace halftwist {
namespace {

struct Slot {
  int depth = 0;
  int leaves = 0;  ///< Below it, or 1 for a leaf.
  bool is_parent = false;
  int first_column = -1;
  int columns_given = 0;  ///< To its children so far.
};

/// Gives each node its columns, and returns how many there are.
int assign_columns(const std::vector<int>& parents, std::vector<Slot>& slots) {
  const int count = static_cast<int>(parents.size());
  for (int node = 0; node < count; ++node) slots[parents[node]].is_parent |= parents[node] != node;
  for (int node = 0; node < count; ++node) {
    for (int above = node;; above = parents[above], ++slots[node].depth) {
      if (!slots[node].is_parent) ++slots[above].leaves;
      if (parents[above] == above) break;
    }
  }

  int columns = 0;
  for (int node = 0; node < count; ++node) {
    while (slots[node].first_column < 0) {
      // Place its highest ancestor that has no place yet.
      int top = node;
      while (parents[top] != top && slots[parents[top]].first_column < 0) top = parents[top];
      Slot& parent = slots[parents[top]];
      int& given = parents[top] == top ? columns : parent.columns_given;
      slots[top].first_column = std::max(parent.first_column, 0) + given;
      given += slots[top].leaves;
    }
  }
  return columns;
}

}  // namespace

ForestLayout::ForestLayout(const std::vector<int>& parents, Rect area) {
  constexpr float kWidestColumn = 46;
  constexpr float kNarrowestUnstaggered = 19;
  constexpr float kTallestLevel = 120;
  constexpr int kMostTiers = 4;
  constexpr int kDeepestShallow = 3;
  std::vector<Slot> slots(parents.size());
  const int columns = std::max(assign_columns(parents, slots), 1);
  int depth = 1;
  for (const Slot& slot : slots) depth = std::max(depth, slot.depth);

  const float pitch = std::min((area.width - kLargestRadius) / columns, kWidestColumn);
  const int tiers = std::min<int>(std::ceil(kNarrowestUnstaggered / pitch), kMostTiers);
  // A shallow forest's levels are full, so each needs room for all its tiers.
  const float radii_in_level = std::max(depth <= kDeepestShallow ? 2.0F * tiers : 0, 2.5F);
  radius = std::min(
      {kLargestRadius, 0.46F * pitch * tiers, area.height / (radii_in_level * depth + 2 * tiers)});
  radius = std::max(radius, 1.5F);
  const float level = std::min((area.height - 2 * radius * tiers) / depth, kTallestLevel);

  const float height = level * depth + 2 * radius * tiers;
  const Point origin = area.centre() + Point{-pitch * columns / 2, radius - height / 2};
  for (const Slot& slot : slots) {
    const int tier = slot.leaves > 1 ? 0 : slot.first_column % tiers;
    centres.push_back(origin + Point{pitch * (slot.first_column + 0.5F * slot.leaves),
                                     level * slot.depth + 2 * radius * tier});
  }
}

}  // namespace halftwist
