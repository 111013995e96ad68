#pragma once

#include <cstdint>
#include <vector>

namespace halftwist {

/// How many more times a path crosses each of two seams one way than the other.
struct Winding {
  std::int16_t across = 0;  ///< To the right.
  std::int16_t down = 0;

  friend constexpr Winding operator+(Winding a, Winding b) {
    return {static_cast<std::int16_t>(a.across + b.across),
            static_cast<std::int16_t>(a.down + b.down)};
  }
  friend constexpr Winding operator-(Winding a, Winding b) {
    return {static_cast<std::int16_t>(a.across - b.across),
            static_cast<std::int16_t>(a.down - b.down)};
  }
  friend constexpr bool operator==(Winding, Winding) = default;
};

/// Union-find in which each link has the winding of a path from the child to its parent, as
/// ParityForest's has a bit. It joins by size and halves paths, and takes 8 bytes an item.
class WindingForest {
 public:
  /// Items 0 to count − 1, each in a group of its own. Time O(count).
  explicit WindingForest(int count) : links_(count) {}

  /// Makes an item a group of its own again. No item still in use may lead to it. Time O(1).
  void renew(int item) { links_[item] = {}; }

  /// Adds a step with that winding. Returns the winding of the loop that it closes, which is zero
  /// if it joins two groups. Amortised O(α(n)).
  Winding unite(int from, int to, Winding step);

 private:
  struct Link {
    int parent = -1;  ///< Minus its size at a root.
    Winding winding;
  };

  /// The way from an item to its root.
  Link find(int item);

  std::vector<Link> links_;
};

}  // namespace halftwist
