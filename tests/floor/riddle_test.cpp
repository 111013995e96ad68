#include "halftwist/floor/riddle.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>

#include "halftwist/floor/blind/robot.h"
#include "halftwist/floor/blind/room_group.h"
#include "halftwist/floor/blind/simulation.h"
#include "halftwist/floor/blind/thrifty.h"
#include "halftwist/floor/notation.h"

using namespace halftwist;

namespace {

PlaneGroup group_after(const Floor& floor, const std::vector<Command>& commands) {
  Simulation sensors(floor, Frame{}, Dock::Arrow);
  BlindRobot robot(sensors);
  for (const Command command : commands) robot.move(command);
  return robot.map().group();
}

/// The room with floor only where the moves lead is the likeliest to give the bumps too.
bool feels_alike(Floor& floor, const std::vector<Sensation>& sensations) {
  std::ranges::fill(floor.room.tiles, Tile::Furniture);
  Pose pose{floor.room.start, {}};
  floor.room.put(pose.field, Tile::Floor);
  std::vector<Command> commands;
  for (const Sensation& felt : sensations) {
    commands.push_back(felt.command);
    if (!felt.moved) continue;
    const auto way = floor.surface.across(pose.field, pose.frame.side_of(felt.command));
    if (!way) return false;
    pose = {way->to, way->carry(pose.frame)};
    if (felt.dock && pose.field != floor.room.start) return false;
    floor.room.put(pose.field, Tile::Floor);
  }
  return feel(floor, commands) == sensations;
}

/// Tries every start in every room that is at most twice as large as the drive, and a little more.
bool some_rectangle_feels_alike(const Gluing& surface, const std::vector<Sensation>& sensations) {
  Vector at;
  Vector least;
  Vector most;
  for (const Sensation& felt : sensations) {
    const Vector ahead = at + offset(felt.command);
    least = {std::min(least.row, ahead.row), std::min(least.col, ahead.col)};
    most = {std::max(most.row, ahead.row), std::max(most.col, ahead.col)};
    if (felt.moved) at = ahead;
  }
  for (const Gluing& gluing : {surface, on_its_side(surface)}) {
    for (int rows = 1; rows <= 2 * (most.row - least.row + 1); ++rows) {
      for (int cols = 1; cols <= 2 * (most.col - least.col + 1); ++cols) {
        Floor floor = Floor::glue(Room::empty({rows, cols}), gluing);
        for (int start = 0; start < rows * cols; ++start) {
          floor.room.start = floor.size().field(start);
          if (feels_alike(floor, sensations)) return true;
        }
      }
    }
  }
  return false;
}

/// The surface that a group makes of the plane, which need not be a rectangle glued squarely.
std::string_view shape_of(const PlaneGroup& group) {
  const int rank = group.shifts().rank();
  if (group.representatives().size() > 2) return "projective";
  if (group.mirrors()) return rank == 2 ? "klein" : "mobius";
  return group.representatives().size() == 2 ? "cone"
                                             : std::array{"flat", "cylinder", "torus"}[rank];
}

std::string fitting(const Floor& floor, std::string_view typed) {
  const std::vector<Command> commands = *parse_commands(typed);
  std::string names;
  for (const Gluing& surface : kRectangleGluings) {
    if (could_be(surface, feel(floor, commands), group_after(floor, commands)).finish())
      names += std::string(names.empty() ? "" : " ") + std::string(surface.name);
  }
  return names;
}

}  // namespace

TEST_CASE("riddle: a surface fits just when some room on it would feel the same") {
  Random random(3);
  std::array<int, 2> verdicts{};
  for (int trial = 0; trial < 500; ++trial) {
    const Gluing& named = kRectangleGluings[1 + trial % 5];
    const Floor floor = Floor::glue(random_room(random, {1, 1}, {2, 3}),
                                    trial % 2 == 0 ? named : on_its_side(named));
    std::vector<Command> commands(random.between(1, 16));
    for (Command& command : commands) command = kCommands[random.below(4)];
    const std::vector<Sensation> sensations = feel(floor, commands);
    const PlaneGroup group = group_after(floor, commands);
    for (const Gluing& surface : kRectangleGluings) {
      INFO(std::string(named.name), ' ', to_text(floor.room), ' ', to_text(commands), " as ",
           std::string(surface.name));
      // A slanting seam makes a cylinder or a torus too, and a cylinder can always be closed.
      const bool slanting =
          shape_of(group) == surface.name || (shape_of(group) == "cylinder" && surface == kTorus);
      const bool fits = could_be(surface, sensations, group).finish();
      CHECK(fits == (slanting || some_rectangle_feels_alike(surface, sensations)));
      ++verdicts[fits ? 1 : 0];
    }
  }
  CHECK(std::ranges::min(verdicts) > 600);
}

