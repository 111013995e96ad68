#include "halftwist/figures/floor/forest/captions.h"

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/forest/moment.h"
#include "halftwist/floor/notation.h"

namespace halftwist::forest {
namespace {

using Claim = ForestReplay::Claim;

int digit(bool bit) {
  return bit ? 1 : 0;
}

/// "Across the twist, fields 10 and 3 are opposite".
std::string claimed(const Claim& claim, Rule rule) {
  const bool itself = claim.a == claim.b;
  const std::string who = itself ? text("field ", claim.a + 1, " and its own copy")
                                 : text("fields ", claim.a + 1, " and ", claim.b + 1);
  if (rule == Rule::Twist && claim.bit) return text("Across the twist, ", who, " are opposite");
  return text('F', who.substr(1),
              rule == Rule::Colour ? " must differ" : " are the same way round");
}

Caption lay_caption(const ForestReplay& replay, int step) {
  const int item = replay.at(step).laid - 1;
  int meetings = 0;
  for (const Claim& claim : replay.claims()) meetings += digit(claim.a == item);
  return {text("Field ", item + 1, '.'),
          text("It is laid at ", to_text(replay.fields()[item]), " as a tree of one, ",
               meetings == 0 ? "and touches no other floor."
                             : text("and has ", counted(meetings, "neighbour"), " to meet."))};
}

Caption compress_caption(const ForestReplay& replay, int step) {
  const Claim& claim = *replay.claim_at(step);
  const int moved = replay.at(step).changes - replay.at(step - 1).changes;
  return {
      "Compress.",
      text("To compare ", claim.a + 1, " with ", claim.b + 1, ", climb from each to its root. ",
           counted(moved, "field"), " on the way now ", moved == 1 ? "hangs" : "hang",
           " straight from a root, by the bit of the whole climb, so the next climb is short.")};
}

Caption settle_caption(const ForestReplay& replay, Rule rule, int step) {
  const Claim& claim = *replay.claim_at(step);
  const Links links = replay.links(step - 1);
  const Climb a(links, claim.a);
  const Climb b(links, claim.b);
  const std::string start = text(claimed(claim, rule), ": bit ", digit(claim.bit), ". ");
  const std::string sum = text(digit(a.parity), " + ", digit(b.parity), " + ", digit(claim.bit));

  if (claim.outcome == Outcome::Joined) {
    const Links joined = replay.links(step);
    const int child = joined[a.root()].parent == a.root() ? b.root() : a.root();
    return {"Join.", text(start, "Their trees differ, so root ", child + 1, " goes under root ",
                          joined[child].parent + 1, ". The two climbs and the claim make ", sum,
                          ", so the link’s bit is ", digit(joined[child].bit), '.')};
  }
  const std::string check =
      text(start, "They share a root, and their climbs and the claim make ", sum);
  if (claim.outcome == Outcome::Agrees) {
    const bool spoilt = replay.first_contradiction().value_or(step) < step;
    return {"Agreed.", text(check, ", which is even. This loop does no harm",
                            spoilt ? ", but an earlier one did." : ".")};
  }
  return {"Contradiction.",
          text(check, ", which is odd: ",
               rule == Rule::Twist ? "this loop mirrors the robot."
                                   : "this loop cannot be painted in two colours.")};
}

}  // namespace

Caption caption_for(const ForestReplay& replay, Rule rule, int step) {
  switch (replay.at(step).kind) {
    case StepKind::Lay:
      return lay_caption(replay, step);
    case StepKind::Compress:
      return compress_caption(replay, step);
    case StepKind::Settle:
      return settle_caption(replay, rule, step);
    default:
      return {"All furniture.",
              text(replay.steps() > 0 ? "Play, or choose" : "Choose",
                   " a field to lay it by hand. Each patch of floor will be a tree, with a bit on "
                   "every link.")};
  }
}

}  // namespace halftwist::forest
