#pragma once

#include <string>

#include "halftwist/figures/ring/search.h"
#include "halftwist/player/figure.h"
#include "halftwist/ring/ring.h"

// What the ring figure says of its puzzle, its moves and its search.
namespace halftwist::ring {

/// Why a puzzle is impossible.
std::string explanation(const Obstacle& obstacle, Game game);

/// What the move with that number, from 1, does.
Caption caption_for(Move move, int number);

/// How far a search has come. It is `midway` if it began after some of the reader's own moves.
Caption caption_for(const Finding& finding, bool midway);

}  // namespace halftwist::ring
