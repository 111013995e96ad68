#pragma once

#include <array>

#include "halftwist/floor/blind/folded_map.h"
#include "halftwist/floor/frame.h"

namespace halftwist {

/// A guess at where the room's walls are. A wall feels like furniture, but bumps that all lie just
/// beyond the furthest floor on one side of the map are likely to be one.
class Walls {
 public:
  /// Takes in the sightings that are new since the last call, on the same map. Time O(1) each.
  void update(const FoldedMap& map);

  /// The bumps in line with a name that lies beyond all known floor, or else 0.
  int bumps_beside(Vector name) const;

  /// Whether the floor seems to end on this side or the opposite one, and so cannot repeat there.
  bool closes(Side side) const;

  /// Whether a name seems to be part of a wall.
  bool covers(Vector name) const { return bumps_beside(name) >= kConvincing; }

 private:
  static constexpr int kConvincing = 2;

  struct Edge {
    int furthest_floor = 0;
    int bumps_beyond = 0;
  };

  std::array<Edge, 4> edges_;
  std::size_t seen_ = 0;
};

}  // namespace halftwist
