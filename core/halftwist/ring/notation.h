#pragma once

#include <string>
#include <string_view>

#include "halftwist/math/result.h"
#include "halftwist/ring/ring.h"

// The notation of the games' blog. White space and commas do not count, nor does letter case.
namespace halftwist::ring {

inline constexpr int kMostBrackets = 1000;
inline constexpr int kMostMoves = 1000;

/// Four trees, such as `(01)223`. Halves of one colour are merged.
Result<Ring> parse_ring(std::string_view typed);

/// `e6248`, `e5s2s3` or `e16 e25`: a letter lasts until the next. `Id` is no move at all.
Result<Word> parse_word(std::string_view typed, Game game = Game::Ringiana);

/// `e5`.
std::string to_text(Move move);
/// `e58s23`, and nothing for the empty word.
std::string to_text(const Word& word);

}  // namespace halftwist::ring
