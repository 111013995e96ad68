#include <doctest/doctest.h>

#include <map>
#include <string>

#include "halftwist/floor/blind/canny.h"
#include "halftwist/floor/blind/doubling.h"
#include "halftwist/floor/blind/robot.h"
#include "halftwist/floor/blind/simulation.h"
#include "halftwist/floor/blind/thrifty.h"
#include "halftwist/floor/journey.h"
#include "halftwist/floor/notation.h"
#include "tests/floor/rooms.h"
#include "tests/floor/winding_rooms.h"

using namespace halftwist;
using Status = BlindRobot::Status;

namespace {

/// A finished run, and the commands that it gave.
template <class AnyExplorer>
struct Run : BlindRobot::Unobserved {
  Run(const Floor& floor, Frame frame, Dock dock) : sensors(floor, frame, dock) {
    robot.run(patience_for(floor), *this);
  }
  void commanded(Command command, const BlindRobot& /*robot*/) { commands.push_back(command); }

  Simulation sensors;
  AnyExplorer explorer;
  BlindRobot robot{sensors, explorer};
  std::vector<Command> commands;
};

// The naive twin sees the floor. It lays a spanning tree out on the robot's plane, and each edge
// outside the tree then joins a field to a copy of another, which gives a generator.
PlaneGroup group_of_spanning_tree(const Floor& floor, Frame start) {
  std::map<Field, Motion> laid{{floor.room.start, {start.symmetry().inverse(), {}}}};
  std::vector<std::pair<Pose, Vector>> waiting{{{floor.room.start, start}, {}}};
  PlaneGroup group;
  while (!waiting.empty()) {
    const auto [pose, position] = waiting.back();
    waiting.pop_back();
    for (const Command command : kCommands) {
      const std::optional<Pose> next = floor.move(pose, command);
      if (!next) continue;
      const Motion copy{next->frame.symmetry().inverse(), position + offset(command)};
      const auto [original, is_new] = laid.emplace(next->field, copy);
      if (is_new) waiting.emplace_back(*next, copy.shift);
      group.learn(copy * original->second.inverse());
    }
  }
  return group;
}

template <class AnyExplorer>
void check_learns_floor(const Floor& floor, Frame frame) {
  CAPTURE(floor.surface.gluing().name);
  CAPTURE(to_text(floor.room));
  const Run<AnyExplorer> run(floor, frame, Dock::Arrow);
  const Journey journey(floor, frame, run.commands);
  const int fields = static_cast<int>(floor.reachable().size());
  CHECK(run.robot.status() == Status::Stopped);
  CHECK(run.robot.map().group() == group_of_spanning_tree(floor, frame));
  CHECK(run.robot.map().floor_count() == fields);
  CHECK(journey.cleaned(journey.steps()) == fields);
  CHECK(journey.bumps(journey.steps()) == run.robot.bumps());
}

/// The field that lies at a position on the plane of a robot that started in the usual frame.
Field unrolled(const Floor& floor, Vector position) {
  const Size size = floor.size();
  const int row = floor.room.start.row + position.row;
  const int col = floor.room.start.col + position.col;
  const bool flipped = floor_div(col, size.cols) % 2 != 0;
  return {flipped ? size.rows - 1 - row : row, floor_mod(col, size.cols)};
}

}  // namespace

#define EXPLORERS DoublingExplorer, ThriftyExplorer, CannyExplorer

/// The canny explorer thinks for longer, so it gets fewer of the rooms.
template <class AnyExplorer>
constexpr int kStride = std::is_same_v<AnyExplorer, CannyExplorer> ? 3 : 1;

TEST_CASE_TEMPLATE("on every surface the blind robot learns the group of a spanning tree",
                   AnyExplorer, EXPLORERS) {
  for (const Gluing& gluing : kRectangleGluings) {
    for (int trial = 0; trial < 120; trial += kStride<AnyExplorer>) {
      Random random(1, trial);
      const Floor floor = Floor::glue(random_room(random, {3, 3}, {8, 9}), gluing);
      check_learns_floor<AnyExplorer>(floor, random_frame(random));
    }
  }
}

TEST_CASE_TEMPLATE("the blind robot learns tiny, narrow and large rooms", AnyExplorer, EXPLORERS) {
  for (const Gluing& gluing : kRectangleGluings) {
    for (int trial = 0; trial < 60; trial += kStride<AnyExplorer>) {
      Random random(2, trial);
      const Size largest = trial < 40 ? Size{3, 3} : trial < 54 ? Size{2, 70} : Size{40, 40};
      const Floor floor = Floor::glue(random_room(random, {1, 1}, largest), gluing);
      check_learns_floor<AnyExplorer>(floor, random_frame(random));
    }
  }
}

