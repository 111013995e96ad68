#include "halftwist/floor/walk.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "halftwist/floor/journey.h"
#include "halftwist/floor/notation.h"
#include "tests/floor/rooms.h"

using namespace halftwist;

namespace {

// The naive twin recurses, and steps back by the opposite command without consulting the map.
void recursive_walk(const Floor& floor, Pose pose, const SideOrder& order, std::set<Field>& seen,
                    std::vector<Command>& commands) {
  seen.insert(pose.field);
  for (const Side side : order) {
    const Command command = pose.frame.command_for(side);
    const auto next = floor.move(pose, command);
    if (!next || seen.contains(next->field)) continue;
    commands.push_back(command);
    recursive_walk(floor, *next, order, seen, commands);
    commands.push_back(opposite(command));
  }
}

}  // namespace

TEST_CASE("the map's directions first go wrong just after the seam") {
  const Walk walk = depth_first_walk(floor_of("..../..#./..*./....", kMobius));
  CHECK(to_text(walk.commands) == "v<^^^<vvv<^^^vvv<>>^^^>vvv>^");
  CHECK(to_text(walk.map_commands) == "v<^^^<vvv<vvv^^^<>>^^^>vvv>^");
  CHECK(walk.first_wrong() == 11);
}

TEST_CASE("500 random rooms a surface are cleaned in exactly 2(N - 1) commands") {
  for (const Gluing& gluing : kRectangleGluings) {
    for (int trial = 0; trial < 500; ++trial) {
      Random random(1, trial);
      const Floor floor = Floor::glue(random_room(random, {1, 3}, {9, 12}), gluing);
      const Frame frame = random_frame(random);
      SideOrder order = kUsualOrder;
      for (int i = trial % 24; i > 0; --i) std::next_permutation(order.begin(), order.end());

      const Walk walk = depth_first_walk(floor, frame, order);
      const Journey journey(floor, frame, walk.commands);
      const int fields = static_cast<int>(floor.reachable().size());
      CHECK(journey.steps() == 2 * (fields - 1));
      CHECK(journey.cleaned(journey.steps()) == fields);
      CHECK(journey.bumps(journey.steps()) == 0);
      CHECK(journey.pose(journey.steps()) == journey.pose(0));

      std::set<Field> seen;
      std::vector<Command> expected;
      recursive_walk(floor, journey.pose(0), order, seen, expected);
      CHECK(walk.commands == expected);
    }
  }
}

TEST_CASE("without a twist the map's directions never go wrong") {
  for (int trial = 0; trial < 100; ++trial) {
    Random random(2, trial);
    const Room room = random_room(random, {1, 3}, {9, 12});
    for (const Gluing& gluing : {kFlat, kCylinder, kTorus}) {
      CHECK_FALSE(depth_first_walk(Floor::glue(room, gluing)).first_wrong());
    }
  }
}

TEST_CASE("a refused move is a bump, and the robot goes on") {
  const Journey journey(floor_of("*#/..", kFlat), {}, *parse_commands("^>v>"));
  CHECK(journey.bumped(1));
  CHECK(journey.bumped(2));
  CHECK_FALSE(journey.bumped(3));
  CHECK(journey.pose(4).field == Field{1, 1});
  CHECK(journey.cleaned(4) == 3);
  CHECK(journey.first_visit({1, 0}) == 3);
  CHECK(journey.first_visit({0, 1}) == Journey::kNever);
}

TEST_CASE("a journey that is told its commands one by one is the same as one given them all") {
  for (int number = 0; number < 60; ++number) {
    Random random(8, number);
    const Floor floor =
        Floor::glue(random_room(random, {1, 1}, {6, 6}), kRectangleGluings[number % 6]);
    Journey told(floor, {}, {});
    while (told.steps() < 40) told.obey(floor, kCommands[random.below(4)]);
    const Journey given(floor, {}, told.commands());
    for (int step = 0; step <= told.steps(); ++step) {
      const Pose pose = told.pose(step);
      REQUIRE(pose == given.pose(step));
      REQUIRE(told.bumps(step) == given.bumps(step));
      REQUIRE(told.cleaned(step) == given.cleaned(step));
      REQUIRE(told.first_frame(pose.field) == told.pose(told.first_visit(pose.field)).frame);
    }
  }
}
