#include "halftwist/floor/edge_word.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include "halftwist/floor/blind/deal.h"
#include "halftwist/floor/journey.h"
#include "halftwist/floor/walk.h"

using namespace halftwist;

namespace {

/// Lays out copies of an empty room by driving everywhere near the start. They fit if no square of
/// the plane is claimed by two poses, and no floor lies beyond the line of any wall.
bool copies_fit(const Gluing& gluing) {
  constexpr int kReach = 7;
  const Floor floor = Floor::glue(Room::empty({2, 2}), gluing);
  using Place = std::pair<int, int>;
  std::map<Place, Pose> laid{{{0, 0}, Pose{}}};
  std::vector<std::pair<Place, Vector>> walls;  // Where the robot bumped, and which way.
  std::vector<Place> waiting{{0, 0}};
  while (!waiting.empty()) {
    const Place from = waiting.back();
    waiting.pop_back();
    for (const Command command : kCommands) {
      const Place to{from.first + offset(command).row, from.second + offset(command).col};
      if (std::max(std::abs(to.first), std::abs(to.second)) > kReach) continue;
      const std::optional<Pose> pose = floor.move(laid[from], command);
      if (!pose) {
        walls.emplace_back(from, offset(command));
      } else if (laid.emplace(to, *pose).second) {
        waiting.push_back(to);
      } else if (laid[to] != *pose) {
        return false;
      }
    }
  }
  for (const auto& [at, way] : walls) {
    for (const auto& [place, pose] : laid) {
      if ((place.first - at.first) * way.row + (place.second - at.second) * way.col > 0)
        return false;
    }
  }
  return true;
}

std::string name_of(std::string_view typed) {
  const Result<Gluing> gluing = parse_gluing(typed);
  return gluing ? std::string(gluing->name) : gluing.error().message;
}

}  // namespace

TEST_CASE("there are 201 edge words, and copies of the room fit on the 81 that unroll") {
  const std::vector<std::string>& words = all_edge_words();
  CHECK(std::set(words.begin(), words.end()).size() == 201);
  int unrolling = 0;
  for (const std::string& word : words) {
    CAPTURE(word);
    const Gluing gluing = *parse_gluing(word);
    CHECK(gluing.word() == word);
    CHECK(*parse_gluing(gluing.name) == gluing);
    CHECK(gluing.unrolls() == copies_fit(gluing));
    CHECK(gluing.unrolls() == why_not_unrolled(gluing).empty());
    unrolling += gluing.unrolls() ? 1 : 0;
  }
  CHECK(unrolling == 81);
}

TEST_CASE("on every edge word and every shift, a crossing is undone by crossing back") {
  std::vector<Gluing> gluings{shifted_torus(1), shifted_torus(-2), shifted_torus(11)};
  for (const std::string& word : all_edge_words()) gluings.push_back(spelt(word));
  for (const Gluing& gluing : gluings) {
    for (const Size size : {Size{1, 1}, Size{3, 3}, Size{4, 4}, Size{2, 5}}) {
      const Result<Surface> surface = Surface::of(gluing, size);
      REQUIRE(static_cast<bool>(surface) == (size.rows == size.cols || !gluing.needs_square()));
      bool undone = true;
      for (int index = 0; surface && index < size.area(); ++index) {
        for (const Side side : kSides) {
          const std::optional<Crossing> out = surface->across(size.field(index), side);
          if (!out) continue;
          const std::optional<Crossing> back = surface->across(out->to, out->entry);
          const Frame frame{Side::Right, true};
          undone = undone && back && back->to == size.field(index) && back->entry == side &&
                   back->carry(out->carry(frame)) == frame;
        }
      }
      CHECK_MESSAGE(undone, gluing.word());
    }
  }
}

TEST_CASE("a shift counts rows down from the right edge, round and round") {
  for (const int shift : {1, 5, -3}) {
    const Surface torus(shifted_torus(shift), {4, 3});
    CHECK(torus.across({0, 2}, Side::Right)->to == Field{1, 0});
    CHECK(torus.across({3, 2}, Side::Right)->to == Field{0, 0});
    CHECK(torus.across({3, 1}, Side::Bottom)->to == Field{0, 1});
  }
}

