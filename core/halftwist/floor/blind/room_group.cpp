#include "halftwist/floor/blind/room_group.h"

#include "halftwist/floor/unrolling.h"

namespace halftwist {

PlaneGroup group_of(const Surface& surface) {
  PlaneGroup group;
  const Block map{{}, surface.size()};
  for (const Side side : kSides) {
    // Across a shifted seam, the two ends of an edge touch different copies.
    for (const int place : {0, map.length(side) - 1}) {
      const Field field = map.along(side, place);
      if (const std::optional<Crossing> crossing = surface.across(field, side)) {
        group.learn(motion_across(field, *crossing));
      }
    }
  }
  return group;
}

PlaneGroup group_of(const Floor& floor) {
  // Each field is laid on the plane once. Any other way to it ends in a copy, and so is a symmetry.
  PlaneGroup group;
  const Size size = floor.size();
  std::vector<Motion> laid(size.area());
  std::vector<int> seen(size.area());
  seen[size.index(floor.room.start)] = 1;
  for (const Field field : floor.reachable()) {
    for (const Side side : kSides) {
      const std::optional<Crossing> crossing = floor.passage(field, side);
      if (!crossing) continue;
      const Motion beyond = laid[size.index(field)] * motion_across(field, *crossing);
      const int to = size.index(crossing->to);
      if (seen[to] == 0) laid[to] = beyond;
      seen[to] = 1;
      group.learn(beyond * laid[to].inverse());
    }
  }
  return group;
}

}  // namespace halftwist
