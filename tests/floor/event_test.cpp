#include "halftwist/floor/event.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <string>

#include "halftwist/floor/percolation.h"
#include "halftwist/floor/threshold.h"
#include "halftwist/floor/witness.h"
#include "tests/floor/events.h"

using namespace halftwist;

namespace {

std::string surfaces_allowing(Event event) {
  std::set<std::string_view> names;
  for (const auto& word : all_edge_words()) {
    if (allows(spelt(word), event)) names.insert(spelt(word).name);
  }
  std::string list;
  for (const std::string_view name : names) list.append(name).append(" ");
  return list;
}

/// Where a trail has got to, having been checked step by step.
struct Ending {
  Field field;
  Field travel;
  Frame frame;
};

Ending follow(const Surface& surface, const Trail& trail, std::set<int> unvisited) {
  Ending ending{trail.from};
  REQUIRE(unvisited.contains(surface.size().index(trail.from)));
  for (const Crossing& step : trail.steps) {
    const Crossing real =
        surface.across(ending.field, step.exit).value_or(Crossing{.to = {-1, -1}});
    REQUIRE(real.to == step.to);
    REQUIRE(real.seam == step.seam);
    REQUIRE(unvisited.erase(surface.size().index(real.to)) == 1);
    ending = {real.to, beside(ending.travel, step.exit), real.carry(ending.frame)};
  }
  return ending;
}

}  // namespace

TEST_CASE("each event is asked of its own surfaces") {
  CHECK(surfaces_allowing(Event::Span) == "cylinder flat ");
  CHECK(surfaces_allowing(Event::Wrap) == "cylinder torus ");
  CHECK(surfaces_allowing(Event::WrapAny) == "torus ");
  CHECK(surfaces_allowing(Event::WrapBoth) == "torus ");
  CHECK(allows(shifted_torus(2), Event::WrapBoth));
  CHECK_FALSE(allows(kBox, Event::Span));
  for (const auto& word : all_edge_words()) {
    const Surface surface(spelt(word), {3, 3});
    CHECK(allows(surface.gluing(), Event::Mirror) ==
          search_for(Event::Mirror, surface, std::vector(9, true)));
  }
}

TEST_CASE("an event's first moment is the one that a search after every field finds") {
  for (int number = 0; number < 3000; ++number) {
    Random random(5, number);
    const auto [surface, event] =
        random_question(random, {random.between(1, 7), random.between(1, 7)});
    const std::vector<int> order = shuffled_fields(surface.size(), random);
    std::vector<bool> floor(order.size());
    int laid = 0;
    while (!search_for(event, surface, floor)) floor[order.at(laid++)] = true;
    REQUIRE(first_moment(surface, event, order).finish() == laid);
    const std::vector<int> too_few(order.begin(), order.begin() + laid - 1);
    REQUIRE_FALSE(first_moment(surface, event, too_few).finish());
  }
}

TEST_CASE(
    "a loop that goes twice across while it goes once down wraps, though its parity is even") {
  const Surface surface(kTorus, {8, 4});
  std::vector<int> order;
  for (int row = 0; row < 8; ++row) {
    order.push_back(surface.size().index({row, row % 4}));
    order.push_back(surface.size().index({row, (row + 1) % 4}));
  }
  for (const Event event : {Event::Wrap, Event::WrapAny, Event::WrapBoth}) {
    CHECK(first_moment(surface, event, order).finish() == 16);
    PackedFloor floor(surface, event);
    CHECK_FALSE(floor.label());
    for (const int index : order)
      CHECK(floor.lay(surface.size().field(index)) == (index == order.back()));
    CHECK(floor.label());
  }
}

TEST_CASE("the four fields round a corner of a shifted torus do not wrap") {
  const Surface surface(shifted_torus(2), {6, 6});
  const Size size = surface.size();
  const std::vector<int> order{size.index({5, 5}), size.index({1, 0}), size.index({2, 0}),
                               size.index({0, 5})};
  CHECK_FALSE(first_moment(surface, Event::WrapAny, order).finish());
}

TEST_CASE("an event's witness is a simple trail of floor that shows it") {
  for (int number = 0; number < 2000; ++number) {
    Random random(6, number);
    const auto [surface, event] =
        random_question(random, {random.between(1, 9), random.between(1, 9)});
    const std::vector<int> order = shuffled_fields(surface.size(), random);
    const int first = first_moment(surface, event, order).finish().value_or(0);
    const std::set<int> floor(order.begin(), order.begin() + first);
    const std::vector<Trail> witness = find_witness(surface, event, order, first).finish();
    REQUIRE(!witness.empty());
    REQUIRE(witness.size() <= (event == Event::WrapBoth ? 2 : 1));

    const Ending ending = follow(surface, witness[0], floor);
    if (event == Event::Span) {
      CHECK(witness[0].from.row == 0);
      CHECK(ending.field.row == surface.size().rows - 1);
      continue;
    }
    CHECK(witness[0].from == surface.size().field(order[first - 1]));
    EventWatch watch(event);
    for (const Trail& trail : witness) {
      const Ending home = follow(surface, trail, floor);
      CHECK(home.field == trail.from);
      const Laps laps(surface, home.travel);
      const int across = event == Event::Mirror ? int{home.frame.mirrored} : laps.across;
      watch.hear({static_cast<std::int16_t>(across), static_cast<std::int16_t>(laps.down)});
    }
    CHECK(watch.happened());
  }
}