TEST_CASE("riddle: furniture can hide a seam, but nothing can hide a flip that was felt") {
  const auto floor = [](const char* room, const Gluing& on) { return *Floor::parse(room, on); };
  CHECK(fitting(floor("*..", kFlat), "^v<>^v>^v>") ==
        "flat cylinder torus mobius klein projective");
  CHECK(fitting(floor("*..", kCylinder), ">>>") == "cylinder torus klein");
  CHECK(fitting(floor("*...", kCylinder), ">>>>") == "cylinder torus mobius klein projective");
  CHECK(fitting(floor("*..", kMobius), ">>>") == "mobius klein projective");
  CHECK(fitting(floor("*../.../...", kTorus), ">>>vvv") == "torus");
  // Two laps of a Klein bottle, off its middle, feel like one lap of a torus.
  CHECK(fitting(floor("*../.../...", kKlein), ">>>>>>vvv") == "torus klein");
}

TEST_CASE("riddle: every room is small, and shows the whole of its surface") {
  std::map<std::string_view, int> dealt;
  for (int seed = 0; seed < 120; ++seed) {
    const Floor floor = deal_riddle(seed);
    Simulation sensors(floor, Frame{}, Dock::Arrow);
    ThriftyExplorer explorer;
    BlindRobot robot(sensors, explorer);
    robot.run(patience_for(floor));
    CHECK(shape_of(robot.map().group()) == floor.surface.gluing().name);
    CHECK(robot.map().floor_count() == std::ranges::count(floor.room.tiles, Tile::Floor));
    CHECK(floor.size().area() <= 20);
    ++dealt[floor.surface.gluing().name];
  }
  for (const Gluing& surface : kRectangleGluings) CHECK(dealt[surface.name] >= 10);
}

TEST_CASE("riddle: a seed deals the room that it always has") {
  const auto described = [](std::uint64_t seed) {
    const Floor floor = deal_riddle(seed);
    const Gluing& gluing = floor.surface.gluing();
    const bool usual = std::ranges::count(kRectangleGluings, gluing) > 0;
    return std::string(gluing.name) + (usual ? " " : " on its side ") + to_text(floor.room);
  };
  CHECK(described(1) == "mobius .../.#./.*#/...");
  CHECK(described(0xFFFF'FFFF'FFFF'FFFF) == "mobius on its side ...#/..../..*./.#.#");
  std::uint32_t digest = 2'166'136'261;  // FNV-1a.
  for (int seed = 0; seed < 100; ++seed) {
    for (const char letter : described(seed)) digest = (digest ^ letter) * 16'777'619;
  }
  CHECK(digest == 931'160'083);
}

TEST_CASE("riddle: rooms of all 23 groups are dealt, and a robot can feel the whole group") {
  std::set<std::string_view> signatures;
  std::set<std::string_view> words;
  for (int seed = 0; seed < 300; ++seed) {
    const Floor floor = deal_group_riddle(seed);
    Simulation sensors(floor, Frame{}, Dock::Arrow);
    ThriftyExplorer explorer;
    BlindRobot robot(sensors, explorer);
    robot.run(patience_for(floor));
    const GroupName& type = classify(group_of(floor.surface));
    CHECK(robot.map().frontier_count() == 0);
    CHECK(classify(robot.map().group()) == type);
    signatures.insert(type.signature);
    words.insert(floor.surface.gluing().name);
  }
  CHECK(signatures.size() == 23);
  CHECK(words.size() >= 70);
}

TEST_CASE("riddle: a seed deals the room of the round on groups that it always has") {
  std::uint32_t digest = 2'166'136'261;  // FNV-1a.
  for (int seed = 0; seed < 100; ++seed) {
    const Floor floor = deal_group_riddle(seed);
    for (const char letter : std::string(floor.surface.gluing().name) + to_text(floor.room))
      digest = (digest ^ letter) * 16'777'619;
  }
  CHECK(digest == 326'682'644);
}
