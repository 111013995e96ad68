#include "halftwist/floor/walk.h"

#include <algorithm>

namespace halftwist {

std::optional<int> Walk::first_wrong() const {
  const auto wrong = std::mismatch(commands.begin(), commands.end(), map_commands.begin()).first;
  if (wrong == commands.end()) return std::nullopt;
  return static_cast<int>(wrong - commands.begin()) + 1;
}

Walk depth_first_walk(const Floor& floor, Frame start, const SideOrder& order) {
  Walk walk;
  Pose pose{floor.room.start, start};
  std::vector<bool> seen(floor.size().area());
  std::vector<Side> way_home;

  const auto leads_somewhere_new = [&](Side side) {
    const std::optional<Crossing> crossing = floor.passage(pose.field, side);
    return crossing && !seen[floor.size().index(crossing->to)];
  };
  const auto go_through = [&](Side side) {
    const Crossing crossing = *floor.passage(pose.field, side);
    walk.commands.push_back(pose.frame.command_for(side));
    walk.map_commands.push_back(Frame{}.command_for(side));
    pose = {crossing.to, crossing.carry(pose.frame)};
    return crossing.entry;
  };

  while (true) {
    seen[floor.size().index(pose.field)] = true;
    const auto onward = std::find_if(order.begin(), order.end(), leads_somewhere_new);
    if (onward != order.end()) {
      way_home.push_back(go_through(*onward));
    } else if (!way_home.empty()) {
      go_through(way_home.back());
      way_home.pop_back();
    } else {
      return walk;
    }
  }
}

}  // namespace halftwist
