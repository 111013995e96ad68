#include "halftwist/floor/survey.h"

#include "halftwist/floor/blind/flaw.h"

namespace halftwist {

Trial walk_trial(Random random) {
  return {Floor::glue(random_room(random, {1, 3}, {9, 12}), kMobius), {}};
}

Trial small_trial(Random random, const Gluing& gluing) {
  return {Floor::glue(random_room(random, {3, 3}, {8, 9}), gluing),
          {kSides[random.below(4)], random.below(2) == 1}};
}

bool crosses_seam(const Floor& floor) {
  for (const Field field : floor.reachable()) {
    for (const Side side : kSides) {
      const std::optional<Crossing> crossing = floor.passage(field, side);
      if (crossing && crossing->seam) return true;
    }
  }
  return false;
}

Outing send_out(const Trial& trial, Dock dock, Explorer::Kind explorer) {
  Simulation sensors(trial.floor, trial.frame, dock);
  const std::unique_ptr<Explorer> guide = Explorer::make(explorer);
  BlindRobot robot(sensors, *guide);
  robot.run(patience_for(trial.floor));
  // An F cannot mislead it: see BlindRobot.
  const bool misled = dock == Dock::Round && robot.status() == BlindRobot::Status::Stopped &&
                      find_flaw(robot.map(), trial.floor, trial.frame).finish().has_value();
  return {robot.status(),
          static_cast<int>(trial.floor.reachable().size()),
          robot.map().floor_count(),
          robot.moves(),
          robot.bumps(),
          misled};
}

}  // namespace halftwist
