#pragma once

#include <algorithm>
#include <cstdint>

#include "halftwist/floor/blind/sensors.h"
#include "halftwist/floor/floor.h"

namespace halftwist {

/// An arrow dock carries an F. A round dock looks the same however the robot stands on it.
enum class Dock : std::uint8_t { Arrow, Round };

/// How many commands a robot deserves on a floor: far more than any has been seen to need, unless
/// a round dock has misled it.
inline int patience_for(const Floor& floor) {
  return std::min(10'000 + 1'000 * floor.size().area(), 4'000'000);
}

/// Sensors that answer from a floor, whose start is the dock. The floor must outlive them.
class Simulation final : public Sensors {
 public:
  Simulation(const Floor& floor, Frame start, Dock dock)
      : floor_(floor), pose_{floor.room.start, start}, dock_(dock) {}

  bool drive(Command command) override {
    const std::optional<Pose> next = floor_.move(pose_, command);
    pose_ = next.value_or(pose_);
    return next.has_value();
  }

  std::optional<Frame> read_dock() const override {
    if (pose_.field != floor_.room.start) return std::nullopt;
    return dock_ == Dock::Arrow ? pose_.frame : Frame{};
  }

 private:
  const Floor& floor_;
  Pose pose_;
  Dock dock_;
};

}  // namespace halftwist
