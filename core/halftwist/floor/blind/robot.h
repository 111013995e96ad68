#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "halftwist/floor/blind/explorer.h"
#include "halftwist/floor/blind/folded_map.h"
#include "halftwist/floor/blind/sensors.h"

namespace halftwist {

/// A robot that cleans a floor it cannot see. It counts its moves to get a position on a plane, and
/// each time that it finds the dock somewhere new on that plane, it has found a symmetry to fold
/// its map by. It stops when the map has no frontier.
///
/// With an arrow on the dock, on any gluing of a rectangle, it has then stood on every field that
/// it can reach, and its group is complete: the known floor is closed under steps, so every copy of
/// the dock within reach folds onto one that it has read.
class BlindRobot {
 public:
  enum class Status : std::uint8_t { Exploring, Stopped, Contradiction };

  /// What an observer is told. This one ignores it all.
  struct Unobserved {
    /// It is back on the dock, and has folded its map by a symmetry that was new to it.
    void learnt(const Motion& /*symmetry*/, const FoldedMap& /*map_before*/) {}
    /// It has given a command, and drawn its conclusions.
    void commanded(Command /*command*/, const BlindRobot& /*robot*/) {}
  };

  /// The robot must be on the dock. The sensors and the explorer must outlive it.
  BlindRobot(Sensors& sensors, Explorer& explorer);

  /// Explores to the end. A round dock can fold the map wrongly, and then nothing proves that there
  /// is an end, so it also gives up, still exploring, once it has given `patience` commands.
  template <class Observer>
  Pausable<Status> explore(int patience, Observer& observer) {
    PauseCounter pauses(200);
    while (status() == Status::Exploring && commands() < patience) {
      const std::vector<Command> plan = co_await explorer_.plan(map_, position_);
      for (const Command command : plan) {
        const Vector from = position_;
        const std::optional<Motion> symmetry = obey(command);
        if (symmetry) {
          FoldedMap folded = co_await map_.folded(group_with(*symmetry), clashes_);
          observer.learnt(*symmetry, std::exchange(map_, std::move(folded)));
        }
        observer.commanded(command, *this);
        co_await pauses.turn();
        if (position_ == from || symmetry || !clashes_.empty()) break;
      }
    }
    co_return status();
  }

  /// The same, without a pause.
  template <class Observer = Unobserved>
  void run(int patience, Observer&& observer = {}) {
    explore(patience, observer).finish();
  }

  Status status() const;
  const FoldedMap& map() const { return map_; }
  /// Counted from the start in its own directions, with `v` as +row and `>` as +column.
  Vector position() const { return position_; }
  int moves() const { return moves_; }
  int bumps() const { return bumps_; }
  int commands() const { return moves_ + bumps_; }

  /// After a contradiction, the fields that disagree: floor against furniture or, if both are
  /// floor, the dock against a field with no dock on it.
  const std::vector<Clash>& clashes() const { return clashes_; }

 private:
  /// Tries a command, and returns the symmetry that it reveals, if that is new.
  std::optional<Motion> obey(Command command);
  PlaneGroup group_with(const Motion& symmetry) const;

  Sensors& sensors_;
  Explorer& explorer_;
  Frame first_reading_;
  FoldedMap map_;
  Vector position_;
  std::vector<Clash> clashes_;
  int moves_ = 0;
  int bumps_ = 0;
};

}  // namespace halftwist
