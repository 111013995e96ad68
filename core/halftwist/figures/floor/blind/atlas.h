#pragma once

#include "halftwist/figures/floor/blind/replay.h"

namespace halftwist::blind {

/// The robot's plane, laid out for a reader. Any point of an orbit would do for the robot, but here
/// each is shown where the true room has it, so that the folded map comes to look like the room.
class Atlas {
 public:
  /// What the robot knows of one position at one moment.
  struct Square {
    Ground ground = Ground::Unknown;
    bool frontier = false;
    bool dock = false;
    Motion to_home;  ///< The identity, unless this is a copy.
    const Sighting* sighting = nullptr;

    bool copy() const { return to_home != Motion{}; }
  };

  static Pausable<Atlas> lay_out(const Floor& floor, const Replay& replay);

  /// The member of the group that takes a position to where its orbit is shown. Time O(1).
  Motion to_home(const PlaneGroup& group, Vector position) const;
  Square square(const FoldedMap& map, int command, Vector position) const;

  /// The corners of all that the run ever touches, and of the arrows of what it learns.
  Vector least() const { return least_; }
  Vector most() const { return most_; }

 private:
  Atlas(const Floor& floor, Frame start);

  void include(Vector position);

  Vector corner_;  ///< Of the true room.
  Vector extent_;
  Vector least_;
  Vector most_;
};

}  // namespace halftwist::blind
