#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "halftwist/figures/polyform/cells.h"
#include "halftwist/player/figure.h"
#include "halftwist/polyform/game.h"

namespace halftwist::polyform {

/// In the order of the choices of `search` and `mode`.
enum class Sought : std::uint8_t { All, One };
enum class Mode : std::uint8_t { Play, Board, Pieces };

/// Read it as a Goal only if goal_of() is 0.
inline constexpr Key<Goal> kGoal{"goal"};
inline constexpr Key<Board> kBoard{"board"};
inline constexpr Key<std::vector<Piece>> kPieces{"pieces"};
inline constexpr Key<Apart> kApart{"apart"};
inline constexpr Key<std::string> kPlaced{"placed"};
inline constexpr Key<Sought> kSearch{"search"};
inline constexpr Key<int> kLimit{"limit"};
inline constexpr Key<int> kHand{"hand"};
inline constexpr Key<std::string> kTurns{"turns"};
inline constexpr Key<std::vector<int>> kPicked{"picked"};
inline constexpr Key<Mode> kMode{"mode"};
inline constexpr Key<int> kPalette{"palette"};

extern const std::array<Param, 16> kTilingSchema;
extern const std::array<Preset, 19> kTilingPresets;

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

}  // namespace halftwist::polyform
