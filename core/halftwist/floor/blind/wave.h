#pragma once

#include <optional>
#include <vector>

#include "halftwist/floor/blind/folded_map.h"
#include "halftwist/floor/frame.h"

namespace halftwist {

/// A breadth-first search over the known floor of a map, which goes only as far as it is asked to.
/// One wave serves many searches, so each costs only what it reaches.
class Wave {
 public:
  static constexpr int kNoLimit = 0x7FFFFFFF;

  /// Begins at a position on known floor. The map must not change during the search.
  void start(const FoldedMap& map, Vector position);

  /// The next nearest place on the frontier, if there is one within `limit`.
  std::optional<int> next_unknown(int limit = kNoLimit);
  /// Goes on until it reaches a place of known floor, and returns the way there.
  std::vector<Command> find_way_to(int place);

  /// For a place that the wave has reached: how many commands away it is, and which.
  int distance(int place) const { return visits_[place].distance; }
  std::vector<Command> route_to(int place) const;

 private:
  struct Visit {
    int search = 0;  ///< The last search to come here.
    int from = 0;
    int distance = 0;
  };

  const FoldedMap* map_ = nullptr;
  Vector origin_;
  int search_ = 0;
  std::vector<Visit> visits_;
  std::vector<int> queue_;
  std::size_t head_ = 0;
};

}  // namespace halftwist
