#pragma once

#include <cstdint>
#include <optional>

#include "halftwist/base/pausable.h"
#include "halftwist/floor/journey.h"

namespace halftwist {

/// What a driver is asked to do.
enum class Goal : std::uint8_t {
  None,
  Mirrored,  ///< Stand on the start, mirrored from how the robot began.
  Clean,     ///< Stand on every field within reach.
};

/// The shortest way to clean is a travelling salesman's, so it is sought only up to this size.
inline constexpr int kMostFieldsCleanedExactly = 20;

/// The first step at which a journey has met a goal, if it does. `reachable` counts the fields
/// within reach. Time O(steps).
std::optional<int> step_won(Goal goal, const Journey& journey, int reachable);

/// Drives on until the goal is met, with the fewest commands that do it. Where there is no way, the
/// journey comes back as it was. The floor must outlive the work.
///
/// Mirrored takes time O(area). Clean takes at most O(N 2^N) for N fields within reach, and beyond
/// kMostFieldsCleanedExactly it only makes for the nearest dust each time, which may be longer.
Pausable<Journey> completed(Goal goal, const Floor& floor, Journey journey);

/// Whether the commands that completed() added, with that many fields still dusty, are known to be
/// the fewest. They are in any room if each cleans a field.
constexpr bool is_shortest(Goal goal, int commands, int reachable, int dusty) {
  return goal != Goal::Clean || reachable <= kMostFieldsCleanedExactly || commands == dusty;
}

}  // namespace halftwist
