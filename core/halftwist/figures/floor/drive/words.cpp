#include "halftwist/figures/floor/drive/words.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/journey_report.h"

namespace halftwist::drive {
namespace {

Caption task_caption(const Game& game, bool secret) {
  Caption task =
      game.goal == Goal::Mirrored
          ? Caption{say("Come home mirrored."), say("End on the mat, as your own mirror image.")}
          : Caption{say("Clean every field."), say("Drive over all the floor that you can reach.")};
  if (game.par && !secret)
    task.body = sentences({task.body, say("Par, the fewest moves, is {par}.", *game.par)});
  return task;
}

Caption win_caption(const Game& game) {
  const bool clean = game.goal == Goal::Clean;
  if (game.win == 0) return {say("All clean."), say("There is no other field within reach.")};
  if (game.perfect()) {
    return {say(clean ? "All clean, and at par!"_en : "Home mirrored, and at par!"_en),
            say("Nobody can do it in fewer moves.")};
  }
  if (game.helped) {
    return {say(clean ? "All clean, with help."_en : "Home mirrored, with help."_en),
            say(game.win == game.par ? "That is a shortest way. Can you find one alone?"_en
                : game.par           ? "There is a shorter way. Can you find it alone?"_en
                                     : "There may be a shorter way. Can you find one alone?"_en)};
  }
  return {
      say(clean ? "All clean!"_en : "Home mirrored!"_en),
      game.par
          ? say("You took {moves:# move|# moves}, and par is {par}. Can you find a shorter way?",
                *game.win, *game.par)
          : say("You took {moves:# move|# moves}. The par of so large a room is not known.",
                *game.win)};
}

Caption hint_caption(const Game::Hint& hint) {
  constexpr std::array kLeads{
      "Hint: press ↑, straight ahead."_en, "Hint: press →, the robot’s right."_en,
      "Hint: press ↓, backwards."_en, "Hint: press ←, the robot’s left."_en};
  return {say(kLeads[number(hint.command)]),
          !hint.fewest ? say("It leads to the nearest dust.")
          : hint.fewest == 1
              ? say("It is the last move.")
              : say("A shortest way from here takes {moves:# move|# moves}.", *hint.fewest)};
}

Words why_impossible(const DoubleCover& proof, const Floor& floor) {
  const Gluing& gluing = floor.surface.gluing();
  if (!gluing.one_sided()) {
    return "This floor has no twist, so no loop can mirror the robot."_en;
  }
  if (std::ranges::none_of(proof.pairs(), &DoubleCover::Pair::mirrored)) {
    if (gluing.word().find('m') != std::string::npos) {
      return "Furniture shuts the robot off from every edge that could mirror it."_en;
    }
    return "Furniture shuts the robot off from the twist, and nothing else can mirror it."_en;
  }
  return "The twist can be crossed, but every way home crosses it again. Each field is reached just one way round."_en;
}

}  // namespace

Caption driving_caption(const Floor& floor, const Journey& journey, int step, bool keys,
                        Look look) {
  if (step == 0) {
    return {
        say("You drive."),
        say(keys
                ? "The buttons and arrow keys are the robot’s own: ↑ is wherever its nose points."_en
                : "The buttons are the robot’s own: ↑ is wherever its nose points."_en)};
  }
  const Pose start = journey.pose(0);
  const Pose now = journey.pose(step);
  if (journey.bumped(step)) return {say("Bump."), describe_move(floor, journey, step)};
  if (now.field != start.field) {
    return {say("Command {number}.", step), describe_move(floor, journey, step)};
  }
  if (now.frame == start.frame) {
    return {say("Home, as it left."), say("The robot’s F lies just as the mat’s does.")};
  }
  const Words flipped = now.frame.mirrored ? "Home, mirrored."_en : "Home, no longer mirrored."_en;
  const std::string lead =
      say(now.frame.mirrored == start.frame.mirrored ? "Home, turned."_en : flipped);
  // A mirror or a fold could pass for a bump, so the caption names it.
  const std::optional<Crossing> seam = seam_crossed(floor, journey, step);
  if (seam && seam->entry == seam->exit) return {lead, describe_move(floor, journey, step)};
  return {lead, sentences({say("It is the same field, and the robot never turned."),
                           describe_change(start.frame, now.frame, look)})};
}

Caption two_views_caption() {
  return {say("Which is mirrored?"),
          say("We see a robot that has changed. It sees a room that has.")};
}

std::optional<Caption> game_caption(const Game& game, const Floor& floor, int step, bool secret) {
  if (game.goal == Goal::None) return std::nullopt;
  if (game.proof) {
    return Caption{say(game.claimed ? "You are right!"_en : "There is no way."_en),
                   say(why_impossible(*game.proof, floor))};
  }
  if (game.win == step) return win_caption(game);
  if (game.hints(step)) return hint_caption(*game.hint);
  if (game.claimed) return Caption{say("It can be done."), say("There is a way. Keep looking.")};
  if (step == 0) return task_caption(game, secret);
  return std::nullopt;
}

std::string goal_words(const Game& game, const Journey& journey, int step) {
  if (game.goal == Goal::None) return say("No goal");
  if (game.proof) return say("It can’t be done");
  if (game.goal == Goal::Mirrored)
    return say(game.won(step) ? "Home mirrored"_en : "Come home mirrored"_en);
  if (game.won(step)) return say("All clean");
  return say("Clean the room: {fields} left", game.reachable - journey.cleaned(step));
}

std::string score_words(const Game& game, int step, bool secret) {
  const bool won = game.won(step);
  const int moves = won ? *game.win : step;
  if (won && game.perfect()) return say("{moves:# move|# moves} · at par!", moves);
  if (game.par && (won || !secret))
    return say("{moves:# move|# moves} · par {par}", moves, *game.par);
  if (won || game.proof || game.goal == Goal::None) return say("{moves:# move|# moves}", moves);
  // A room with no way looks like one whose par is secret.
  return say("{moves:# move|# moves} · par ?", moves);
}

Error without_a_goal(const Request& request) {
  return {say("Found {typed}, but there is no goal. Set goal to mirrored or clean.",
              in_quotes(request.action.verb))};
}

std::string win_words(const Game& game) {
  return say(game.perfect() ? "Won, at par"_en : "Won"_en);
}

}  // namespace halftwist::drive
