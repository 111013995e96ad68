#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "halftwist/floor/room.h"
#include "halftwist/floor/surface.h"

namespace halftwist {

/// Where a robot is, and which way round.
struct Pose {
  Field field;
  Frame frame;

  friend constexpr bool operator==(Pose, Pose) = default;
};

/// A room laid on a surface of its size: the world that a robot drives in.
struct Floor {
  Room room;
  Surface surface;

  /// For any gluing but the box.
  static Floor glue(const Room& room, const Gluing& gluing) { return {room, {gluing, room.size}}; }
  /// Reads a room as parse_room does, and lays it on any gluing.
  static Result<Floor> parse(std::string_view room, const Gluing& gluing);

  Size size() const { return room.size; }

  /// The way through a side, unless a wall or furniture is there. Time O(1).
  std::optional<Crossing> passage(Field field, Side side) const;

  /// Where a command takes a robot, unless it bumps. Time O(1).
  std::optional<Pose> move(Pose pose, Command command) const;

  /// The fields that can be reached from the start, nearest first. Time O(area).
  std::vector<Field> reachable() const;
};

}  // namespace halftwist
