#include "halftwist/figures/floor/forest/captions.h"

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/forest/moment.h"

namespace halftwist::forest {
namespace {

using Claim = ForestReplay::Claim;

constexpr const char* kPlus = "\u00A0+\u00A0";

int digit(bool bit) {
  return bit ? 1 : 0;
}

Caption lay_caption(const ForestReplay& replay, int step, bool trees) {
  const int item = replay.at(step).laid - 1;
  int meetings = 0;
  for (const Claim& claim : replay.claims()) meetings += digit(claim.a == item);
  return {trees ? text("Field ", item + 1, '.') : "A new field.",
          text(trees ? "It starts as a tree of one, and " : "It ",
               meetings == 0 ? "touches no other floor."
                             : text("has ", counted(meetings, "neighbour"), " to meet."))};
}

/// What a loop comes to, after words that say whether it is odd or even.
Caption loop_caption(const ForestReplay& replay, Rule rule, int step, const std::string& count) {
  if (replay.claim_at(step)->outcome == Outcome::Agrees) {
    const bool spoilt = replay.first_contradiction().value_or(step) < step;
    return {"Agreed.", text(count, ": even. This loop is harmless",
                            spoilt ? ", unlike an earlier one." : ".")};
  }
  return {"Contradiction.",
          text(count, ": odd. This loop ",
               rule == Rule::Twist ? "mirrors the robot." : "cannot be painted in two colours.")};
}

/// At a mirror, or the middle of a fold, one edge of a field is a whole loop.
Caption own_edge_caption(const Claim& claim, Rule rule) {
  const bool mirror = claim.crossing.flips;
  if (rule == Rule::Colour) {
    return {"Contradiction.", mirror ? "At a mirror a field is its own neighbour, and it cannot "
                                       "differ in colour from itself."
                                     : "At the middle of a fold a field meets itself, and it "
                                       "cannot differ in colour from itself."};
  }
  if (mirror) {
    return {"Contradiction.",
            "At a mirror a field is its own neighbour, with bit 1. That one step is a loop, and it "
            "mirrors the robot."};
  }
  return {"Agreed.",
          "At the middle of a fold a field meets itself, with bit 0. That turns the robot round, "
          "but does not mirror it."};
}

bool is_own_edge(const Claim& claim) {
  return claim.a == claim.b && claim.crossing.entry == claim.crossing.exit;
}

// With the trees on show.

Caption compress_caption(const ForestReplay& replay, int step) {
  const Claim& claim = *replay.claim_at(step);
  const int moved = replay.at(step).changes - replay.at(step - 1).changes;
  return {"A short cut.", text("On the climbs from ", claim.a + 1, " and ", claim.b + 1, ", ",
                               counted(moved, "field"), moved == 1 ? " is" : " are",
                               " hung straight from a root, so the next climb is short.")};
}

Caption trees_caption(const ForestReplay& replay, Rule rule, int step) {
  const Claim& claim = *replay.claim_at(step);
  const Links links = replay.links(step - 1);
  const Climb a(links, claim.a);
  const Climb b(links, claim.b);
  const std::string meeting =
      text("Field ", claim.a + 1, " meets ", claim.a == claim.b ? "itself" : text(claim.b + 1));
  const std::string sum = text("Their climbs and their edge make ", digit(a.parity), kPlus,
                               digit(b.parity), kPlus, digit(claim.bit));
  if (claim.outcome != Outcome::Joined) {
    return loop_caption(replay, rule, step, text(meeting, " in one tree. ", sum));
  }
  const Links joined = replay.links(step);
  const int child = joined[a.root()].parent == a.root() ? b.root() : a.root();
  return {meeting + '.',
          text("Root ", child + 1, " goes under root ", joined[child].parent + 1, ". ", sum,
               ", so the new link’s bit is ", digit(joined[child].bit), '.')};
}

// With the floor alone.

const char* edge_in_words(const Claim& claim, Rule rule) {
  if (rule == Rule::Colour) return "Neighbours must differ in colour.";
  return claim.bit ? "This edge mirrors the robot, so its bit is 1."
                   : "This edge leaves the robot as it was, so its bit is 0.";
}

Caption floor_caption(const ForestReplay& replay, Rule rule, int step) {
  const Moment moment(replay, rule, {.step = step}, false);
  if (!moment.loop.empty()) {
    int sum = 0;
    for (const Crossing& crossing : moment.loop) sum += digit(bit_of(crossing, rule));
    return loop_caption(replay, rule, step,
                        rule == Rule::Twist ? text("The bits round the loop add up to ", sum)
                                            : text("The way round has ", counted(sum, "field")));
  }
  int turned = 0;
  for (int item = 0; item < moment.laid(); ++item) turned += digit(moment.turns_over(item));
  return {"Two fields meet.",
          text(edge_in_words(*moment.claim, rule),
               turned == 0   ? " They fit as they are."
               : turned == 1 ? " To fit, one counter turns over."
                             : text(" To fit, a patch of ", turned, " fields turns over."))};
}

}  // namespace

Caption caption_for(const ForestReplay& replay, Rule rule, int step, bool trees) {
  switch (replay.at(step).kind) {
    case StepKind::Lay:
      return lay_caption(replay, step, trees);
    case StepKind::Compress:
      if (trees) return compress_caption(replay, step);
      return {is_own_edge(*replay.claim_at(step)) ? "A field meets itself." : "Two fields meet.",
              edge_in_words(*replay.claim_at(step), rule)};
    case StepKind::Settle:
      if (is_own_edge(*replay.claim_at(step)))
        return own_edge_caption(*replay.claim_at(step), rule);
      return (trees ? trees_caption : floor_caption)(replay, rule, step);
    default:
      return {"All furniture.",
              text(replay.steps() > 0 ? "Play, or choose" : "Choose", " a field to clear it.",
                   trees ? " Each patch of floor will be a tree, with a bit on every link." : "")};
  }
}

}  // namespace halftwist::forest
