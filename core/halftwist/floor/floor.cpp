#include "halftwist/floor/floor.h"

namespace halftwist {

Result<Floor> Floor::parse(std::string_view room, const Gluing& gluing) {
  Result<Room> parsed = parse_room(room, gluing);
  if (!parsed) return parsed.error();
  Result<Surface> surface = Surface::under(*parsed, gluing);
  if (!surface) return surface.error();
  return Floor{*std::move(parsed), *std::move(surface)};
}

std::optional<Crossing> Floor::passage(Field field, Side side) const {
  const std::optional<Crossing> crossing = surface.across(field, side);
  return crossing && room.is_floor(crossing->to) ? crossing : std::nullopt;
}

std::optional<Pose> Floor::move(Pose pose, Command command) const {
  const std::optional<Crossing> crossing = passage(pose.field, pose.frame.side_of(command));
  if (!crossing) return std::nullopt;
  return Pose{crossing->to, crossing->carry(pose.frame)};
}

std::vector<Field> Floor::reachable() const {
  std::vector<Field> found{room.start};
  std::vector<bool> seen(size().area());
  seen[size().index(room.start)] = true;
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const Side side : kSides) {
      const std::optional<Crossing> crossing = passage(found[next], side);
      if (!crossing || seen[size().index(crossing->to)]) continue;
      seen[size().index(crossing->to)] = true;
      found.push_back(crossing->to);
    }
  }
  return found;
}

}  // namespace halftwist
