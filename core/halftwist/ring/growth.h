#pragma once

#include <vector>

#include "halftwist/ring/forest.h"

namespace halftwist::ring {

/// Counts the elements of a game's group by the length of their shortest word, a slice at a time.
/// It is a breadth-first search from the blank ring, and holds every element that it counts.
class Growth {
 public:
  Growth(Game game, int radius);

  /// Tries every move from at most `positions` more elements. True once the count is complete.
  bool advance(int positions);

  bool is_complete() const { return complete_ == counts_.size(); }
  /// The elements found at each distance from 0 to the radius.
  const std::vector<int>& counts() const { return counts_; }
  /// How many of the counts are final.
  int complete() const { return complete_; }

 private:
  struct Seen {
    Position key;
  };

  Game game_;
  Forest forest_;
  Catalogue<Seen> seen_;  ///< In order of distance, so it is the queue too.
  std::uint32_t next_ = 0;
  std::uint32_t sphere_end_ = 1;
  std::vector<int> counts_;
  int complete_ = 1;
};

}  // namespace halftwist::ring
