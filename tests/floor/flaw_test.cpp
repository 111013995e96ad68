#include "halftwist/floor/blind/flaw.h"

#include <doctest/doctest.h>

#include <set>
#include <tuple>
#include <utility>

#include "halftwist/floor/survey.h"

using namespace halftwist;

namespace {

/// A robot that drives on the floor and on the map at once.
struct Twin {
  Pose pose;
  Vector position;

  /// Whether the map foretold what the command did.
  bool obey(Command command, const FoldedMap& map, const Floor& floor) {
    const std::optional<Pose> next = floor.move(pose, command);
    const bool free = map.ground(position + offset(command)) == Ground::Floor;
    if (next) pose = *next;
    if (free) position = map.group().shifts().reduce(position + offset(command));
    return next.has_value() == free &&
           (pose.field == floor.room.start) == (map.find(position) == FoldedMap::kDock);
  }
};

/// Tries every pair of a pose and a position that commands can reach. 0 if there is no flaw.
int naive_shortest_flaw(const FoldedMap& map, const Floor& floor, Frame start) {
  std::set<std::tuple<Field, Side, bool, int, int>> seen;
  std::vector<Twin> layer{{{floor.room.start, start}, {}}};
  for (int length = 1; !layer.empty(); ++length) {
    for (const Twin& from : std::exchange(layer, {})) {
      for (const Command command : kCommands) {
        Twin twin = from;
        if (!twin.obey(command, map, floor)) return length;
        const auto [field, frame] = twin.pose;
        if (seen.emplace(field, frame.up, frame.mirrored, twin.position.row, twin.position.col)
                .second) {
          layer.push_back(twin);
        }
      }
    }
  }
  return 0;
}

}  // namespace

TEST_CASE("a map's shortest flaw is the one that trying every pair of states finds") {
  int flawed = 0;
  for (int trial = 0; trial < 2400; ++trial) {
    Random random(12, trial);
    const Floor floor =
        Floor::glue(random_room(random, {1, 1}, {4, 5}), kRectangleGluings[trial % 6]);
    const Frame start{kSides[random.below(4)], random.below(2) == 1};
    const Dock dock = random.below(4) == 0 ? Dock::Arrow : Dock::Round;
    Simulation sensors(floor, start, dock);
    const auto explorer =
        Explorer::make(random.below(2) == 0 ? Explorer::Kind::Thrifty : Explorer::Kind::Doubling);
    BlindRobot robot(sensors, *explorer);
    robot.run(patience_for(floor));
    if (robot.status() != BlindRobot::Status::Stopped) continue;

    CAPTURE(trial);
    const std::vector<Command> commands =
        find_flaw(robot.map(), floor, start).finish().value_or(Flaw{}).commands;
    REQUIRE(commands.size() == naive_shortest_flaw(robot.map(), floor, start));
    if (commands.empty()) continue;
    ++flawed;
    CHECK(dock == Dock::Round);
    CHECK(floor.surface.gluing().one_sided());
    Twin twin{{floor.room.start, start}, {}};
    for (int i = 0; i < commands.size(); ++i) {
      CHECK(twin.obey(commands[i], robot.map(), floor) == (i + 1 < commands.size()));
    }
  }
  CHECK(flawed > 30);
}
