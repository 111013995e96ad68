#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "halftwist/figures/panels.h"
#include "halftwist/figures/ring/moves.h"
#include "halftwist/player/schema.h"
#include "halftwist/ring/levels.h"

// The parameters of the figure `ring`, and what they mean.
namespace halftwist::ring {

inline constexpr Part kLevelControl = control_part("level", "Level");

/// In the order of the choices of `reveal`.
enum class Reveal : std::uint8_t { Solution, Hint };

inline constexpr Key<std::string> kLevel{"level"};
inline constexpr Key<Ring> kStart{"start"};
inline constexpr Key<std::optional<Ring>> kTarget{"target"};
inline constexpr Key<Word> kMoves{"moves"};
inline constexpr Key<Reveal> kReveal{"reveal"};

extern const std::array<Param, 6> kPuzzleSchema;

Puzzle puzzle_of(const Params& params);

bool has_levels_start(const Params& params);

/// The level that `level` names, unless `start` or `target` has made the puzzle another.
std::optional<Level> level_in_play(const Params& params);

/// "Ringiana, level 7", or only the game's name if no level is in play.
std::string puzzle_title(const Params& params, bool of_level);

/// Asks for the action `game`.
Control game_control(const Params& params);

/// Lists the game's levels, each with its par, and asks for the action `level`.
Control level_control(const Params& params);

}  // namespace halftwist::ring
