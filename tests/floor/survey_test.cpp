#include "halftwist/floor/survey.h"

#include <doctest/doctest.h>

#include "halftwist/floor/loop_race.h"
#include "tests/floor/rooms.h"

using namespace halftwist;

namespace {

double mean_moves(const Gluing& gluing, Explorer::Kind explorer) {
  double sum = 0;
  int rooms = 0;
  for (int room = 0; room < 600; ++room) {
    const Outing outing = send_out(small_trial(Random(1, room), gluing), Dock::Arrow, explorer);
    if (outing.reachable == 1) continue;
    sum += outing.a_field(outing.moves);
    ++rooms;
  }
  return sum / rooms;
}

}  // namespace

TEST_CASE("the explorers take the moves a field that they are known to") {
  constexpr std::array kDoubling{2.09, 3.77, 2.84, 3.71};
  constexpr std::array kThriftyAtMost{1.7, 1.5, 1.9, 1.7};
  for (std::size_t i = 0; i < kSurveyedGluings.size(); ++i) {
    CAPTURE(i);
    CHECK(mean_moves(kSurveyedGluings[i], Explorer::Kind::Doubling) ==
          doctest::Approx(kDoubling[i]).epsilon(0.05));
    CHECK(mean_moves(kSurveyedGluings[i], Explorer::Kind::Thrifty) <= kThriftyAtMost[i]);
  }
}

TEST_CASE("a floor crosses the seam only where both sides are within reach") {
  CHECK(crosses_seam(floor_of("*../###/#..", kMobius)));
  CHECK_FALSE(crosses_seam(floor_of("*../###/#.#", kMobius)));
  CHECK_FALSE(crosses_seam(floor_of(".#*#.", kMobius)));
}

TEST_CASE("union-find and a search after every field find the same first loop") {
  for (int trial = 0; trial < 120; ++trial) {
    Random random(2, trial);
    const Size size = trial < 20 ? Size{32, 32} : Size{1 + trial % 5, 1 + trial % 7};
    const Surface surface(trial < 20 ? kMobius : kRectangleGluings[trial % 6], size);
    const std::vector<int> order = shuffled_fields(size, random);
    LoopRace race(surface, order);
    while (!race.over()) race.lay_next();
    CHECK(race.search().first == race.union_find().first);
    CHECK(race.search().first == first_moment(surface, Event::Mirror, order).finish());
  }
}

TEST_CASE("a race counts the sides looked through and the links followed") {
  // One row of three: each field has two sides that are not walls.
  LoopRace race({kMobius, {1, 3}}, {0, 1, 2});
  race.lay_next();
  race.lay_next();
  CHECK(race.union_find().operations == 2 + 2);
  CHECK(race.search().operations == 2 + 4);
  race.lay_next();
  // Its second join follows a link from each end.
  CHECK(race.union_find().operations == 4 + 2 + 2);
  CHECK(race.union_find().first == 3);
}
