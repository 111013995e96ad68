#pragma once

#include "halftwist/figures/panels.h"
#include "halftwist/figures/play/guess/chart.h"
#include "halftwist/figures/play/guess/hand.h"

// How the panels share the picture, before the room is shown and after.
namespace halftwist::guess {

inline constexpr Part kMap = panel_part("map", "Your map", 150);
inline constexpr Part kSenses = thin_part("senses", "What you feel, and then your score", 58);
inline constexpr Part kAnswers = panel_part("answers", "The answers, and then the true room");

void draw_game(Scene& scene, const View& view, Panels rest, const Round& round, const Chart& chart,
               const Hand& hand, bool answering);

/// The true room fades in as `shown` goes to 1.
void draw_ending(Scene& scene, const View& view, Panels rest, const Round& round,
                 const Chart& chart, float shown);

}  // namespace halftwist::guess
