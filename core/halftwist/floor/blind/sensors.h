#pragma once

#include <optional>

#include "halftwist/floor/frame.h"

namespace halftwist {

/// All that the blind robot has of the world.
class Sensors {
 public:
  virtual ~Sensors() = default;

  /// Tries to drive one field. False is a bump, and walls feel the same as furniture.
  virtual bool drive(Command command) = 0;

  /// Nothing off the dock. On it, how the robot stands relative to the mark painted there.
  virtual std::optional<Frame> read_dock() const = 0;
};

}  // namespace halftwist
