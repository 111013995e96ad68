#pragma once

#include <optional>
#include <string>

#include "halftwist/figures/floor/drive/game.h"
#include "halftwist/figures/floor/room/look.h"

// What the drive figure says.
namespace halftwist::drive {

/// A step as it is seen from outside. `keys` says whether the arrow keys drive.
Caption driving_caption(const Floor& floor, const Journey& journey, int step, bool keys, Look look);
/// For a mirrored robot that is seen from outside and from inside at once.
Caption two_views_caption();

/// What the game has to say at a step, if anything: the task, a hint, a verdict or the win.
std::optional<Caption> game_caption(const Game& game, const Floor& floor, int step, bool secret);

/// The two ends of the score panel: the goal, and the moves against the par.
std::string goal_words(const Game& game, const Journey& journey, int step);
std::string score_words(const Game& game, int step, bool secret);

/// Refuses a move of the game.
Error without_a_goal(const Request& request);

/// On the scrubber.
std::string win_words(const Game& game);

}  // namespace halftwist::drive
