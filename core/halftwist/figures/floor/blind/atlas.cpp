#include "halftwist/figures/floor/blind/atlas.h"

#include <algorithm>
#include <cstdlib>

namespace halftwist::blind {
namespace {

/// Hermite's form reduces rows first, which would unwind a strip with a slanting shift into a row.
Vector reduce_columns_first(const Lattice& lattice, Vector v) {
  constexpr SquareSymmetry kSwap = kFlipFallingDiagonal;
  return kSwap(lattice.turned(kSwap).reduce(kSwap(v)));
}

}  // namespace

Atlas::Atlas(const Floor& floor, Frame start) {
  const SquareSymmetry to_plane = start.symmetry().inverse();
  const Vector dock{floor.room.start.row, floor.room.start.col};
  include(to_plane(-dock));
  include(to_plane(Vector{floor.size().rows - 1, floor.size().cols - 1} - dock));
  room_ = {least_, most_ - least_ + Vector{1, 1}};
  least_ = most_ = {};
}

Pausable<Atlas> Atlas::lay_out(const Floor& floor, const Replay& replay) {
  Atlas atlas(floor, replay.journey().pose(0).frame);
  PauseCounter pauses(10'000);
  for (int command = 0; command <= replay.journey().steps(); ++command) {
    atlas.include(replay.standing(command).position);
    co_await pauses.turn();
  }
  for (const Replay::Era& era : replay.eras()) {
    for (const Sighting& sighting : era.map.sightings()) {
      if (sighting.ground != Ground::Floor) continue;
      atlas.include(atlas.to_home(era.map.group(), sighting.at)(sighting.at));
      co_await pauses.turn();
    }
  }
  atlas.least_ = atlas.least_ - Vector{1, 1};
  atlas.most_ = atlas.most_ + Vector{1, 1};
  co_return atlas;
}

Vector Atlas::point_for_cell(const PlaneGroup& group) const {
  // Centres fix where the cells are. Without them, one can begin where the room does.
  const bool fixed = std::ranges::count(group.representatives(), kHalfTurn, &Motion::turn) > 0;
  return 2 * room_.corner - Vector{1, 1} + (fixed ? room_.extent : Vector{});
}

int Atlas::widest() const {
  return std::max({36, 5 * room_.extent.row, 5 * room_.extent.col});
}

void Atlas::include(Vector position) {
  least_ = {std::min(least_.row, position.row), std::min(least_.col, position.col)};
  most_ = {std::max(most_.row, position.row), std::max(most_.col, position.col)};
}

Motion Atlas::to_home(const PlaneGroup& group, Vector position) const {
  const Home home = home_of_ != nullptr ? home_of_(group) : room_;
  std::optional<std::pair<int, Vector>> nearest;  // Rooms away, and where from the corner.
  SquareSymmetry turn;
  const auto consider = [&](SquareSymmetry by, Vector v) {
    const int rooms =
        std::abs(floor_div(v.row, home.extent.row)) + std::abs(floor_div(v.col, home.extent.col));
    if (nearest && *nearest <= std::pair(rooms, v)) return;
    nearest = {rooms, v};
    turn = by;
  };
  for (const Motion& motion : group.representatives()) {
    const Vector image = motion(position) - home.corner;
    consider(motion.turn, group.shifts().reduce(image));
    if (group.shifts().slants()) consider(motion.turn, reduce_columns_first(group.shifts(), image));
  }
  return {turn, home.corner + nearest->second - turn(position)};
}

Atlas::Square Atlas::square(const FoldedMap& map, int command, Vector position) const {
  const int place = map.find(position);
  if (place == FoldedMap::kNowhere) return {};
  Square square{.dock = place == FoldedMap::kDock, .to_home = to_home(map.group(), position)};
  const FoldedMap::Place& here = map.places()[place];
  if (here.sighting.ground != Ground::Unknown && here.sighting.step <= command) {
    square.sighting = &here.sighting;
    square.ground = here.sighting.ground;
  } else {
    square.frontier = here.in_reach <= command;
  }
  return square;
}

}  // namespace halftwist::blind
