#pragma once

#include "halftwist/figures/polyform/cells.h"
#include "halftwist/player/figure.h"
#include "halftwist/polyform/game.h"

namespace halftwist::polyform {

extern const std::array<Param, 15> kTilingSchema;
extern const std::array<Preset, 17> kTilingPresets;

/// The puzzle that the parameters describe. An error names the parameter at fault.
Pausable<Result<Game>> game_of(const Params& params);

/// The letter of the pentomino that the bars' marks should make, or 0 for any other goal.
char goal_of(const Params& params);

/// Whether the puzzle is of a kind that can be changed by pointing.
bool is_editable(const Params& params);

/// How a piece lies in the tray. A turn that its type does not allow counts as none.
Turn turn_of(const Params& params, const Puzzle& puzzle, int piece);
/// The value of `turns` in which one piece lies differently.
std::string with_turn(const Params& params, const Puzzle& puzzle, int piece, Turn turn);

/// The slots in `picked`.
std::vector<int> picked_slots(const Params& params);

}  // namespace halftwist::polyform
