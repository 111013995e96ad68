#pragma once

#include <vector>

#include "halftwist/floor/floor.h"

namespace halftwist {

/// The simulator: a robot obeys a list of commands, and any step of the way can be looked up.
/// Step 0 is the start, and step i is after i commands. A refused move is a bump, and the robot
/// goes on. Making one takes time and space O(commands + area); each look-up is O(1).
class Journey {
 public:
  static constexpr int kNever = 0x7FFFFFFF;

  Journey(const Floor& floor, Frame start, std::vector<Command> commands);

  /// Goes on with one more command, on the same floor. Amortised O(1).
  void obey(const Floor& floor, Command command);
  /// Makes room for that many steps in all.
  void reserve(int steps);

  int steps() const { return static_cast<int>(commands_.size()); }
  const std::vector<Command>& commands() const { return commands_; }

  /// The command that led to a step from 1 on, and whether it was refused.
  Command command(int step) const { return commands_[step - 1]; }
  bool bumped(int step) const { return bumps(step) > bumps(step - 1); }

  Pose pose(int step) const { return {size_.field(moments_[step].field), moments_[step].frame}; }
  /// The sum of the moves that were not refused, in the robot's own directions.
  Vector travelled(int step) const { return moments_[step].travelled; }
  /// On a floor that unrolls: the motion that takes the map to the copy of it that the robot has
  /// come to, having started in the map itself.
  Motion copy(int step) const;
  int bumps(int step) const { return moments_[step].bumps; }
  /// How many different fields the robot has stood on.
  int cleaned(int step) const { return moments_[step].cleaned; }

  /// The first step at which the robot stands on a field, or kNever.
  int first_visit(Field field) const { return first_visits_[size_.index(field)].step; }
  /// The frame that it has then.
  Frame first_frame(Field field) const { return first_visits_[size_.index(field)].frame; }

 private:
  struct Moment {
    int field;
    int bumps;
    int cleaned;
    Frame frame;
    Vector travelled;
  };

  struct Visit {
    int step = kNever;
    Frame frame;
  };

  void record(const Floor& floor, Command command);

  Size size_;
  Pose now_;
  std::vector<Command> commands_;
  std::vector<Moment> moments_;
  std::vector<Visit> first_visits_;
};

}  // namespace halftwist
