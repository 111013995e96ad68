#pragma once

#include <span>
#include <vector>

#include "halftwist/floor/blind/canny/guess.h"

namespace halftwist::canny {

/// Every room that fits all that the robot has sensed, on the six gluings of a rectangle, up to a
/// size that grows with what it has seen.
class Guesses {
 public:
  /// Drops those that the map has refuted since the last call. Time O(guesses) a sighting.
  void update(const FoldedMap& map);

  /// Takes in rooms of one more row or column, if the robot has seen enough floor to call for them
  /// or nothing smaller fits. Returns whether it did. The map must be that of the last update.
  bool grow(const FoldedMap& map);

  std::span<const Guess> all() const { return guesses_; }

 private:
  void add_rooms(Vector size, const FoldedMap& map);
  bool has_group(const Guess& guess) const;

  std::vector<Guess> guesses_;
  Vector largest_;
  Vector least_seen_;  ///< With the next, the corners of a box round the known floor.
  Vector most_seen_;
  int step_ = 0;  ///< Of the last sighting that they have been told.
  PlaneGroup group_;
  std::vector<Motion> generators_;
};

}  // namespace halftwist::canny
