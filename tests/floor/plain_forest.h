#pragma once

#include <algorithm>
#include <vector>

#include "halftwist/floor/surface.h"
#include "halftwist/math/parity_forest.h"

namespace halftwist {

/// Union-find just as docs/union-find.md tells a student to do it.
struct PlainForest {
  ForestTricks tricks;
  std::vector<Field> laid;
  std::vector<int> parents;
  std::vector<int> sizes;
  int hops = 0;

  int find(int item) {
    if (parents[item] == item) return item;
    ++hops;
    const int root = find(parents[item]);
    if (tricks.compress) parents[item] = root;
    return root;
  }

  void lay(const Surface& surface, Field field) {
    const int item = static_cast<int>(laid.size());
    laid.push_back(field);
    parents.push_back(item);
    sizes.push_back(1);
    for (const Side side : {Side::Top, Side::Right, Side::Bottom, Side::Left}) {
      const std::optional<Crossing> crossing = surface.across(field, side);
      const auto neighbour = crossing ? std::ranges::find(laid, crossing->to) : laid.end();
      if (neighbour == laid.end()) continue;
      int upper = find(item);
      int lower = find(static_cast<int>(neighbour - laid.begin()));
      if (upper == lower) continue;
      if (tricks.by_size && sizes[lower] > sizes[upper]) std::swap(upper, lower);
      parents[lower] = upper;
      sizes[upper] += sizes[lower];
    }
  }
};

}  // namespace halftwist
