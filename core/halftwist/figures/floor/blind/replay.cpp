#include "halftwist/figures/floor/blind/replay.h"

#include <cstdlib>

#include "halftwist/figures/floor/room/journey_report.h"

namespace halftwist::blind {
namespace {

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
    commands.push_back(command);
    replay.standings_.push_back({robot.position(), robot.map().floor_count(),
                                 replay.explorer().radius(), replay.explorer().on_hunch()});
  }

  Replay& replay;
  std::vector<Command> commands;
};

Pausable<Replay> Replay::record(const Floor& floor, Frame start, Dock dock, Explorer::Kind kind) {
  Replay replay(dock, kind);
  Simulation sensors(floor, start, dock);
  BlindRobot robot(sensors, *replay.explorer_);
  Recorder recorder{replay};
  replay.ending_ = co_await robot.explore(patience_for(floor), recorder);
  co_await kPause;
  replay.eras_.back().map = robot.map();
  replay.clashes_ = robot.clashes();
  co_await kPause;
  if (replay.ending_ == BlindRobot::Status::Stopped) {
    replay.flaw_ = co_await find_flaw(robot.map(), floor, start);
  }
  replay.reachable_ = static_cast<int>(floor.reachable().size());
  replay.journey_ = co_await record_journey(floor, start, std::move(recorder.commands));

  // A contradiction is between two positions as they were counted, so those must stay apart.
  const Vector middle{floor.size().rows / 2 - floor.room.start.row,
                      floor.size().cols / 2 - floor.room.start.col};
  if (replay.clashes_.empty()) replay.keep_in_sight(start.symmetry().inverse()(middle));
  co_return std::move(replay);
}

/// A robot that knows a shift may well go round and round, and so count its way far off the page.
void Replay::keep_in_sight(Vector middle) {
  constexpr int kLeastGain = 5;
  Vector taken_off;
  std::size_t era = 0;
  for (int command = 1; command < standings_.size(); ++command) {
    Standing& standing = standings_[command];
    const bool returns = era + 1 < eras_.size() && eras_[era + 1].command == command;
    const Vector shown = standing.position - taken_off;
    const Vector nearer = middle + eras_[era].map.group().shifts().centre(shown - middle);
    standing.brought_back =
        !returns && !journey().bumped(command) &&
        steps_between(shown, middle) >= steps_between(nearer, middle) + kLeastGain;
    if (standing.brought_back) taken_off = standing.position - nearer;
    standing.position = standing.position - taken_off;
    if (returns) eras_[++era].symmetry.shift = standing.position;
  }
}

Replay::Moment Replay::moment(int step) const {
  const int last_era = static_cast<int>(eras_.size()) - 1;
  int era = 0;
  while (era < last_era && step_of_fold(era + 1) <= step) ++era;
  return {.command = step - era,
          .era = era,
          .returns = era < last_era && step + 1 == step_of_fold(era + 1),
          .folds = era > 0 && step == step_of_fold(era),
          .status = step == steps() ? ending_ : BlindRobot::Status::Exploring};
}

std::optional<bool> Replay::right(const Moment& moment) const {
  if (moment.status == BlindRobot::Status::Exploring) return std::nullopt;
  return moment.status == BlindRobot::Status::Stopped && !flaw_;
}

int Replay::mapped(const Moment& moment) const {
  return moment.returns ? map(moment).floor_count() : standing(moment.command).mapped;
}

}  // namespace halftwist::blind
