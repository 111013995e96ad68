#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "halftwist/base/pausable.h"
#include "halftwist/floor/blind/flaw.h"
#include "halftwist/floor/blind/robot.h"
#include "halftwist/floor/blind/simulation.h"
#include "halftwist/floor/journey.h"

namespace halftwist::blind {

/// The blind robot's whole run, as it told its observer. The timeline has a step for each command,
/// and one more for each fold. Looking up a step takes time O(folds).
class Replay {
 public:
  /// The time from one fold to the next.
  struct Era {
    Motion symmetry;  ///< What began it,
    int command = 0;  ///< and after how many commands.
    FoldedMap map;    ///< As it was at the end. Each sighting says when it came.
  };

  /// How things stood after a command, and after any fold that came of it.
  struct Standing {
    Vector position;  ///< As counted, less any whole shifts that would take it out of sight.
    int mapped = 1;
    int radius = 0;
    bool on_hunch = false;
    bool brought_back = false;  ///< A shift has just been taken off the position.
  };

  /// A step of the timeline.
  struct Moment {
    int command = 0;  ///< How many have been given.
    int era = 0;
    bool returns = false;  ///< The command has just shown the robot the next era's symmetry.
    bool folds = false;    ///< The era begins with this step.
    BlindRobot::Status status = BlindRobot::Status::Exploring;
  };

  static Pausable<Replay> record(const Floor& floor, Frame start, Dock dock, Explorer::Kind kind);

  int steps() const { return journey().steps() + static_cast<int>(eras_.size()) - 1; }
  Moment moment(int step) const;
  int step_of_fold(int era) const { return eras_[era].command + era; }

  const std::vector<Era>& eras() const { return eras_; }
  const FoldedMap& map(const Moment& moment) const { return eras_[moment.era].map; }
  const Standing& standing(int command) const { return standings_[command]; }
  int mapped(const Moment& moment) const;
  const std::vector<Clash>& clashes() const { return clashes_; }

  /// Whether its map foretells what every string of commands would do. Nothing while it explores.
  std::optional<bool> right(const Moment& moment) const;
  /// If it stopped with a wrong map, what would show that.
  const std::optional<Flaw>& flaw() const { return flaw_; }

  /// What really happened.
  const Journey& journey() const { return *journey_; }
  const Explorer& explorer() const { return *explorer_; }
  Dock dock() const { return dock_; }
  int reachable() const { return reachable_; }

 private:
  struct Recorder;

  Replay(Dock dock, Explorer::Kind kind)
      : dock_(dock),
        explorer_(Explorer::make(kind)),
        eras_(1),
        standings_{{.radius = explorer_->radius()}} {}

  void keep_in_sight(Vector middle);

  Dock dock_;
  std::unique_ptr<Explorer> explorer_;
  std::vector<Era> eras_;
  std::vector<Standing> standings_;
  std::vector<Clash> clashes_;
  std::optional<Flaw> flaw_;
  BlindRobot::Status ending_ = BlindRobot::Status::Exploring;
  std::optional<Journey> journey_;
  int reachable_ = 0;
};

}  // namespace halftwist::blind
