#include "halftwist/floor/blind/canny.h"

#include <doctest/doctest.h>

#include <map>

#include "halftwist/floor/blind/deal.h"
#include "halftwist/floor/survey.h"
#include "tests/floor/rooms.h"
#include "tests/floor/winding_rooms.h"

using namespace halftwist;
using namespace halftwist::canny;
using Ends = Axis::Ends;
using Status = BlindRobot::Status;

namespace {

/// The guess that is right, for a robot in the usual frame.
Guess truth_of(const Floor& floor) {
  const auto axis = [&](Side side, int length, int dock) {
    const Gluing& gluing = floor.surface.gluing();
    const Ends glued = gluing.flips(side) ? Ends::Twisted : Ends::Straight;
    return Axis{gluing.glues(side) ? glued : Ends::Walls, static_cast<std::uint8_t>(length),
                static_cast<std::uint8_t>(dock)};
  };
  return {axis(Side::Top, floor.size().rows, floor.room.start.row),
          axis(Side::Left, floor.size().cols, floor.room.start.col), 0};
}

double moves_a_field(Explorer::Kind explorer, const Gluing& gluing, int rooms, Size smallest,
                     Size largest) {
  double sum = 0;
  int counted = 0;
  for (int room = 0; room < rooms; ++room) {
    const auto [floor, frame] = deal(gluing, 7, room, smallest, largest);
    const Outing outing = send_out({floor, frame}, Dock::Arrow, explorer);
    if (outing.reachable == 1) continue;
    sum += outing.a_field(outing.moves);
    ++counted;
  }
  return sum / counted;
}

/// Keeps guesses of its own beside a robot, and notes whether they ever ran out.
struct Onlooker : BlindRobot::Unobserved {
  void commanded(Command /*command*/, const BlindRobot& robot) {
    guesses.update(robot.map());
    while (guesses.grow(robot.map())) continue;
    ran_out = ran_out || guesses.all().empty();
  }

  Guesses guesses;
  bool ran_out = false;
};

}  // namespace

TEST_CASE("the right guess foretells all of a random walk that has happened before") {
  for (const Gluing& gluing : kRectangleGluings) {
    for (int trial = 0; trial < 30; ++trial) {
      Random random(1, trial);
      const Floor floor = Floor::glue(random_room(random, {1, 1}, {6, 6}), gluing);
      Guess guess = truth_of(floor);
      Pose pose{floor.room.start, {}};
      Vector position;
      std::map<Field, Guess::Forecast> tried{{pose.field, Guess::Forecast::Dock}};
      for (int step = 1; step <= 200; ++step) {
        const Command command = kCommands[random.below(4)];
        const Vector ahead = position + offset(command);
        const std::optional<Crossing> crossing =
            floor.surface.across(pose.field, pose.frame.side_of(command));
        const std::optional<Pose> next = floor.move(pose, command);
        Guess::Forecast expected = Guess::Forecast::Bump;
        if (crossing) {
          const auto [known, fresh] =
              tried.emplace(crossing->to, next ? Guess::Forecast::Cleaned : Guess::Forecast::Bump);
          expected = fresh ? Guess::Forecast::Fresh : known->second;
        }
        REQUIRE(guess.forecast(ahead) == expected);
        if (expected == Guess::Forecast::Dock) {
          CHECK(guess.has({next->frame.symmetry().inverse(), ahead}));
          CHECK_FALSE(guess.has({kQuarterTurn, ahead}));
        } else {
          CHECK(guess.survives({ahead, next ? Ground::Floor : Ground::Blocked, step}));
          CHECK_FALSE(guess.survives({ahead, next ? Ground::Blocked : Ground::Floor, step}));
        }
        pose = next.value_or(pose);
        if (next) position = ahead;
      }
    }
  }
}

