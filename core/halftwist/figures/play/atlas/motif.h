#pragma once

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/play/atlas/book.h"
#include "halftwist/scene/scene.h"

// One room as ornament: furniture is leaves, the trail is a stem, and the dock is a comma.
namespace halftwist::atlas {

/// Dark in either theme, and blue enough to stand out from a dark page.
inline constexpr Paint kGround = blend(Role::Slate, Role::Upright, 0.15F).in_mono(Hatch::Clear);

/// The move into `step` has come `progress` of the way.
struct Moment {
  int step = 0;
  float progress = 1;
};

/// Returns where the trail has come to.
Point draw_motif(Scene& scene, const Grid& grid, const Pattern& pattern, Moment moment);

}  // namespace halftwist::atlas