TEST_CASE("the word of a named surface is that surface, however it is typed") {
  const std::array words{"wwww", "wawA", "abAB", "wawa", "abAb", "abab"};
  for (std::size_t i = 0; i < words.size(); ++i) CHECK(*parse_gluing(words[i]) == kGluings[i]);
  for (const char* typed : {" a b A B ", "a, b, A, B", "aba⁻¹b⁻¹", "a b a^-1 b^-1", "aba'b'",
                            "baBA", "ABab", "TORUS"}) {
    CHECK_MESSAGE(name_of(typed) == "torus", typed);
  }
  CHECK(name_of("Bbww") == "aAww");
  CHECK(name_of("MMMF") == "mmmf");
  CHECK(name_of("AAbb") == "aabb");
}

TEST_CASE("a faulty edge word is refused with its cause") {
  const auto says = [](std::string_view typed, std::string_view cause) {
    CHECK_MESSAGE(name_of(typed).find(cause) != std::string::npos, name_of(typed));
  };
  says("abAw", "b must be on exactly two edges");
  says("aaaA", "a must be on exactly two edges");
  says("mam", "four letters");
  says("mamAm", "four letters");
  says("xyXY", "w, m, f, a, A, b and B");
  says("", "a surface is flat");
  says("'", "a surface is flat");
}

TEST_CASE("changing an edge leaves its old partner a wall, and the rest alone") {
  CHECK(with_edge(kTorus, Side::Top, EdgeKind::Mirror).word() == "mawA");
  CHECK(with_pair(kTorus, Side::Top, Side::Right, false).word() == "aAww");
  CHECK(with_pair(kTorus, Side::Left, Side::Right, true) == kKlein);
  for (const std::string& word : all_edge_words()) {
    const Gluing before = spelt(word);
    const Gluing after = with_pair(before, Side::Left, Side::Top, true);
    CHECK((after.partner(Side::Top) == Side::Left && after.flips(Side::Top)));
    for (const Side side : {Side::Right, Side::Bottom}) {
      const bool left_alone =
          before.partner(side) == Side::Left || before.partner(side) == Side::Top;
      CHECK(after.kind(side) == (left_alone ? EdgeKind::Wall : before.kind(side)));
    }
  }
}

TEST_CASE("a gluing is described by the shape that it makes") {
  const auto said = [](std::string_view word) { return in_words(spelt(word)); };
  CHECK(said("aAbB") ==
        "This is a sphere. It has 3 sharp corners, with 90°, 90° and 180° round them.");
  CHECK(said("ffff") == "This is a sphere. It has 4 sharp corners, each with 180° round it.");
  CHECK(said("abab").starts_with("This is a projective plane. It has 2 sharp corners"));
  CHECK(said("aabb") == "This is a Klein bottle.");
  CHECK(said("aaww") == "This is a Möbius strip whose one rim is a wall.");
  CHECK(said("awaw") == "This is the Möbius strip, turned sideways.");
  CHECK(said("wamA") == "This is a cylinder with a wall at one end and a mirror at the other.");
  CHECK(said("aAmm") ==
        "This is a pouch whose rim is a mirror. It has a sharp corner, with 90° round it.");
}

TEST_CASE("rooms are dealt on every edge word, and a walk cleans them") {
  int index = 0;
  for (const std::string& word : all_edge_words()) {
    CAPTURE(word);
    const auto [floor, frame] = deal(spelt(word), 1, ++index);
    if (spelt(word).needs_square()) {
      REQUIRE(floor.size().rows == floor.size().cols);
    } else {
      CHECK(floor.room == deal(kFlat, 1, index).floor.room);
    }
    const Journey journey(floor, frame, depth_first_walk(floor, frame).commands);
    CHECK(journey.bumps(journey.steps()) == 0);
    CHECK(journey.cleaned(journey.steps()) == floor.reachable().size());
    CHECK(journey.pose(journey.steps()) == journey.pose(0));
  }
}
