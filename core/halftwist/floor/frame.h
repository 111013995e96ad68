#pragma once

#include <array>
#include <cstdint>

#include "halftwist/math/modular.h"
#include "halftwist/math/square_symmetry.h"

namespace halftwist {

/// A side of a field, as the map has it, numbered clockwise.
enum class Side : std::uint8_t { Top, Right, Bottom, Left };

/// A direction as the robot has it, numbered clockwise from its own front: `^ > v <`.
enum class Command : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array kSides{Side::Top, Side::Right, Side::Bottom, Side::Left};
inline constexpr std::array kCommands{Command::Up, Command::Right, Command::Down, Command::Left};

constexpr int number(Side side) {
  return static_cast<int>(side);
}
constexpr int number(Command command) {
  return static_cast<int>(command);
}

/// The side that many quarter turns clockwise.
constexpr Side turned(Side side, int quarters) {
  return kSides[floor_mod(number(side) + quarters, 4)];
}
constexpr Side opposite(Side side) {
  return turned(side, 2);
}
constexpr Command opposite(Command command) {
  return kCommands[(number(command) + 2) % 4];
}

/// One step through a side on the map, or one step as the robot counts it.
constexpr Vector offset(Side side) {
  constexpr std::array<Vector, 4> kOffsets{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  return kOffsets[number(side)];
}
constexpr Vector offset(Command command) {
  return offset(kSides[number(command)]);
}

/// How the robot stands on a field: the side that its `^` points through, and whether its
/// clockwise is the map's anticlockwise.
struct Frame {
  Side up = Side::Top;
  bool mirrored = false;

  /// The side through which a command takes the robot.
  constexpr Side side_of(Command command) const {
    return turned(up, mirrored ? -number(command) : number(command));
  }

  /// The command that takes the robot through a side.
  constexpr Command command_for(Side side) const {
    const int quarters = number(side) - number(up);
    return kCommands[floor_mod(mirrored ? -quarters : quarters, 4)];
  }

  /// Takes the robot's own vectors to the map's.
  constexpr SquareSymmetry symmetry() const {
    return SquareSymmetry::taking(offset(side_of(Command::Down)), offset(side_of(Command::Right)));
  }

  friend constexpr bool operator==(Frame, Frame) = default;
};

}  // namespace halftwist
