#pragma once

#include <algorithm>
#include <vector>

namespace halftwist::polyform {

/// Treats a sorted vector as a set, which for short lists is both smaller and quicker than
/// std::set. Returns whether the item was new. Time O(size).
template <class Item>
bool insert_sorted(std::vector<Item>& items, const Item& item) {
  const auto place = std::lower_bound(items.begin(), items.end(), item);
  if (place != items.end() && *place == item) return false;
  items.insert(place, item);
  return true;
}

}  // namespace halftwist::polyform
