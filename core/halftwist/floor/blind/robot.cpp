#include "halftwist/floor/blind/robot.h"

namespace halftwist {

BlindRobot::BlindRobot(Sensors& sensors)
    : sensors_(sensors), first_reading_(sensors.read_dock().value_or(Frame{})) {
  map_.record({position_, Ground::Floor}, clashes_);
}

BlindRobot::BlindRobot(Sensors& sensors, Explorer& explorer) : BlindRobot(sensors) {
  explorer_ = &explorer;
}

bool BlindRobot::move(Command command) {
  const Vector from = position_;
  if (const std::optional<Motion> symmetry = feel(command))
    map_ = map_.folded(group_with(*symmetry), clashes_).finish();
  return position_ != from;
}

BlindRobot::Status BlindRobot::status() const {
  if (!clashes_.empty()) return Status::Contradiction;
  return map_.frontier_count() == 0 ? Status::Stopped : Status::Exploring;
}

std::optional<Motion> BlindRobot::feel(Command command) {
  const Vector ahead = position_ + offset(command);
  const bool moved = sensors_.drive(command);
  ++(moved ? moves_ : bumps_);
  const Sighting sighting{ahead, moved ? Ground::Floor : Ground::Blocked, commands()};
  map_.record(sighting, clashes_);
  if (!moved) return std::nullopt;
  position_ = ahead;

  const std::optional<Frame> reading = sensors_.read_dock();
  if (!reading) {
    if (map_.find(position_) == FoldedMap::kDock)
      clashes_.push_back({map_.sightings()[0], sighting});
    return std::nullopt;
  }
  // A direction at the start matches the one that now points through the same side of the dock.
  const Motion symmetry{reading->symmetry().inverse() * first_reading_.symmetry(), position_};
  if (map_.group().contains(symmetry)) return std::nullopt;
  if (group_with(symmetry).contains(symmetry)) return symmetry;
  overtaxed_ = true;
  return std::nullopt;
}

PlaneGroup BlindRobot::group_with(const Motion& symmetry) const {
  PlaneGroup group = map_.group();
  group.learn(symmetry);
  return group;
}

}  // namespace halftwist
