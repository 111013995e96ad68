#include "halftwist/floor/forest_replay.h"

#include <doctest/doctest.h>

#include "halftwist/floor/percolation.h"

using namespace halftwist;

namespace {

using Kind = ForestReplay::Step::Kind;

/// A claim that is only checked must close a loop, which is odd exactly if it contradicts.
void check_loop(const ForestReplay& replay, const ForestReplay::Claim& claim, Rule rule) {
  Field field = replay.fields()[claim.a];
  bool odd = false;
  for (const Crossing& crossing : replay.loop(claim)) {
    REQUIRE(replay.surface().across(field, crossing.exit).value_or(Crossing{}).to == crossing.to);
    field = crossing.to;
    odd = odd != (rule == Rule::Colour || crossing.flips);
  }
  CHECK(field == replay.fields()[claim.a]);
  CHECK(odd == (claim.outcome == Outcome::Contradicts));
}

/// Compression changes links, but no item's root or parity.
void check_compression(const ForestReplay& replay, int step) {
  const auto before = replay.links(step - 1);
  const auto after = replay.links(step);
  CHECK(before != after);
  for (int item = 0; item < after.size(); ++item) {
    CHECK(Climb(before, item).root() == Climb(after, item).root());
    CHECK(Climb(before, item).parity == Climb(after, item).parity);
  }
}

}  // namespace

TEST_CASE("every step of a forest's replay means what it says") {
  for (int number = 0; number < 240; ++number) {
    Random random(5, number);
    const Size size{random.between(1, 5), random.between(1, 5)};
    const Surface surface(kRectangleGluings[number % 6], size);
    const std::vector<int> order = shuffled_fields(size, random);
    std::vector<Field> fields(order.size());
    for (int i = 0; i < order.size(); ++i) fields[i] = size.field(order[i]);
    const Rule rule = random.below(2) == 0 ? Rule::Twist : Rule::Colour;
    const ForestTricks tricks{random.below(2) == 0, random.below(2) == 0};
    const ForestReplay replay(surface, fields, rule, tricks);

    for (int step = 1; step <= replay.steps(); ++step) {
      if (replay.at(step).kind == Kind::Compress) {
        CHECK(tricks.compress);
        check_compression(replay, step);
      }
      if (replay.at(step).kind != Kind::Settle) continue;
      const ForestReplay::Claim& claim = *replay.claim_at(step);
      const Climb a(replay.links(step), claim.a);
      const Climb b(replay.links(step), claim.b);
      CHECK(a.root() == b.root());
      CHECK(((a.parity != b.parity) == claim.bit) == (claim.outcome != Outcome::Contradicts));
      if (claim.outcome != Outcome::Joined) check_loop(replay, claim, rule);
    }
    if (rule == Rule::Twist) {
      CHECK(replay.at(replay.first_contradiction().value_or(0)).laid ==
            first_moment(surface, Event::Mirror, order).finish().value_or(0));
    }
  }
}
