#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <span>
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
/// With an arrow on the dock, on any floor that unrolls, it has then stood on every field that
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

  /// The robot must be on the dock. The sensors must outlive it. It goes only where it is told to.
  explicit BlindRobot(Sensors& sensors);
  /// One that can also explore(). The explorer must outlive it too.
  BlindRobot(Sensors& sensors, Explorer& explorer);

  /// Tries a command, learns from it, and folds the map if it has shown a new symmetry. Returns
  /// whether it moved. Expected time O(1), or O(places) for a fold.
  bool move(Command command);

  /// The same for each command in turn. It goes on when its map is complete, but a contradiction
  /// ends it.
  template <class Observer>
  Pausable<Status> follow(std::span<const Command> commands, Observer& observer) {
    return obey(commands, observer, Until::Contradiction);
  }

  /// Explores to the end. A round dock can fold the map wrongly, and then nothing proves that there
  /// is an end, so it also gives up, still exploring, once it has given `patience` commands.
  template <class Observer>
  Pausable<Status> explore(int patience, Observer& observer) {
    assert(explorer_ != nullptr);
    while (status() == Status::Exploring && commands() < patience) {
      const std::vector<Command> plan = co_await explorer_->plan(map_, position_);
      co_await obey(plan, observer, Until::Surprise);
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

  /// Whether it has had to ignore a symmetry, met so far away that a Lattice cannot hold what
  /// follows from it. Its map is still true, but less folded than it might be.
  bool overtaxed() const { return overtaxed_; }

  /// After a contradiction, the fields that disagree: floor against furniture or, if both are
  /// floor, the dock against a field with no dock on it.
  const std::vector<Clash>& clashes() const { return clashes_; }

 private:
  /// What cuts a list of commands short. A surprise is a bump, a fold or a contradiction.
  enum class Until : std::uint8_t { Surprise, Contradiction };

  template <class Observer>
  Pausable<Status> obey(std::span<const Command> commands, Observer& observer, Until until) {
    for (const Command command : commands) {
      const Vector from = position_;
      const std::optional<Motion> symmetry = feel(command);
      if (symmetry) {
        FoldedMap folded = co_await map_.folded(group_with(*symmetry), clashes_);
        observer.learnt(*symmetry, std::exchange(map_, std::move(folded)));
      }
      observer.commanded(command, *this);
      co_await pauses_.turn();
      if (!clashes_.empty() || (until == Until::Surprise && (position_ == from || symmetry))) break;
    }
    co_return status();
  }

  /// Tries a command, and returns the symmetry that it reveals, if that is new.
  std::optional<Motion> feel(Command command);
  PlaneGroup group_with(const Motion& symmetry) const;

  Sensors& sensors_;
  Explorer* explorer_ = nullptr;
  Frame first_reading_;
  FoldedMap map_;
  Vector position_;
  std::vector<Clash> clashes_;
  int moves_ = 0;
  int bumps_ = 0;
  bool overtaxed_ = false;
  PauseCounter pauses_{200};
};

}  // namespace halftwist
