#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace halftwist {

/// What became of a claim that two items are, or are not, mirrored relative to each other.
enum class Outcome : std::uint8_t {
  Joined,       ///< They were in different groups, which are now one.
  Agrees,       ///< The forest knew it already.
  Contradicts,  ///< The forest knew the opposite: the claim closes a loop of odd parity.
};

/// The two habits that keep trees shallow. The answers are the same without them.
struct ForestTricks {
  bool compress = true;  ///< A find points everything that it passes at the root.
  bool by_size = true;   ///< A join hangs the smaller tree under the larger.
};

/// Hears of each change to a forest, just after it. An observer derives from this and hides the
/// methods that it cares for.
struct ForestObserver {
  /// The root `child` now hangs under `root`, by a link with that bit.
  void joined(int /*child*/, int /*root*/, bool /*bit*/) {}
  /// `item` now points straight at `root`, by a link with the parity of its old path.
  void compressed(int /*item*/, int /*root*/, bool /*bit*/) {}
};

/// Union-find in which each link has a bit, set if the child is mirrored relative to its parent.
/// It takes one int an item. "Amortised O(α(n))" below assumes both tricks (Tarjan, 1975).
class ParityForest {
 public:
  /// An item's group, and whether the item is mirrored relative to the root that names it.
  struct Place {
    int root = 0;
    bool parity = false;

    friend constexpr bool operator==(Place, Place) = default;
  };

  /// Items 0 to count − 1, each in a group of its own, for 0 ≤ count < 2^30. Time O(count).
  explicit ParityForest(int count = 0, ForestTricks tricks = {})
      : links_(count, kAlone), tricks_(tricks) {}

  /// Starts again with that many items, keeping the memory. Time O(count).
  void reset(int count) { links_.assign(count, kAlone); }

  /// Adds items, each in a group of its own, until there are that many. Amortised O(1) an item.
  void grow(int count) { links_.resize(count, kAlone); }

  int count() const { return static_cast<int>(links_.size()); }

  /// The arrays as they stand. A root is its own parent, with bit 0. Time O(1).
  bool is_root(int item) const { return links_[item] < 0; }
  int parent(int item) const { return is_root(item) ? item : links_[item] >> 1; }
  bool bit(int item) const { return !is_root(item) && (links_[item] & 1) != 0; }

  /// The number of items in the group of `root`, which must be a root. Time O(1).
  int size(int root) const { return -links_[root]; }

  /// The answer of find, with no change to the forest. Time O(depth).
  Place locate(int item) const {
    int parity = 0;
    for (; !is_root(item); item = links_[item] >> 1) parity ^= links_[item];
    return {item, (parity & 1) != 0};
  }

  /// Amortised O(α(n)).
  template <class Observer = ForestObserver>
  Place find(int item, Observer&& observer = {}) {
    const Place place = locate(item);
    bool parity = place.parity;
    while (tricks_.compress && parent(item) != place.root) {
      const int old_link = std::exchange(links_[item], link(place.root, parity));
      observer.compressed(item, place.root, parity);
      parity ^= (old_link & 1) != 0;
      item = old_link >> 1;
    }
    return place;
  }

  /// Claims that b is mirrored relative to a, or that it is not. A contradiction joins nothing.
  /// Unless b's tree is the larger, it goes under a's. Amortised O(α(n)).
  template <class Observer = ForestObserver>
  Outcome unite(int a, int b, bool mirrored, Observer&& observer = {}) {
    Place upper = find(a, observer);
    Place lower = find(b, observer);
    const bool between_roots = (upper.parity != lower.parity) != mirrored;
    if (upper.root == lower.root) return between_roots ? Outcome::Contradicts : Outcome::Agrees;

    if (tricks_.by_size && size(upper.root) < size(lower.root)) std::swap(upper, lower);
    links_[upper.root] -= size(lower.root);
    links_[lower.root] = link(upper.root, between_roots);
    observer.joined(lower.root, upper.root, between_roots);
    return Outcome::Joined;
  }

 private:
  static constexpr int kAlone = -1;
  static constexpr int link(int parent, bool bit) { return 2 * parent + (bit ? 1 : 0); }

  std::vector<int> links_;  ///< Minus its size at a root; elsewhere 2 × parent + bit.
  ForestTricks tricks_;
};

}  // namespace halftwist
