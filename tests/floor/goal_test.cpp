#include "halftwist/floor/goal.h"

#include <doctest/doctest.h>

#include <set>
#include <tuple>

#include "halftwist/floor/notation.h"
#include "tests/floor/rooms.h"

namespace halftwist {
namespace {

/// Tries every command from every state, a step at a time.
std::optional<int> naive_commands_left(Goal goal, const Floor& floor, const Journey& journey) {
  using State = std::tuple<Field, Side, bool, std::set<Field>>;
  const auto state_of = [&](Pose pose, std::set<Field> cleaned) {
    if (goal == Goal::Clean) cleaned.insert(pose.field);
    return State{pose.field, pose.frame.up, pose.frame.mirrored, std::move(cleaned)};
  };
  State first;
  for (int step = 0; step <= journey.steps(); ++step) {
    first = state_of(journey.pose(step), std::get<3>(first));
  }
  const std::size_t reachable = floor.reachable().size();
  std::set<State> seen{first};
  std::vector<State> layer{first};
  for (int commands = 0; !layer.empty(); ++commands) {
    for (const auto& [field, up, mirrored, cleaned] : std::exchange(layer, {})) {
      const bool home = field == floor.room.start && mirrored != journey.pose(0).frame.mirrored;
      if (goal == Goal::Clean ? cleaned.size() == reachable : home) return commands;
      for (const Command command : kCommands) {
        const std::optional<Pose> next = floor.move({field, {up, mirrored}}, command);
        if (next && seen.insert(state_of(*next, cleaned)).second) {
          layer.push_back(state_of(*next, cleaned));
        }
      }
    }
  }
  return std::nullopt;
}

void check_against_twin(const Floor& floor, Random& random) {
  const int reachable = static_cast<int>(floor.reachable().size());
  for (const Goal goal : {Goal::Mirrored, Goal::Clean}) {
    Journey begun(floor, random_frame(random), {});
    for (int left = random.below(2) * random.below(8); left > 0; --left) {
      begun.obey(floor, kCommands[random.below(4)]);
    }
    if (step_won(goal, begun, reachable)) continue;
    INFO(std::string(floor.surface.gluing().name), " ", to_text(floor.room), " ",
         to_text(begun.commands()));
    const std::optional<int> left = naive_commands_left(goal, floor, begun);
    const Journey whole = completed(goal, floor, begun).finish();
    CHECK(whole.steps() == begun.steps() + left.value_or(0));
    CHECK(step_won(goal, whole, reachable) == (left ? std::optional(whole.steps()) : std::nullopt));
  }
}

TEST_CASE("goal: the way is as short as a naive search finds, from the start or part way") {
  Random random(17);
  for (const Gluing& gluing : kRectangleGluings) {
    for (int round = 0; round < 60; ++round) {
      check_against_twin(Floor::glue(random_room(random, {1, 1}, {3, 4}), gluing), random);
    }
  }
  for (const std::string_view net : kCubeNets) check_against_twin(floor_of(net, kBox), random);
}

TEST_CASE("goal: twenty fields are cleaned exactly, where the nearest dust would mislead") {
  Random random(3);
  for (const char* room : {".#.#.#./...*.../.#.#.#./##.#.##/#..#.##", "......*............."}) {
    const Floor floor = floor_of(room, kFlat);
    REQUIRE(floor.reachable().size() == kMostFieldsCleanedExactly);
    check_against_twin(floor, random);
  }
}

TEST_CASE("goal: the largest room is cleaned with pauses, and no bump") {
  Random random(5);
  Room room = random_room(random, Size{256, 256}, 0.1);
  const Floor floor = Floor::glue(room, kKlein);
  const int reachable = static_cast<int>(floor.reachable().size());
  REQUIRE(reachable > 50'000);
  for (const Goal goal : {Goal::Mirrored, Goal::Clean}) {
    Pausable<Journey> work = completed(goal, floor, Journey(floor, {}, {}));
    int pauses = 0;
    while (!work.advance()) ++pauses;
    const Journey journey = work.finish();
    CHECK(step_won(goal, journey, reachable) == journey.steps());
    CHECK(journey.bumps(journey.steps()) == 0);
    CHECK(journey.steps() < 2 * reachable);
    CHECK((goal != Goal::Clean || pauses > 10));
  }
}

}  // namespace
}  // namespace halftwist
