#include "halftwist/figures/floor/forest/captions.h"

#include <array>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/forest/moment.h"

namespace halftwist::forest {
namespace {

using Claim = ForestReplay::Claim;

constexpr const char* kPlus = "\u00A0+\u00A0";

int digit(bool bit) {
  return bit ? 1 : 0;
}

/// From 0 with neither trick to 3 with both.
int kind_of(ForestTricks tricks) {
  return 2 * digit(tricks.by_size) + digit(tricks.compress);
}

Caption start_caption(const ForestReplay& replay, bool trees) {
  const Words invitation = replay.steps() > 0 ? "Play, or choose a field to clear it."_en
                                              : "Choose a field to clear it."_en;
  const Words promise = replay.rule() == Rule::None
                            ? "Each patch of floor will be a tree."_en
                            : "Each patch of floor will be a tree, with a bit on every link."_en;
  return {say("All furniture."), sentences({say(invitation), trees ? say(promise) : ""})};
}

Caption lay_caption(const ForestReplay& replay, int step, bool trees) {
  const int item = replay.at(step).laid - 1;
  int meetings = 0;
  for (const Claim& claim : replay.claims()) meetings += digit(claim.a == item);
  const bool numbered = trees || replay.rule() == Rule::None;
  return {numbered ? say("Field {field}.", number_of(replay, item)) : say("A new field."),
          sentences({trees ? say("It starts as a tree of one.") : "",
                     meetings == 0
                         ? say("It touches no other floor.")
                         : say("It has {count:# neighbour|# neighbours} to meet.", meetings)})};
}

std::string meeting(const ForestReplay& replay, const Claim& claim) {
  const int a = number_of(replay, claim.a);
  return claim.a == claim.b
             ? say("Field {field} meets itself.", a)
             : say("Field {field} meets {neighbour}.", a, number_of(replay, claim.b));
}

std::string hanging(const ForestReplay& replay, int step) {
  const Claim& claim = *replay.claim_at(step);
  const int root = Climb(replay.links(step), claim.a).root();
  const int child = claim.climbs[digit(claim.climbs[0].back() == root)].back();
  return say("Root {child} goes under root {parent}.", number_of(replay, child),
             number_of(replay, root));
}

/// What a loop comes to, after sentences that say whether it is odd or even.
Caption loop_caption(const ForestReplay& replay, int step, const std::string& count) {
  if (replay.claim_at(step)->outcome == Outcome::Agrees) {
    const bool spoilt = replay.first_contradiction().value_or(step) < step;
    return {say("Agreed."),
            sentences({count, say(spoilt ? "This loop is harmless, unlike an earlier one."_en
                                         : "This loop is harmless."_en)})};
  }
  return {say("Contradiction."),
          sentences({count, say(replay.rule() == Rule::Twist
                                    ? "This loop mirrors the robot."_en
                                    : "This loop cannot be painted in two colours."_en)})};
}

/// At a mirror, or the middle of a fold, one edge of a field is a whole loop.
Caption own_edge_caption(const Claim& claim, Rule rule) {
  const bool mirror = claim.crossing.flips;
  if (rule == Rule::Colour) {
    return {say("Contradiction."),
            say(mirror ? "At a mirror a field is its own neighbour, and it cannot differ in colour "
                         "from itself."_en
                       : "At the middle of a fold a field meets itself, and it cannot differ in "
                         "colour from itself."_en)};
  }
  if (mirror) {
    return {say("Contradiction."),
            say("At a mirror a field is its own neighbour, with bit 1. That one step is a loop, "
                "and it mirrors the robot.")};
  }
  return {say("Agreed."), say("At the middle of a fold a field meets itself, with bit 0. That "
                              "turns the robot round, but does not mirror it.")};
}

bool is_own_edge(const Claim& claim) {
  return claim.a == claim.b && claim.crossing.entry == claim.crossing.exit;
}

// With the trees on show.

Caption compress_caption(const ForestReplay& replay, int step) {
  const Claim& claim = *replay.claim_at(step);
  return {say("A short cut."),
          say("On the climbs from {field} and {neighbour}, {count:# field is|# fields are} hung "
              "straight from a root, so the next climb is short.",
              number_of(replay, claim.a), number_of(replay, claim.b),
              replay.at(step).changes - replay.at(step - 1).changes)};
}

Caption trees_caption(const ForestReplay& replay, int step) {
  const Claim& claim = *replay.claim_at(step);
  const Links links = replay.links(step - 1);
  const bool a = Climb(links, claim.a).parity;
  const bool b = Climb(links, claim.b).parity;
  const std::string sum = text(digit(a), kPlus, digit(b), kPlus, digit(claim.bit));
  const bool odd = (a != b) != claim.bit;
  if (claim.outcome == Outcome::Joined) {
    return {
        meeting(replay, claim),
        sentences({hanging(replay, step),
                   say("Their climbs and their edge make {sum}, so the new link’s bit is {bit}.",
                       sum, digit(odd))})};
  }
  const Words words = odd ? "In their one tree, climbs and edge make {sum}: odd."_en
                          : "In their one tree, climbs and edge make {sum}: even."_en;
  return loop_caption(replay, step, sentences({meeting(replay, claim), say(words, sum)}));
}

// With the floor alone.

std::string edge_in_words(const Claim& claim, Rule rule) {
  if (rule == Rule::Colour) return say("Neighbours must differ in colour.");
  return say(claim.bit ? "This edge mirrors the robot, so its bit is 1."_en
                       : "This edge leaves the robot as it was, so its bit is 0."_en);
}

Caption floor_caption(const ForestReplay& replay, int step) {
  const Rule rule = replay.rule();
  const Moment moment(replay, {.step = step}, false);
  if (!moment.loop.empty()) {
    int sum = 0;
    for (const Crossing& crossing : moment.loop) sum += digit(bit_of(crossing, rule));
    constexpr std::array kBits{"The bits round the loop add up to {sum}: even."_en,
                               "The bits round the loop add up to {sum}: odd."_en};
    constexpr std::array kFields{"The way round has {count:# field|# fields}: even."_en,
                                 "The way round has {count:# field|# fields}: odd."_en};
    return loop_caption(replay, step, say((rule == Rule::Twist ? kBits : kFields)[sum % 2], sum));
  }
  int turned = 0;
  for (int item = 0; item < moment.laid(); ++item) turned += digit(moment.turns_over(item));
  return {
      say("Two fields meet."),
      sentences({edge_in_words(*moment.claim, rule),
                 turned == 0 ? say("They fit as they are.")
                             : say("To fit, {count:one counter|a patch of # fields} turns over.",
                                   turned)})};
}

// With no bits.

/// Why the root that stays on top does.
Words reason_for_join(const ForestReplay& replay, int step) {
  if (!replay.tricks().by_size) return "The new field’s root always stays on top."_en;
  const std::vector<int> sizes = replay.sizes(step - 1);
  const auto& climbs = replay.claim_at(step)->climbs;
  return sizes[climbs[0].back()] == sizes[climbs[1].back()]
             ? "The sizes tie, so the new field’s root stays on top."_en
             : "The larger tree stays on top."_en;
}

Caption plain_caption(const ForestReplay& replay, int step, bool trees) {
  const Claim& claim = *replay.claim_at(step);
  const bool joins = claim.outcome == Outcome::Joined;
  const bool compresses = replay.at(step).kind == StepKind::Compress;
  Caption caption{meeting(replay, claim)};
  if (!trees) {
    if (!compresses) {
      caption.body = say(joins ? "Two patches become one."_en : "It is all one patch already."_en);
    }
    return caption;
  }
  const int hops = replay.hops_in(step);
  const std::string climbed = hops > 0 ? say("The climbs end in {hops:# hop|# hops}.", hops) : "";
  if (compresses) {
    caption.body =
        sentences({climbed, say("All that they passed now hangs straight from a root.")});
  } else if (joins) {
    caption.body = sentences({climbed, hanging(replay, step), say(reason_for_join(replay, step))});
  } else {
    caption.body = sentences({climbed, say("Both have root {root}, so there is nothing to join.",
                                           number_of(replay, claim.climbs[0].back()))});
  }
  return caption;
}

}  // namespace

std::string name_of(ForestTricks tricks) {
  constexpr std::array kNames{"Naive"_en, "Compression alone"_en, "By size alone"_en,
                              "By size, compressed"_en};
  return say(kNames[kind_of(tricks)]);
}

Caption caption_for(const ForestReplay& replay, int step, bool trees) {
  const StepKind kind = replay.at(step).kind;
  if (kind == StepKind::Start) return start_caption(replay, trees);
  if (kind == StepKind::Lay) return lay_caption(replay, step, trees);
  if (replay.rule() == Rule::None) return plain_caption(replay, step, trees);

  const Claim& claim = *replay.claim_at(step);
  if (kind == StepKind::Compress) {
    if (trees) return compress_caption(replay, step);
    return {say(is_own_edge(claim) ? "A field meets itself."_en : "Two fields meet."_en),
            edge_in_words(claim, replay.rule())};
  }
  if (is_own_edge(claim)) return own_edge_caption(claim, replay.rule());
  return (trees ? trees_caption : floor_caption)(replay, step);
}

Caption question_for(ForestTricks tricks) {
  constexpr std::array kMethods{"Use neither union by size nor path compression."_en,
                                "Use path compression, but not union by size."_en,
                                "Use union by size, but not path compression."_en,
                                "Use union by size and path compression."_en};
  return {say("Lay the fields in this order."),
          sentences({say("Each meets its neighbours clockwise from the top."),
                     say(kMethods[kind_of(tricks)]), say("Find the arrays and the hops.")})};
}

}  // namespace halftwist::forest