TEST_CASE_TEMPLATE("going round is not mirroring", AnyExplorer, EXPLORERS) {
  const Floor floor = floor_of("*.../####/....", kMobius);
  const Run<AnyExplorer> run(floor, {}, Dock::Arrow);
  CHECK(run.robot.map().group().shifts().basis() == std::vector<Vector>{{0, 8}});
  CHECK_FALSE(run.robot.map().group().mirrors());
}

TEST_CASE_TEMPLATE("without a twist a round dock is as good as an arrow", AnyExplorer, EXPLORERS) {
  for (const Gluing& gluing : {kFlat, kCylinder, kTorus}) {
    for (int trial = 0; trial < 40; trial += kStride<AnyExplorer>) {
      Random random(3, trial);
      const Floor floor = Floor::glue(random_room(random, {3, 3}, {8, 9}), gluing);
      const Frame frame = random_frame(random);
      CHECK(Run<AnyExplorer>(floor, frame, Dock::Round).commands ==
            Run<AnyExplorer>(floor, frame, Dock::Arrow).commands);
    }
  }
}

TEST_CASE_TEMPLATE("a round dock on a strip mostly contradicts itself, in fields that do differ",
                   AnyExplorer, EXPLORERS) {
  int contradictions = 0;
  int lucky = 0;  // It stopped, though its floor mirrors.
  for (int trial = 0; trial < 150; ++trial) {
    Random random(4, trial);
    const Floor floor = Floor::glue(random_room(random, {3, 3}, {8, 9}), kMobius);
    const Run<AnyExplorer> run(floor, {}, Dock::Round);
    const PlaneGroup& group = run.robot.map().group();
    CHECK(run.robot.status() != Status::Exploring);
    if (run.robot.status() == Status::Contradiction) ++contradictions;
    if (run.robot.status() == Status::Stopped && group_of_spanning_tree(floor, {}).mirrors())
      ++lucky;
    for (const auto& [earlier, later] : run.robot.clashes()) {
      CHECK(group.name(earlier.at) == group.name(later.at));
      CHECK(unrolled(floor, earlier.at) != unrolled(floor, later.at));
      for (const Sighting& sighting : {earlier, later}) {
        CHECK(floor.room.is_floor(unrolled(floor, sighting.at)) ==
              (sighting.ground == Ground::Floor));
      }
    }
  }
  CHECK(contradictions > 100);  // The article has 124.
  CHECK(2 * lucky < 150 - contradictions);
}

// Links only name these explorers, so they must never change.
TEST_CASE_TEMPLATE("a released explorer gives the commands that it always has", AnyExplorer,
                   DoublingExplorer, ThriftyExplorer) {
  std::uint32_t digest = 0;
  for (int trial = 0; trial < 600; ++trial) {
    Random random(5, trial);
    const Room room = random_room(random, {1, 1}, trial < 570 ? Size{9, 9} : Size{40, 40});
    const Floor floor = Floor::glue(room, kRectangleGluings[trial % 6]);
    const Run<AnyExplorer> run(floor, random_frame(random),
                               trial % 5 == 0 ? Dock::Round : Dock::Arrow);
    for (const Command command : run.commands) digest = 31 * digest + 1 + number(command);
  }
  CHECK(digest == (std::is_same_v<AnyExplorer, ThriftyExplorer> ? 1540490359U : 1648593297U));
}

// Here most guesses nearly fit, so a short cut in refuting them would show.
TEST_CASE("the thrifty explorer gives the commands that it always has in winding rooms") {
  std::uint32_t digest = 0;
  for (const WindingRoom& winding : kWindingRooms) {
    for (const Gluing& gluing : kRectangleGluings) {
      for (const int side : {7, 12, 21, 30}) {
        Random random(6, side);
        const Floor floor = Floor::glue(winding.of_side(side), gluing);
        const Run<ThriftyExplorer> run(floor, random_frame(random), Dock::Arrow);
        CHECK(run.robot.map().floor_count() == static_cast<int>(floor.reachable().size()));
        for (const Command command : run.commands) digest = 31 * digest + 1 + number(command);
      }
    }
  }
  CHECK(digest == 940596691U);
}

TEST_CASE("a robot gives up when its patience runs out") {
  const Floor floor = Floor::glue(Room::empty({20, 20}), kTorus);
  Simulation sensors(floor, {}, Dock::Arrow);
  DoublingExplorer explorer;
  BlindRobot robot(sensors, explorer);
  robot.run(50);
  CHECK(robot.status() == Status::Exploring);
  CHECK(robot.commands() >= 50);
  CHECK(robot.commands() < 100);
}
