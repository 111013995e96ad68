#include <doctest/doctest.h>

#include <map>
#include <set>
#include <string>

#include "halftwist/floor/blind/flaw.h"
#include "halftwist/floor/blind/robot.h"
#include "halftwist/floor/blind/room_group.h"
#include "halftwist/floor/blind/simulation.h"
#include "halftwist/floor/edge_word.h"
#include "halftwist/floor/journey.h"
#include "halftwist/floor/notation.h"
#include "halftwist/math/wallpaper.h"
#include "tests/floor/rooms.h"
#include "tests/math/orbifold.h"

using namespace halftwist;

namespace {

constexpr std::array kExplorers{Explorer::Kind::Doubling, Explorer::Kind::Thrifty,
                                Explorer::Kind::Canny};

std::vector<Gluing> unrolling_gluings() {
  std::vector<Gluing> gluings;
  for (const std::string& word : all_edge_words()) {
    if (spelt(word).unrolls()) gluings.push_back(spelt(word));
  }
  return gluings;
}

/// The symmetries that a robot learnt, and its commands.
struct Diary {
  void learnt(const Motion& symmetry, const FoldedMap& /*before*/) {
    symmetries.push_back(symmetry);
  }
  void commanded(Command command, const BlindRobot& /*robot*/) { commands.push_back(command); }

  std::vector<Motion> symmetries;
  std::vector<Command> commands;
};

/// A group of the map's plane, as it is for a robot that counts from the dock in that frame.
PlaneGroup seen_from(const PlaneGroup& group, Field dock, Frame frame) {
  const Motion to_map{frame.symmetry(), {dock.row, dock.col}};
  PlaneGroup seen;
  for (const Motion& motion : group.representatives())
    seen.learn(to_map.inverse() * motion * to_map);
  for (const Vector shift : group.shifts().basis())
    seen.learn({kIdentity, to_map.turn.inverse()(shift)});
  return seen;
}

Diary check_learns(const Floor& floor, Frame frame, Explorer::Kind kind) {
  CAPTURE(floor.surface.gluing().word());
  CAPTURE(to_text(floor.room));
  CAPTURE(static_cast<int>(kind));
  Simulation sensors(floor, frame, Dock::Arrow);
  const std::unique_ptr<Explorer> explorer = Explorer::make(kind);
  BlindRobot robot(sensors, *explorer);
  Diary diary;
  robot.run(patience_for(floor), diary);
  const Journey journey(floor, frame, diary.commands);
  CHECK(robot.status() == BlindRobot::Status::Stopped);
  CHECK(robot.map().group() == seen_from(group_of(floor), floor.room.start, frame));
  CHECK(robot.map().floor_count() == floor.reachable().size());
  CHECK(journey.cleaned(journey.steps()) == floor.reachable().size());
  CHECK_FALSE(find_flaw(robot.map(), floor, frame).finish());
  return diary;
}

}  // namespace

TEST_CASE("the empty rooms have 23 groups") {
  const std::map<std::string, std::string> expected{
      {"wwww", "1• c1"},    {"wwwf", "2• c2"},     {"aAww", "4• c4"},    {"wwwm", "*• d1"},
      {"wwmm", "*2• d2"},   {"wawA", "∞∞ p1"},     {"wawa", "∞x p11g"},  {"wmwm", "*∞∞ p1m1"},
      {"wamA", "∞* p11m"},  {"wfwf", "22∞ p2"},    {"wmwf", "2*∞ p2mg"}, {"wmmm", "*22∞ p2mm"},
      {"abAB", "o p1"},     {"ffff", "2222 p2"},   {"mamA", "** pm"},    {"abAb", "xx pg"},
      {"mama", "*x cm"},    {"mmmm", "*2222 pmm"}, {"mfmf", "22* pmg"},  {"abab", "22x pgg"},
      {"mmmf", "2*22 cmm"}, {"aAbB", "442 p4"},    {"aAmm", "4*2 p4g"}};
  const auto names = [](const Gluing& gluing, Size size) {
    const GroupName& type = classify(group_of(Surface(gluing, size)));
    return std::string(type.signature) + ' ' + std::string(type.name);
  };
  std::set<std::string> listed;
  for (const auto& [word, both] : expected) {
    CHECK(names(spelt(word), {3, 3}) == both);
    listed.insert(both);
  }
  std::set<std::string> found;
  for (const Gluing& gluing : unrolling_gluings()) {
    for (const Size size : {Size{1, 1}, Size{4, 4}, Size{2, 5}}) {
      if (size.rows != size.cols && gluing.needs_square()) continue;
      CHECK(names(gluing, size) == names(gluing, {3, 3}));
      CHECK(group_of(Surface(gluing, size)) == group_of(Floor::glue(Room::empty(size), gluing)));
    }
    found.insert(names(gluing, {3, 3}));
  }
  CHECK(unrolling_gluings().size() == 81);
  CHECK(found == listed);
}

TEST_CASE("on every floor that unrolls, and in every frame, the robot's group has its true name") {
  for (const Gluing& gluing : unrolling_gluings()) {
    const Floor floor = floor_of("*./..", gluing);
    const std::string_view truth = classify(group_of(floor.surface)).signature;
    for (int number = 0; number < 8; ++number) {
      const Diary diary =
          check_learns(floor, {kSides[number / 2], number % 2 == 1}, Explorer::Kind::Doubling);
      PlaneGroup group;
      for (const Motion& symmetry : diary.symmetries) group.learn(symmetry);
      CHECK(classify(group).signature == truth);
      if (number == 3) CHECK(orbifold_signature(diary.symmetries, 8) == truth);
    }
  }
}

TEST_CASE("every explorer cleans every floor that unrolls, and stops") {
  std::vector<Gluing> gluings = unrolling_gluings();
  for (const int shift : {-2, 1, 3, 11}) gluings.push_back(shifted_torus(shift));
  int trial = 0;
  for (const Gluing& gluing : gluings) {
    for (int room = 0; room < 5; ++room) {
      Random random(1, ++trial);
      const int rows = random.between(1, 7);
      const Size size{rows, gluing.needs_square() ? rows : random.between(1, 7)};
      const Floor floor = Floor::glue(random_room(random, size, 0.4 * random.share()), gluing);
      // The canny explorer thinks for longer, so it gets fewer of the rooms.
      check_learns(floor, random_frame(random), kExplorers[room % 3]);
    }
  }
}

TEST_CASE("a dock beside a mirror, or at the middle of a fold, is met one step away") {
  for (const auto& [word, name] : {std::pair{"wwwm", "d1"}, {"wwwf", "c2"}}) {
    const Floor floor = floor_of("../*./..", spelt(word));
    Simulation sensors(floor, {}, Dock::Arrow);
    BlindRobot robot(sensors);
    CHECK(robot.move(Command::Left));
    CHECK(classify(robot.map().group()).name == name);
    CHECK(robot.map().floor_count() == 1);
  }
}
