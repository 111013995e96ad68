#pragma once

#include <array>
#include <vector>

#include "halftwist/math/square_symmetry.h"

namespace halftwist {

/// A number for some of the points of an endless plane. It is a hash table of square tiles, and not
/// of points, since a robot asks about near points together. Look-ups take expected time O(1).
class PlaneIndex {
 public:
  static constexpr int kNothing = -1;

  PlaneIndex() : slots_(16) {}

  int find(Vector point) const;
  /// A new point holds kNothing. The reference lasts until the next call.
  int& operator[](Vector point);

 private:
  static constexpr int kTileSide = 8;  ///< A power of two.
  using Tile = std::array<int, kTileSide * kTileSide>;

  struct Slot {
    Vector corner;
    int tile = kNothing;
  };

  static Vector corner_of(Vector point);
  static int place_in_tile(Vector point);
  int slot_of(Vector corner) const;
  void double_slots();

  std::vector<Slot> slots_;  ///< At most half full.
  std::vector<Tile> tiles_;
};

}  // namespace halftwist
