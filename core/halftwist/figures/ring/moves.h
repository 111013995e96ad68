#pragma once

#include <string>

#include "halftwist/player/figure.h"
#include "halftwist/ring/move.h"

// How moves are named, keyed and listed.
namespace halftwist::ring {

inline constexpr Key<Game> kGame{"game"};

inline constexpr float kWordHeight = 26;

/// "III".
std::string_view numeral(int quadrant);
/// "expand I clockwise", "swap I and IV".
std::string description(Move move);
/// 1 to 8 expand. D, W, A and S swap across the east, north, west and south.
std::string_view key_of(Move move);
void bind_moves(Scene& scene, Game game);

/// Sets `param` to the first `step` moves of `word` and then those typed, and glides through them.
Result<Edit> extended(Key<Word> param, Word word, int step, std::string_view typed, Game game);

/// A word in a row that scrolls to keep the present move in sight. Moves after the first `own` are
/// the solver's.
void draw_word(Scene& scene, Rect area, const Word& word, int own, const View& view);

}  // namespace halftwist::ring
