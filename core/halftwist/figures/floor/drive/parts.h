#pragma once

#include "halftwist/figures/floor/drive/game.h"
#include "halftwist/figures/floor/room/pad.h"
#include "halftwist/figures/floor/room/room_figure.h"

// The drive figure's panels and buttons.
namespace halftwist::drive {

inline constexpr Key<std::vector<Command>> kCommandList{"commands"};

inline constexpr Part kFloor = panel_part("floor", "The floor", 140);
inline constexpr Part kCompass = panel_part("compass", "Where its keys lead");
inline constexpr Part kTape = thin_part("tape", "The commands", 30);
inline constexpr Part kReset = control_part("reset", "Reset");

constexpr Part with_a_goal(Part part) {
  part.occasional = true;
  return part;
}
inline constexpr Part kScore = with_a_goal(panel_part("score", "Goal, moves and par"));
inline constexpr Part kHintButton = with_a_goal(control_part("hint", "Hint"));
inline constexpr Part kImpossible = with_a_goal(control_part("impossible", "It can’t be done"));
inline constexpr Part kRestart = with_a_goal(control_part("restart", "Restart"));
inline constexpr Part kSolve = with_a_goal(control_part("solve", "Show a way"));
inline constexpr Part kChallenge = with_a_goal(control_part("challenge", "Challenge…"));
inline constexpr std::array kParts{kFloor,
                                   kCompass,
                                   kTape,
                                   kScore,
                                   kPad,
                                   kReset,
                                   kHintButton,
                                   kImpossible,
                                   kRestart,
                                   kSolve,
                                   kChallenge,
                                   kResizeControl,
                                   kRandomRoomControl};

/// The pad, and then Reset or the moves of the game. None of them tells whether there is a way.
std::vector<Control> controls_for(const Game& game, const Params& params, int step, int steps);

}  // namespace halftwist::drive
