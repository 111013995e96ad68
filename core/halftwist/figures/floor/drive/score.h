#pragma once

#include "halftwist/figures/floor/drive/game.h"
#include "halftwist/figures/floor/room/room_picture.h"

// How a game is shown.
namespace halftwist::drive {

inline constexpr float kScoreHeight = 30;

/// The goal, the moves and the par in one line, which turns green once the reader is done.
void draw_score(Scene& scene, Rect area, const Game& game, const Journey& journey, int step,
                bool secret);

/// Puts the hint on the floor, or the one hand that the robot can have on each field. The picture
/// then refers to the game.
void annotate(RoomPicture& picture, const Game& game, const Floor& floor, const Journey& journey,
              int step);

/// A frame round the floor in any view, and confetti while `time` goes from 0 to 1.
void celebrate(Scene& scene, Rect area, const Game& game, float time);

}  // namespace halftwist::drive
