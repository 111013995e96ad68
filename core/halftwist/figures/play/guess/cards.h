#pragma once

#include "halftwist/figures/play/guess/hand.h"
#include "halftwist/figures/play/guess/round.h"
#include "halftwist/player/figure.h"

// The panels round the map.
namespace halftwist::guess {

inline constexpr float kSensesHeight = 52;
inline constexpr float kScoreHeight = 56;
inline constexpr float kHeadingHeight = 22;

/// Takes a line from the top of `area`, and writes smaller there if it must.
void draw_heading(Scene& scene, Rect& area, std::string_view words, Role role = Role::Ink);

/// What the robot feels now, and where it has met the mat or what the marks on its map mean.
void draw_senses(Scene& scene, Rect area, const Round& round, const View& view);

/// The answers, each with the pattern that its mat makes. A tap gives one.
void draw_answers(Scene& scene, Rect area, const Hand& hand, const View& view);

/// The true room, with the reader's trail.
void draw_truth(Scene& scene, Rect area, const Round& round, const View& view);

/// The reader's moves against Thrifty's.
void draw_score(Scene& scene, Rect area, const Round& round);

}  // namespace halftwist::guess
