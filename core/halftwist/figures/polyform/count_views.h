#pragma once

#include "halftwist/figures/polyform/counts.h"
#include "halftwist/player/figure.h"
#include "halftwist/player/params.h"

// The views of the `polyforms` figure, apart from its catalogue. Their spots have ids below
// kCountSpots.
namespace halftwist::polyform {

inline constexpr Key<PieceType> kType{"type"};

inline constexpr int kCountSpots = 8;

/// The subgroups, larger above smaller, each a button with its motif and count.
void draw_subgroups(Scene& scene, const View& view, Rect area, const Counts& tally,
                    const PieceType& chosen);

/// Types by sizes: as many of the largest sizes as there is room for.
void draw_counts(Scene& scene, Rect area, const Counts& tally, const PieceType& chosen);

/// A term for each symmetry of the type, and their mean.
void draw_burnside(Scene& scene, Rect area, const Counts& tally, const PieceType& type);

/// Why polar one-sided and oriented parallel polyominoes of odd size agree up to 9.
void draw_partners(Scene& scene, Rect area);

/// For each odd size, the symmetric polyominoes that pair off like that, and those that are left.
void draw_pairings(Scene& scene, Rect area, const Counts& tally);

}  // namespace halftwist::polyform
