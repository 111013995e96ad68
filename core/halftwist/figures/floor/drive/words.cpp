#include "halftwist/figures/floor/drive/words.h"

#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/journey_report.h"

namespace halftwist::drive {
namespace {

Caption task_caption(const Game& game, bool secret) {
  Caption task =
      game.goal == Goal::Mirrored
          ? Caption{"Come home mirrored.", "End on the mat, as your own mirror image."}
          : Caption{"Clean every field.", "Drive over all the floor that you can reach."};
  if (game.par && !secret)
    task.body += text(" Par, the fewest moves, is ", grouped(*game.par), '.');
  return task;
}

Caption win_caption(const Game& game) {
  const bool clean = game.goal == Goal::Clean;
  const std::string moves = grouped(*game.win);
  if (game.win == 0) return {"All clean.", "There is no other field within reach."};
  if (game.perfect()) {
    return {clean ? "All clean, and at par!" : "Home mirrored, and at par!",
            "Nobody can do it in fewer moves."};
  }
  if (game.helped) {
    return {clean ? "All clean, with help." : "Home mirrored, with help.",
            game.win == game.par ? "That is a shortest way. Can you find one alone?"
            : game.par           ? "There is a shorter way. Can you find it alone?"
                                 : "There may be a shorter way. Can you find one alone?"};
  }
  return {clean ? "All clean!" : "Home mirrored!",
          game.par ? text("You took ", moves, " moves, and par is ", grouped(*game.par),
                          ". Can you find a shorter way?")
                   : text("You took ", moves, " moves. The par of so large a room is not known.")};
}

Caption hint_caption(const Game::Hint& hint) {
  constexpr std::array kLeads{"Hint: press ↑, straight ahead.", "Hint: press →, the robot’s right.",
                              "Hint: press ↓, backwards.", "Hint: press ←, the robot’s left."};
  return {kLeads[number(hint.command)],
          !hint.fewest ? "It leads to the nearest dust."
          : hint.fewest == 1
              ? "It is the last move."
              : text("A shortest way from here takes ", grouped(*hint.fewest), " moves.")};
}

const char* why_impossible(const DoubleCover& proof, const Floor& floor) {
  const Gluing& gluing = floor.surface.gluing();
  if (!gluing.one_sided()) {
    return "This floor has no twist, so no loop can mirror the robot.";
  }
  if (std::ranges::none_of(proof.pairs(), &DoubleCover::Pair::mirrored)) {
    if (gluing.word().find('m') != std::string::npos) {
      return "Furniture shuts the robot off from every edge that could mirror it.";
    }
    return "Furniture shuts the robot off from the twist, and nothing else can mirror it.";
  }
  return "The twist can be crossed, but every way home crosses it again. Each field has just one "
         "colour.";
}

}  // namespace

Caption driving_caption(const Floor& floor, const Journey& journey, int step, bool keys,
                        Look look) {
  if (step == 0) {
    return {"You drive.",
            keys ? "The buttons and arrow keys are the robot’s own: ↑ is wherever its nose points."
                 : "The buttons are the robot’s own: ↑ is wherever its nose points."};
  }
  const Pose start = journey.pose(0);
  const Pose now = journey.pose(step);
  if (journey.bumped(step)) return {"Bump.", describe_move(floor, journey, step)};
  if (now.field != start.field) {
    return {text("Command ", grouped(step), '.'), describe_move(floor, journey, step)};
  }
  if (now.frame == start.frame) {
    return {"Home, as it left.", "The robot’s F lies just as the mat’s does."};
  }
  const char* const flipped = now.frame.mirrored ? "Home, mirrored." : "Home, no longer mirrored.";
  const char* const lead = now.frame.mirrored == start.frame.mirrored ? "Home, turned." : flipped;
  // A mirror or a fold could pass for a bump, so the caption names it.
  const std::optional<Crossing> seam = seam_crossed(floor, journey, step);
  if (seam && seam->entry == seam->exit) return {lead, describe_move(floor, journey, step)};
  return {lead, "It is the same field, and the robot never turned. " +
                    describe_change(start.frame, now.frame, look)};
}

Caption two_views_caption() {
  return {"Which is mirrored?", "We see a robot that has changed. It sees a room that has."};
}

std::optional<Caption> game_caption(const Game& game, const Floor& floor, int step, bool secret) {
  if (game.goal == Goal::None) return std::nullopt;
  if (game.proof) {
    return Caption{game.claimed ? "You are right!" : "There is no way.",
                   why_impossible(*game.proof, floor)};
  }
  if (game.win == step) return win_caption(game);
  if (game.hints(step)) return hint_caption(*game.hint);
  if (game.claimed) return Caption{"It can be done.", "There is a way. Keep looking."};
  if (step == 0) return task_caption(game, secret);
  return std::nullopt;
}

std::string goal_words(const Game& game, const Journey& journey, int step) {
  if (game.goal == Goal::None) return "No goal";
  if (game.proof) return "It can’t be done";
  if (game.goal == Goal::Mirrored) return game.won(step) ? "Home mirrored" : "Come home mirrored";
  if (game.won(step)) return "All clean";
  return text("Clean the room: ", grouped(game.reachable - journey.cleaned(step)), " left");
}

std::string score_words(const Game& game, int step, bool secret) {
  const bool won = game.won(step);
  std::string moves = counted(won ? *game.win : step, "move");
  if (won && game.perfect()) return text(moves, " · at par!");
  if (game.par && (won || !secret)) return text(moves, " · par ", grouped(*game.par));
  // A room with no way looks like one whose par is secret.
  return won || game.proof || game.goal == Goal::None ? moves : text(moves, " · par ?");
}

Error without_a_goal(const Request& request) {
  return {text("Found ", in_quotes(request.action.verb),
               ", but there is no goal. Set goal to mirrored or clean.")};
}

std::string win_words(const Game& game) {
  return game.perfect() ? "Won, at par" : "Won";
}

}  // namespace halftwist::drive
