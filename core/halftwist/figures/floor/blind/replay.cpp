#include "halftwist/figures/floor/blind/replay.h"

#include <algorithm>
#include <cstdlib>

#include "halftwist/figures/floor/room/journey_report.h"
#include "halftwist/floor/notation.h"
#include "halftwist/math/symmetry_elements.h"

namespace halftwist::blind {
namespace {

using Status = BlindRobot::Status;

/// The middle of the true room, on the robot's plane.
Vector middle_of(const Floor& floor, Frame start) {
  return start.symmetry().inverse()(Vector{floor.size().rows / 2 - floor.room.start.row,
                                           floor.size().cols / 2 - floor.room.start.col});
}

int steps_between(Vector a, Vector b) {
  return std::abs(a.row - b.row) + std::abs(a.col - b.col);
}

}  // namespace

struct Replay::Recorder {
  void learnt(const Motion& symmetry, FoldedMap map_before) {
    replay.eras_.back().map = std::move(map_before);
    replay.eras_.push_back({symmetry, static_cast<int>(commands.size()) + 1, FoldedMap()});
  }

  void commanded(Command command, const BlindRobot& robot) {
    while (turns < hunches.size() && hunches[turns] < robot.commands()) ++turns;
    commands.push_back(command);
    replay.standings_.push_back({robot.position(), robot.map().floor_count(), radius(),
                                 explorer != nullptr ? explorer->on_hunch() : turns % 2 == 1});
    if (robot.status() == Status::Stopped) {
      const int step = robot.commands() + static_cast<int>(replay.eras_.size()) - 1;
      replay.step_of_completion_ = std::min(replay.step_of_completion_, step);
    }
  }

  int radius() const { return replay.ranging_ ? replay.ranging_->radius() : 0; }

  Replay& replay;
  const Explorer* explorer;  ///< Or else it follows a script,
  const std::vector<int>& hunches;
  std::size_t turns = 0;  ///< and has passed so many of the ends of its hunches.
  std::vector<Command> commands;
};

Pausable<Replay> Replay::record(const Floor& floor, Frame start, Dock dock, Explorer::Kind kind) {
  return run(floor, start, dock, kind, {}, {});
}

Pausable<Replay> Replay::follow(const Floor& floor, Frame start, Dock dock, Script script,
                                std::optional<Vector> middle) {
  return run(floor, start, dock, {}, std::move(script), middle);
}

Pausable<Replay> Replay::run(const Floor& floor, Frame start, Dock dock,
                             std::optional<Explorer::Kind> kind, Script script,
                             std::optional<Vector> middle) {
  Replay replay(dock);
  Simulation sensors(floor, start, dock);
  std::unique_ptr<Explorer> explorer = kind ? Explorer::make(*kind) : nullptr;
  BlindRobot robot = explorer ? BlindRobot(sensors, *explorer) : BlindRobot(sensors);
  Recorder recorder{replay, explorer.get(), script.hunches};
  if (kind) {
    // A script has no radius, and must fit in a link.
    const bool scripted = kind == Explorer::Kind::Canny;
    if (!scripted) replay.ranging_ = std::move(explorer);
    replay.standings_[0].radius = recorder.radius();
    const int patience = patience_for(floor);
    co_await robot.explore(scripted ? std::min(patience, kMostCommands) : patience, recorder);
  } else {
    co_await robot.follow(script.commands, recorder);
    replay.unobeyed_ = static_cast<int>(script.commands.size()) - robot.commands();
  }
  co_await kPause;
  replay.eras_.back().map = robot.map();
  replay.clashes_ = robot.clashes();
  replay.overtaxed_ = robot.overtaxed();
  co_await kPause;
  if (replay.step_of_completion_ != Journey::kNever) {
    for (Era& era : replay.eras_) {
      if (era.map.frontier_count() == 0) era.flaw = co_await find_flaw(era.map, floor, start);
    }
  }
  replay.reachable_ = static_cast<int>(floor.reachable().size());
  replay.journey_ = co_await record_journey(floor, start, std::move(recorder.commands));

  // A contradiction is between two positions as they were counted, so those must stay apart.
  if (!replay.clashes_.empty()) co_return std::move(replay);
  if (!middle) middle = middle_of(floor, start);
  PauseCounter pauses(10'000);
  Vector taken_off;
  for (int command = 1, era = 0; command <= robot.commands(); ++command) {
    replay.keep_in_sight(command, era, *middle, taken_off);
    if (replay.ends(era, command))
      replay.eras_[++era].symmetry.shift = replay.standings_[command].position;
    co_await pauses.turn();
  }
  co_return std::move(replay);
}

/// A robot that knows a shift may well go round and round, and so count its way far off the page.
void Replay::keep_in_sight(int command, int era, Vector middle, Vector& taken_off) {
  constexpr int kLeastGain = 5;
  Standing& standing = standings_[command];
  const Vector shown = standing.position - taken_off;
  const Vector nearer = middle + near_origin(eras_[era].map.group().shifts(), shown - middle);
  standing.brought_back =
      !ends(era, command) && !journey().bumped(command) &&
      steps_between(shown, middle) >= steps_between(nearer, middle) + kLeastGain;
  if (standing.brought_back) taken_off = standing.position - nearer;
  standing.position = standing.position - taken_off;
}

Replay::Moment Replay::moment(int step) const {
  const int last_era = static_cast<int>(eras_.size()) - 1;
  int era = 0;
  while (era < last_era && step_of_fold(era + 1) <= step) ++era;
  const Status status = step == steps() && !clashes_.empty() ? Status::Contradiction
                        : step >= step_of_completion_        ? Status::Stopped
                                                             : Status::Exploring;
  return {.command = step - era,
          .era = era,
          .returns = era < last_era && step + 1 == step_of_fold(era + 1),
          .folds = era > 0 && step == step_of_fold(era),
          .status = status};
}

std::optional<bool> Replay::right(const Moment& moment) const {
  if (moment.status == Status::Exploring) return std::nullopt;
  return moment.status == Status::Stopped && !flaw(moment);
}

bool Replay::in_radius(int command, const PlaneGroup& group, Vector position) const {
  return !ranging_ || ranging_->within(standing(command).radius, group, position);
}

Script Replay::script() const {
  Script script{journey().commands()};
  for (int command = 0; command < journey().steps(); ++command) {
    if (standing(command + 1).on_hunch != standing(command).on_hunch)
      script.hunches.push_back(command);
  }
  return script;
}

int Replay::mapped(const Moment& moment) const {
  return moment.returns ? map(moment).floor_count() : standing(moment.command).mapped;
}

}  // namespace halftwist::blind