TEST_CASE("some guess always fits a room that is no larger than the largest guess") {
  for (int trial = 0; trial < 24; ++trial) {
    const auto [floor, frame] =
        deal(kRectangleGluings[trial % 6], 2, trial, {1, 1}, {kLongestSide, kLongestSide});
    Simulation sensors(floor, frame, Dock::Arrow);
    ThriftyExplorer explorer;
    Onlooker onlooker;
    BlindRobot(sensors, explorer).run(patience_for(floor), onlooker);
    CHECK_FALSE(onlooker.ran_out);
  }
}

TEST_CASE("a jury's seats are shared by chance, and each votes as its guess") {
  const Axis three{Ends::Walls, 3, 1};
  const std::vector<Guess> guesses{{three, {Ends::Walls, 1, 0}, kBit},
                                   {three, {Ends::Straight, 1, 0}, 2 * kBit},
                                   {three, {Ends::Walls, 2, 1}, 90 * kBit},
                                   {three, three, 2 * kBit}};
  FoldedMap map;
  std::vector<Clash> clashes;
  map.record({{}, Ground::Floor}, clashes);
  Jury jury(guesses, map, {});
  CHECK(jury.jurors().size() == 3);
  CHECK(count(jury.on({0, 1}).bump) == 32);
  CHECK(count(jury.on({0, 1}).dock) == 16);
  CHECK(count(jury.on({0, 1}).fresh) == 16);
  CHECK(count(jury.on({1, 0}).fresh) == kSeats);
}

TEST_CASE("the canny explorer cleans winding rooms, and those too large for its guesses") {
  Random random(3);
  for (const Gluing& gluing : kRectangleGluings) {
    for (const WindingRoom& winding : kWindingRooms) {
      for (const int side : {7, 21}) {
        CAPTURE(gluing.name);
        CAPTURE(winding.name);
        const Trial trial{Floor::glue(winding.of_side(side), gluing), random_frame(random)};
        CHECK(send_out(trial, Dock::Arrow, Explorer::Kind::Canny).right());
      }
    }
  }
  const Trial largest{Floor::glue(random_room(random, {256, 256}, 0.1), kKlein), {}};
  CHECK(send_out(largest, Dock::Arrow, Explorer::Kind::Canny).right());
}

TEST_CASE("the canny explorer cleans floors of a kind that it never guesses") {
  const auto folded = [](Side side, bool flips) { return Seam{{side}, {side}, 0, flips}; };
  const std::vector<Seams> strangers{
      {straight(Side::Left, 2), straight(Side::Top)},
      {folded(Side::Left, true), folded(Side::Right, true)},
      {straight(Side::Left), folded(Side::Top, false), folded(Side::Bottom, false)},
      {{{Side::Top}, {Side::Left}}, {{Side::Bottom}, {Side::Right}}}};
  for (const Seams& seams : strangers) {
    const Gluing gluing{.name = "stranger", .seams = seams};
    for (int room = 0; room < 8; ++room) {
      const auto [floor, frame] = deal(gluing, 4, room, {3 + room, 3 + room}, {3 + room, 3 + room});
      CHECK(send_out({floor, frame}, Dock::Arrow, Explorer::Kind::Canny).right());
      CHECK(send_out({floor, frame}, Dock::Round, Explorer::Kind::Canny).status !=
            Status::Exploring);
    }
  }
}

// The margins allow for so small a sample. `npm run bench blind` holds it to the targets
// themselves.
TEST_CASE("the canny explorer needs few moves, in small rooms and in middling ones") {
  const auto in_small = [](const Gluing& gluing) {
    return moves_a_field(Explorer::Kind::Canny, gluing, 50, {3, 3}, {8, 9});
  };
  CHECK((in_small(kFlat) + in_small(kTorus) + in_small(kMobius) + in_small(kKlein)) / 4 < 1.55);
  CHECK(in_small(kProjective) < 1.95);

  double lead = 0;
  for (const Gluing& gluing : kRectangleGluings) {
    lead += moves_a_field(Explorer::Kind::Thrifty, gluing, 4, {10, 10}, {16, 16}) -
            moves_a_field(Explorer::Kind::Canny, gluing, 4, {10, 10}, {16, 16});
  }
  CHECK(lead > 0);
}
