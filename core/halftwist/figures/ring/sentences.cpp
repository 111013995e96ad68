#include "halftwist/figures/ring/sentences.h"

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/ring/moves.h"
#include "halftwist/ring/notation.h"

namespace halftwist::ring {
namespace {

std::string effect(Move move) {
  const auto quadrant = [move](int along) { return numeral(quadrant_along(move, along)); };
  if (is_swap(move)) {
    return say("Quadrants {first} and {second} trade places. The same swap would undo it.",
               quadrant(0), quadrant(1));
  }
  return say(
      "Quadrant {own} spreads over {next}, while {next} and {far} shrink into {far}. Nothing is "
      "lost: {inverse} would undo it.",
      quadrant(0), quadrant(1), quadrant(2), to_text(inverse(move)));
}

Caption on_giving_up(const Finding& finding) {
  const std::string limit =
      finding.lower_bound > Limits{}.moves
          ? say("The search stops at {moves:# move|# moves}.", Limits{}.moves)
          : say("The search stops at {positions:# position|# positions}.", Limits{}.positions);
  return {
      say("Gave up."),
      sentences(
          {limit,
           say_bounds(
               finding,
               "A solution exists, and the shortest has at least {least:# move|# moves}."_en,
               "A solution exists, and the shortest has {least} to {most:# move|# moves}."_en)})};
}

}  // namespace

std::string explanation(const Obstacle& obstacle, Game game) {
  const std::string here = in_quotes(obstacle.at_start);
  const bool by_colours = obstacle.kind == Obstacle::Kind::Colours || game == Game::Ringiana;
  if (obstacle.kind == Obstacle::Kind::TooManyColours) {
    return say(
        by_colours
            ? "No move makes or removes a colour, and {colours} is too many for four quadrants."_en
            : "No expansion changes the order of the colours round the ring, and {colours} is too many for four quadrants."_en,
        here);
  }
  return say(
      by_colours
          ? "No move makes or removes a colour: the ring has {colours}, but the goal has {goal}."_en
          : "No expansion changes the order of the colours round the ring: the ring has {colours}, but the goal has {goal}."_en,
      here, in_quotes(obstacle.at_target));
}

Caption caption_for(Move move, int number) {
  return {say("Move {number}: {move}.", number, to_text(move)), effect(move)};
}

Caption caption_for(const Finding& finding, bool midway) {
  if (finding.verdict == Verdict::GaveUp) return on_giving_up(finding);
  if (finding.verdict == Verdict::Solved) {
    return {say(midway ? "The shortest way from here takes {moves:# move|# moves}."_en
                       : "The shortest way takes {moves:# move|# moves}."_en,
                *finding.upper_bound),
            say("A search of {positions:# position|# positions} proves it. Press play to watch.",
                finding.positions)};
  }
  return {midway ? say_bounds(finding, "It takes at least {least:# move|# moves} from here."_en,
                              "It takes {least} to {most:# move|# moves} from here."_en)
                 : say_bounds(finding, "It takes at least {least:# move|# moves}."_en,
                              "It takes {least} to {most:# move|# moves}."_en),
          say("That much is proved, after {positions:# position|# positions}.", finding.positions)};
}

}  // namespace halftwist::ring
