#include "halftwist/floor/double_cover.h"

namespace halftwist {

DoubleCover::DoubleCover(const Floor& floor)
    : floor_(floor), pairs_{{floor.room.start}}, distances_(2 * floor.room.tiles.size(), kUnseen) {
  distances_[slot(floor.room.start, false)] = 0;
  pairs_.reserve(distances_.size());
  for (int next = 0; next < static_cast<int>(pairs_.size()); ++next) {
    const Pair from = pairs_[next];
    for (const Side side : kSides) {
      const std::optional<Crossing> crossing = floor.passage(from.field, side);
      if (!crossing) continue;
      const bool mirrored = from.mirrored != crossing->flips;
      if (distance(crossing->to, mirrored)) continue;
      if (!distance(crossing->to, !mirrored)) ++fields_;
      if (crossing->to == floor.room.start) home_mirrored_ = static_cast<int>(pairs_.size());
      distances_[slot(crossing->to, mirrored)] = from.distance + 1;
      pairs_.push_back({crossing->to, mirrored, from.distance + 1, next, side});
    }
  }
}

std::vector<Command> DoubleCover::mirroring_loop(Frame start) const {
  std::vector<Side> backwards;
  for (int index = home_mirrored_; index > 0; index = pairs_[index].parent) {
    backwards.push_back(pairs_[index].exit);
  }
  std::vector<Command> commands;
  Pose pose{floor_.room.start, start};
  for (auto side = backwards.rbegin(); side != backwards.rend(); ++side) {
    commands.push_back(pose.frame.command_for(*side));
    pose = *floor_.move(pose, commands.back());
  }
  return commands;
}

}  // namespace halftwist
