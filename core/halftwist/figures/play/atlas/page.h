#pragma once

#include <span>

#include "halftwist/figures/play/atlas/book.h"
#include "halftwist/player/figure.h"

namespace halftwist::atlas {

/// Draws what the figure's parameters ask for. The patterns must outlive the scene's spots.
void draw_page(Scene& scene, const View& view, const Figure& figure,
               std::span<const Pattern> patterns, const Pattern& chosen);

}  // namespace halftwist::atlas
