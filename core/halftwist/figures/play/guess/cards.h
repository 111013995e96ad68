#pragma once

#include "halftwist/figures/play/guess/round.h"
#include "halftwist/player/figure.h"

// The panels round the map.
namespace halftwist::guess {

inline constexpr float kSensesHeight = 52;
inline constexpr float kScoreHeight = 56;
inline constexpr float kHeadingHeight = 22;

/// What the robot feels now, and where it has met the mat.
void draw_senses(Scene& scene, Rect area, const Round& round, const View& view);

/// The answers, each with the pattern that its mat makes. A tap gives one.
void draw_answers(Scene& scene, Rect area, const Deck& deck, const View& view);

/// The true room, with the reader's trail.
void draw_truth(Scene& scene, Rect area, const Round& round, const View& view);

/// The reader's moves against Thrifty's.
void draw_score(Scene& scene, Rect area, const Round& round);

}  // namespace halftwist::guess
