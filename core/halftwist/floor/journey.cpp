#include "halftwist/floor/journey.h"

namespace halftwist {

Journey::Journey(const Floor& floor, Frame start, std::vector<Command> commands)
    : size_(floor.size()),
      now_{floor.room.start, start},
      commands_(std::move(commands)),
      first_visits_(size_.area()) {
  reserve(steps());
  const int dock = size_.index(floor.room.start);
  first_visits_[dock] = {0, start};
  moments_.push_back({dock, 0, 1, start});
  for (const Command command : commands_) record(floor, command);
}

void Journey::obey(const Floor& floor, Command command) {
  commands_.push_back(command);
  record(floor, command);
}

void Journey::reserve(int steps) {
  commands_.reserve(steps);
  moments_.reserve(steps + 1);
}

// On the plane the robot never turns, so it faces as it did at the start.
Motion Journey::copy(int step) const {
  const Pose start = pose(0);
  const Pose now = pose(step);
  const SquareSymmetry facing = start.frame.symmetry();
  const SquareSymmetry turn = facing * now.frame.symmetry().inverse();
  const Vector place = Vector{start.field.row, start.field.col} + facing(travelled(step));
  return {turn, place - turn({now.field.row, now.field.col})};
}

void Journey::record(const Floor& floor, Command command) {
  const std::optional<Pose> next = floor.move(now_, command);
  now_ = next.value_or(now_);
  Moment moment = moments_.back();
  moment.field = size_.index(now_.field);
  moment.frame = now_.frame;
  if (next) {
    moment.travelled = moment.travelled + offset(command);
  } else {
    ++moment.bumps;
  }
  if (first_visits_[moment.field].step == kNever) {
    first_visits_[moment.field] = {static_cast<int>(moments_.size()), now_.frame};
    ++moment.cleaned;
  }
  moments_.push_back(moment);
}

}  // namespace halftwist
