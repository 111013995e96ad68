#include "halftwist/figures/floor/drive/parts.h"

#include "halftwist/base/say.h"

namespace halftwist::drive {

std::vector<Control> controls_for(const Game& game, const Params& params, int step, int steps) {
  std::vector<Control> controls =
      pad_buttons(game.hints(step) ? std::optional(game.hint->command) : std::nullopt);
  if (game.goal == Goal::None) {
    controls.push_back(
        button_of(kReset, translated(kReset.label), set_action(kCommandList), steps > 0));
    return controls;
  }

  const bool open = !game.done(step);
  controls.push_back(button_of(kHintButton, open && !game.proof));
  if (game.goal == Goal::Mirrored) controls.push_back(button_of(kImpossible, open));
  controls.push_back(button_of(kRestart, steps > 0 || game.claimed || game.helped));
  controls.push_back(button_of(kSolve, !game.proof));
  if (is_left_in("share", params)) {
    controls.push_back(button_of(kChallenge, translated(kChallenge.label), "@share Challenge"));
  }
  return controls;
}

}  // namespace halftwist::drive
