#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "halftwist/base/pausable.h"
#include "halftwist/figures/floor/blind/script.h"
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
    Motion symmetry;           ///< What began it,
    int command = 0;           ///< and after how many commands.
    FoldedMap map;             ///< As it was at the end. Each sighting says when it came.
    std::optional<Flaw> flaw;  ///< If that map is complete and wrong, what would show it.
  };

  /// How things stood after a command, and after any fold that came of it.
  struct Standing {
    Vector position;  ///< As counted, less any whole shifts that would take it out of sight.
    int mapped = 1;
    int radius = 0;  ///< 0 if it has none.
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

  /// An explorer's run. That of `canny` is just what following its script() would give.
  static Pausable<Replay> record(const Floor& floor, Frame start, Dock dock, Explorer::Kind kind);
  /// The run of a robot that obeys a script to its end, or to a contradiction. One that strays is
  /// drawn nearer to `middle`, which by default is that of the true room.
  static Pausable<Replay> follow(const Floor& floor, Frame start, Dock dock, Script script,
                                 std::optional<Vector> middle = {});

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
  /// If its map is complete and wrong, what would show that.
  const std::optional<Flaw>& flaw(const Moment& moment) const { return eras_[moment.era].flaw; }
  /// The step at which its map came to have no frontier, or Journey::kNever.
  int step_of_completion() const { return step_of_completion_; }
  /// How many commands of its script a contradiction has left unobeyed.
  int unobeyed() const { return unobeyed_; }

  /// As BlindRobot::overtaxed().
  bool overtaxed() const { return overtaxed_; }

  /// Whether its explorer is willing to look there, after so many commands and under that group.
  bool in_radius(int command, const PlaneGroup& group, Vector position) const;
  Script script() const;

  /// What really happened.
  const Journey& journey() const { return *journey_; }
  Dock dock() const { return dock_; }
  int reachable() const { return reachable_; }

 private:
  struct Recorder;

  explicit Replay(Dock dock) : dock_(dock), eras_(1), standings_(1) {}

  static Pausable<Replay> run(const Floor& floor, Frame start, Dock dock,
                              std::optional<Explorer::Kind> kind, Script script,
                              std::optional<Vector> middle);
  /// Whether that command shows the robot the next era's symmetry.
  bool ends(int era, int command) const {
    return era + 1 < eras_.size() && eras_[era + 1].command == command;
  }
  void keep_in_sight(int command, int era, Vector middle, Vector& taken_off);

  Dock dock_;
  std::unique_ptr<Explorer> ranging_;  ///< The explorer, if it has a radius to show.
  std::vector<Era> eras_;
  std::vector<Standing> standings_;
  std::vector<Clash> clashes_;
  int step_of_completion_ = Journey::kNever;
  int unobeyed_ = 0;
  bool overtaxed_ = false;
  std::optional<Journey> journey_;
  int reachable_ = 0;
};

}  // namespace halftwist::blind
