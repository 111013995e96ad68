#pragma once

#include "halftwist/player/figure.h"
#include "halftwist/player/params.h"
#include "halftwist/words/symmetry.h"

namespace halftwist::words {

inline constexpr Key<Word> kWord{"word"};

/// Draws a card for each class, with all its words if they fit, and otherwise with the least. If
/// the cards need pages, it shows the page of the chosen word. Taps set the parameter `word`.
/// Spots are numbered from `first_spot`.
void draw_catalogue(Scene& scene, const View& view, Rect area, const Classes& classes, Word chosen,
                    int first_spot);

}  // namespace halftwist::words
