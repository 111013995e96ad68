#include <string>

#include "halftwist/figures/floor/blind/atlas.h"
#include "halftwist/figures/floor/blind/plane_view.h"
#include "halftwist/figures/floor/blind/words.h"
#include "halftwist/floor/survey.h"
#include "tests/figures/figures.h"

using namespace halftwist;

namespace {

constexpr const char* kEmptyRoom = "......./......./...*.../......./.......";

bool says(const Session& session, std::string_view words) {
  return session.caption().text().find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("the blind robot learns the article's two groups, with any explorer") {
  for (const char* explorer : {"canny", "thrifty", "doubling"}) {
    Session session =
        opened("blind", {{"room", kEmptyRoom}, {"explorer", explorer}, {"step", "end"}});
    CHECK(fact(session, "status") == R"("stopped")");
    CHECK(fact(session, "mapped") == "35");
    CHECK(fact(session, "cleaned") == "35");
    CHECK(fact(session, "shifts") == "[[0,14]]");
    CHECK(fact(session, "reps") ==
          R"([{"matrix":[-1,0,0,1],"shift":[0,7]},{"matrix":[1,0,0,1],"shift":[0,0]}])");
    CHECK(says(session, "knows that the room is a Möbius strip"));
    perform(session, "set surface klein");
    CHECK(fact(session, "shifts") == "[[5,0],[0,14]]");
    CHECK(says(session, "knows that the room is a Klein bottle"));
    perform(session, "set surface projective");
    CHECK(fact(session, "shifts") == "[[10,0],[0,14]]");
    CHECK(says(session, "knows that the room is a projective plane"));
  }
  CHECK(refusal("blind", {{"surface", "box"}}).param == "surface");
}

TEST_CASE("a return to the dock takes two steps: the reading, and the fold") {
  Session session = opened("blind", {{"explorer", "thrifty"}});
  session.seek(session.figure().marks().at(0).step);
  const std::string commands = fact(session, "commands");
  const int unfolded = std::stoi(fact(session, "mapped"));
  CHECK(says(session, "Home, mirrored."));
  CHECK(fact(session, "mirrors") == "false");
  session.seek(session.step() + 1);
  CHECK(says(session, "folds its map by the glide"));
  CHECK(fact(session, "mirrors") == "true");
  CHECK(fact(session, "commands") == commands);
  CHECK(std::stoi(fact(session, "mapped")) < unfolded);
}

TEST_CASE("what it learns is said in words, in its list and on the map's arrows") {
  CHECK(blind::in_words(Vector{0, -3}) == "3 to the left");
  CHECK(blind::in_words(Vector{4, 0}) == "4 down");
  CHECK(blind::in_words(Motion{kHalfTurn, {2, -1}}) == "1 left and 2 down, turned");
  for (const char* panel : {"map", "cards"}) {
    const std::string svg =
        opened("blind", {{"only", panel}, {"explorer", "thrifty"}, {"step", "end"}})
            .svg(344, Palette::light());
    CHECK(svg.find("10 to the right") != svg.npos);
    CHECK(svg.find("5 right and 1 up, flipped") != svg.npos);
  }
}

TEST_CASE("on its own map the robot has the colour that it has in the true room") {
  // Before its first return, nothing else on the map is orange.
  const auto map_has_orange = [](const Session& session) {
    const Scene scene = session.scene(700);
    const Rect map = scene.spot(blind::PlaneView::kSpot)->area;
    return std::ranges::any_of(scene.items(), [&](const Scene::Item& item) {
      const auto* body = std::get_if<Path>(&item.shape);
      return body != nullptr && body->fill.role == Role::Mirrored && map.contains(body->points[0]);
    });
  };
  Session session = opened("blind", {{"look", "plain"}, {"explorer", "thrifty"}, {"step", "0"}});
  CHECK_FALSE(map_has_orange(session));
  session.seek(session.figure().marks().at(0).step - 1);
  CHECK(map_has_orange(session));
  perform(session, "set view robot");
  CHECK_FALSE(map_has_orange(session));
}

TEST_CASE("the blind robot's commands do the same in the drive figure") {
  const Session blind =
      opened("blind", {{"surface", "klein"}, {"seed", "3"}, {"frame", "1m"}, {"step", "end"}});
  const std::string quoted = fact(blind, "commands");
  const Session drive = opened("drive", {{"surface", "klein"},
                                         {"room", blind.params().text("room")},
                                         {"frame", "1m"},
                                         {"commands", quoted.substr(1, quoted.size() - 2)},
                                         {"step", "end"}});
  CHECK(fact(drive, "bumps") == fact(blind, "bumps"));
  CHECK(fact(drive, "cleaned") == fact(blind, "mapped"));
}

TEST_CASE("the presets show what they promise") {
  Session session = opened("blind");
  perform(session, "preset A round dock");
  session.seek(session.steps());
  CHECK(fact(session, "status") == R"("contradiction")");
  CHECK(fact(session, "clashes") != "[]");

  perform(session, "preset Round, but never mirrored");
  session.seek(session.steps());
  CHECK(says(session, "might as well be a cylinder"));

  perform(session, "preset A hunch");
  while (session.step() < session.steps() && !says(session, "A hunch."))
    session.seek(session.step() + 1);
  CHECK(says(session, "A hunch."));
}

TEST_CASE("the folded map shows each orbit once, and an open floor as the room itself") {
  for (int room = 0; room < 120; ++room) {
    Trial trial = small_trial(Random(1, room), kRectangleGluings[room % 6]);
    const bool open = room < 30;
    if (open) trial.floor.room.tiles.assign(trial.floor.size().area(), Tile::Floor);
    const Dock dock = room < 90 ? Dock::Arrow : Dock::Round;
    const blind::Replay replay =
        blind::Replay::record(trial.floor, trial.frame, dock, Explorer::Kind::Thrifty).finish();
    const blind::Atlas atlas = blind::Atlas::lay_out(trial.floor, replay).finish();
    const FoldedMap& map = replay.eras().back().map;
    for (const FoldedMap::Place& place : map.places()) {
      const Motion motion = atlas.to_home(map.group(), place.sighting.at);
      const Vector home = motion(place.sighting.at);
      CHECK(map.group().contains(motion));
      CHECK(atlas.to_home(map.group(), place.name)(place.name) == home);
      const Vector way = trial.frame.symmetry()(home);
      const Field start = trial.floor.room.start;
      if (open) {
        CHECK(trial.floor.room.is_floor({start.row + way.row, start.col + way.col}) ==
              (place.sighting.ground == Ground::Floor));
      }
    }
  }
}

TEST_CASE("the frontier at any moment is the unknown places beside known floor") {
  for (int room = 0; room < 36; ++room) {
    const Trial trial = small_trial(Random(2, room), kRectangleGluings[room % 6]);
    const blind::Replay replay =
        blind::Replay::record(trial.floor, trial.frame, Dock::Arrow, Explorer::Kind::Thrifty)
            .finish();
    const blind::Atlas atlas = blind::Atlas::lay_out(trial.floor, replay).finish();
    for (int step = 0; step <= replay.steps(); step += 3) {
      const blind::Replay::Moment moment = replay.moment(step);
      const FoldedMap& map = replay.map(moment);
      const auto square = [&](Vector at) { return atlas.square(map, moment.command, at); };
      for (const FoldedMap::Place& place : map.places()) {
        const bool beside_floor = std::ranges::any_of(kSides, [&](Side side) {
          return square(place.name + offset(side)).ground == Ground::Floor;
        });
        const blind::Atlas::Square here = square(place.name);
        REQUIRE(here.frontier == (here.ground == Ground::Unknown && beside_floor));
      }
    }
  }
}

TEST_CASE("every step of many runs has a short caption, and can be drawn in motion") {
  for (int seed = 1; seed <= 24; ++seed) {
    Session session = opened("blind", {{"surface", std::string(kRectangleGluings[seed % 6].name)},
                                       {"seed", std::to_string(seed)},
                                       {"dock", seed > 12 ? "round" : "arrow"}});
    for (int step = 0; step <= std::min(session.steps(), 300); ++step) {
      CHECK(session.figure().caption(step).text().size() <= 200);
    }
    for (const Mark& mark : session.figure().marks()) {
      for (const float progress : {0.0F, 0.4F, 0.9F}) {
        Scene scene(700, 390);
        session.figure().draw(scene, {.bounds = scene.bounds(),
                                      .step = std::min(mark.step + 1, session.steps()),
                                      .progress = progress});
        CHECK(scene.items().size() > 30);
      }
    }
  }
}

TEST_CASE("a robot that goes round and round is kept in sight, on its own place") {
  for (const Gluing& gluing : {kTorus, kKlein, kProjective}) {
    const Floor floor = Floor::glue(Room::empty({12, 12}), gluing);
    const blind::Replay replay =
        blind::Replay::record(floor, {}, Dock::Arrow, Explorer::Kind::Thrifty).finish();
    const blind::Atlas atlas = blind::Atlas::lay_out(floor, replay).finish();
    CHECK((atlas.most() - atlas.least()).row <= 5 * 12);
    CHECK((atlas.most() - atlas.least()).col <= 5 * 12);

    Vector counted;
    for (int command = 1; command <= replay.journey().steps(); ++command) {
      if (!replay.journey().bumped(command))
        counted = counted + offset(replay.journey().command(command));
      CHECK(replay.eras().back().map.group().shifts().contains(counted -
                                                               replay.standing(command).position));
    }
  }
}

TEST_CASE("a round dock brings the explorer that is likelier to notice its mistake") {
  Session session = opened("blind");
  perform(session, "set dock round");
  CHECK(session.params().text("explorer") == "doubling");
  session.seek(session.steps());
  CHECK(fact(session, "status") == "\"contradiction\"");
}

TEST_CASE("a chosen explorer outlasts a change of dock, and the default one does not") {
  Session session = opened("blind");
  perform(session, "set dock round");
  perform(session, "set dock arrow");
  CHECK(session.params().text("explorer") == "canny");
  perform(session, "set explorer doubling");
  perform(session, "set dock round");
  perform(session, "set dock arrow");
  CHECK(session.params().text("explorer") == "doubling");
}

TEST_CASE("a robot that stops with a wrong map is said to be wrong") {
  for (const auto& [surface, room] : {std::pair{"projective", ".#*.#"}, {"klein", "*#/../.."}}) {
    Session session = opened("blind", {{"surface", surface}, {"room", room}, {"dock", "round"}});
    session.seek(session.steps() - 1);
    CHECK(fact(session, "right") == "null");
    session.seek(session.steps());
    CHECK(fact(session, "status") == R"("stopped")");
    CHECK(fact(session, "right") == "false");
    CHECK(says(session, "its map is wrong"));
    CHECK(session.table().rows.back()[1].starts_with("Wrong: this is not a"));
    CHECK(session.svg(700, Palette::light()).find("this is not a") != std::string::npos);
  }
  CHECK(fact(opened("blind", {{"dock", "round"}, {"step", "end"}}), "right") == "false");
  CHECK(fact(opened("blind", {{"step", "end"}}), "right") == "true");
}

TEST_CASE("a floor is said to be only what it is") {
  const auto verdict = [](const char* room, const char* dock) {
    return opened("blind", {{"room", room}, {"dock", dock}, {"step", "end"}})
        .table()
        .rows.back()[1];
  };
  CHECK(verdict(kEmptyRoom, "arrow") == "So this is a Möbius strip");
  CHECK(verdict("*.../####/....", "arrow") == "It feels like a cylinder");
  CHECK(verdict("*...", "round") == "It feels like a cylinder");
}

TEST_CASE("a right map does not excuse a field that was left dirty") {
  int too_soon = 0;
  for (const char* surface : {"mobius", "klein", "projective"}) {
    for (const char* room : {"./*/.", "../*./..", ".../.*./...", kEmptyRoom}) {
      for (const char* explorer : {"doubling", "thrifty"}) {
        const Session session = opened("blind", {{"surface", surface},
                                                 {"room", room},
                                                 {"dock", "round"},
                                                 {"explorer", explorer},
                                                 {"step", "end"}});
        if (fact(session, "right") != "true" || fact(session, "cleaned") == fact(session, "mapped"))
          continue;
        ++too_soon;
        CHECK(says(session, "It stops too soon."));
        CHECK(session.caption().text().size() <= 200);
        CHECK(session.table().rows.back()[1] == "Wrong: not all is clean");
      }
    }
  }
  CHECK(too_soon > 0);
}
