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

  /// The rectangle of the plane that a map is folded onto, as far as it can be.
  struct Home {
    Vector corner;
    Vector extent;
  };

  static Pausable<Atlas> lay_out(const Floor& floor, const Replay& replay);
  /// One that gives nothing of the true room away. It has no least() and most().
  explicit Atlas(Home (*home_of)(const PlaneGroup&)) : home_of_(home_of) {}

  /// The member of the group that takes a position to where its orbit is shown. Time O(1).
  Motion to_home(const PlaneGroup& group, Vector position) const;
  Square square(const FoldedMap& map, int command, Vector position) const;

  /// The corners of all that the run ever touches.
  Vector least() const { return least_; }
  Vector most() const { return most_; }
  /// The true room. It is empty in an atlas that gives nothing away.
  const Home& room() const { return room_; }
  /// In halves, a point of the true room that the cell of a group should hold.
  Vector point_for_cell(const PlaneGroup& group) const;
  /// The most squares to show along a side. Beyond that, a robot that strays has to be followed.
  int widest() const;

 private:
  Atlas(const Floor& floor, Frame start);

  void include(Vector position);

  Home room_;
  Home (*home_of_)(const PlaneGroup&) = nullptr;  ///< In place of the true room.
  Vector least_;
  Vector most_;
};

}  // namespace halftwist::blind
