#pragma once

#include <array>
#include <optional>
#include <vector>

#include "halftwist/floor/floor.h"

namespace halftwist {

/// The order in which a walk tries the map's sides.
using SideOrder = std::array<Side, 4>;
inline constexpr SideOrder kUsualOrder{Side::Top, Side::Bottom, Side::Left, Side::Right};

/// One route over the floor, told in two ways.
struct Walk {
  std::vector<Command> commands;  ///< In the robot's own directions. These always work.
  std::vector<Command>
      map_commands;  ///< The sides that it leaves by, as if `^` meant "up the map".

  /// The first command, counted from 1, at which the two differ.
  std::optional<int> first_wrong() const;
};

/// Visits all N reachable fields depth first and comes home, in exactly 2(N − 1) commands.
/// Time O(area).
Walk depth_first_walk(const Floor& floor, Frame start = {}, const SideOrder& order = kUsualOrder);

}  // namespace halftwist
