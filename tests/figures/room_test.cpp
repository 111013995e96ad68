// `walk` and `drive`, and the editing that every figure with a room shares.
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/room_handles.h"
#include "halftwist/floor/notation.h"
#include "halftwist/player/stage.h"
#include "tests/figures/figures.h"

using namespace halftwist;

TEST_CASE("walk marks where the map's directions first go wrong") {
  const Session walk = opened("walk", {{"compare", ""}, {"step", "11"}});
  CHECK(fact(walk, "firstWrong") == "11");
  CHECK(walk.figure().marks().back().step == 11);
  CHECK(walk.caption().body.find("hits the wall") != std::string::npos);
}

TEST_CASE("a seed draws a room, and a room that is given wins") {
  CHECK(opened("walk", {{"seed", "1"}}).params().text("room") !=
        opened("walk", {{"seed", "2"}}).params().text("room"));
  CHECK(opened("walk", {{"seed", "1"}, {"room", "*."}}).params().text("room") == "*.");
}

TEST_CASE("drive goes on from the step that is showing") {
  Session drive = opened("drive");
  perform(drive, "R r → >>>>");
  CHECK(drive.caption().lead == "Home, mirrored.");
  perform(drive, "U");
  CHECK(fact(drive, "row") == "3");
  drive.seek(1);
  perform(drive, "v");
  CHECK(drive.params().text("commands") == ">v");
  CHECK(drive.act(">>x")->column == 3);
}

TEST_CASE("drive's presets end as their names say") {
  for (const auto& [preset, lead] : {std::pair{"One lap: home, mirrored", "Home, mirrored."},
                                     {"Two laps: home as it left", "Home, as it left."},
                                     {"A lap of a torus", "Home, as it left."},
                                     {"Round a projective corner", "Home, turned."},
                                     {"Round a corner of a box", "Home, turned."}}) {
    Session drive = opened("drive");
    perform(drive, text("preset ", preset));
    CHECK(drive.caption().lead == lead);
  }
}

TEST_CASE("from every frame, captions call the robot mirrored just when the facts do") {
  for (const char* name : {"0", "1", "2", "3", "0m", "1m", "2m", "3m"}) {
    const Frame frame = *parse_frame(name);
    const std::string lap = to_text(std::vector(7, frame.command_for(Side::Right)));
    Session drive = opened("drive", {{"frame", name}, {"commands", lap}});
    CHECK(drive.caption().lead ==
          (frame.mirrored ? "Home, no longer mirrored." : "Home, mirrored."));
    CHECK(drive.figure().caption(4).text().find("again") == std::string::npos);

    Session walk = opened("walk", {{"frame", name}, {"surface", "projective"}});
    for (Session* session : {&drive, &walk}) {
      for (int step = 1; step <= session->steps(); ++step) {
        session->seek(step);
        const std::string caption = session->caption().text();
        INFO(std::string(name), ": ", caption);
        const bool mirrored = fact(*session, "mirrored") == "true";
        for (const char* words : {"is mirrored", "arrives mirrored", "Home, mirrored"}) {
          if (caption.find(words) != std::string::npos) CHECK(mirrored);
        }
        for (const char* words : {"is turned", "unmirrored", "no longer", "right way round"}) {
          if (caption.find(words) != std::string::npos) CHECK_FALSE(mirrored);
        }
      }
    }
  }
}

TEST_CASE("captions invite only what can be done, and call only a robot at its dock home") {
  const auto says = [](const Session& session, const char* words) {
    return session.caption().text().find(words) != std::string::npos;
  };
  CHECK(says(opened("walk"), "drag the start"));
  CHECK_FALSE(says(opened("walk", {{"view", "3d"}}), "drag"));
  CHECK_FALSE(says(opened("drive", {{"editing", ""}}), "keys"));
  CHECK(says(
      opened(
          "walk",
          {{"compare", ""}, {"frame", "2"}, {"surface", "flat"}, {"room", "*."}, {"step", "end"}}),
      "Only one is home."));
}

TEST_CASE("edits change the room, and never bury the start") {
  Session walk = opened("walk", {{"room", "*../..."}});
  const auto room_after = [&](std::string_view action) {
    perform(walk, action);
    return walk.params().text("room");
  };
  CHECK(room_after("furnish 0,0 0,1 (1, 2)") == "*#./..#");
  CHECK(room_after("start 1,2") == ".#./..*");
  CHECK(room_after("resize 3×2") == ".#/.*/..");
  CHECK(room_after("clear 0,1") == "../.*/..");
  CHECK(room_after("undo") == ".#/.*/..");
  for (const char* bad : {"furnish 3,0", "furnish 1", "start 0,0 1,1", "resize 257"}) {
    CHECK(walk.act(bad));
  }
}

TEST_CASE("the box brings its own net, which resizes face by face") {
  Session walk = opened("walk", {{"view", "plane"}});
  perform(walk, "set surface box");
  CHECK(walk.params().text("view") == "map");
  CHECK(fact(walk, "reachable") == "24");
  perform(walk, "resize 3");
  CHECK(fact(walk, "reachable") == "54");
  CHECK(refusal("walk", {{"surface", "flat"}, {"view", "3d"}}).param == "view");
}

TEST_CASE("pointer and keys paint, carry the start and pull the corner") {
  Session walk = opened("walk", {{"room", "*../..."}});
  Stage stage(walk);
  const Spot fields = *stage.draw(600, 300).spot(FieldsSpot);
  const Point corner = stage.draw(600, 300).spot(CornerSpot)->area.centre();
  const auto drag = [&](Point from, Point to) {
    stage.press(from);
    return stage.release(to);
  };
  CHECK(drag(fields.cursor_point(1, 0), fields.cursor_point(1, 2)) == "furnish 1,0 1,1 1,2");
  CHECK(drag(corner, corner + Point{fields.area.width / 3, 0}) == "resize 2x4");
  CHECK(drag(fields.cursor_point(0, 0), fields.cursor_point(1, 1)) == "start 1,1");

  for (const char* key : {"ArrowRight", "Enter", "ArrowRight"}) stage.key(key);
  CHECK(stage.key("Enter").action == "start 0,1");
  CHECK(stage.key("Enter").action == "furnish 0,1");
}

TEST_CASE("the largest room opens and scrubs in every figure and view that takes one") {
  Random random(1);
  const std::string room = to_text(random_room(random, {256, 256}, 0.1));
  for (const FigureType* type : all_figures()) {
    if (type->id == "atlas") continue;  // Its rooms stop at 16×16, as atlas_test.cpp checks.
    if (find_param(type->schema, "room") == nullptr) continue;
    INFO(std::string(type->id));
    Session session = opened(type->id, {{"room", room}});
    for (const char* view : {"map", "plane", "3d"}) {
      perform(session, std::string("set view ") + view);
      session.seek((session.step() + session.steps()) / 2);
      const std::size_t shapes = session.scene(700).items().size();
      CHECK(shapes > 0);
      CHECK(shapes < 5000);
    }
    CHECK(Session::open_link(all_figures(), session.link())->facts().text() ==
          session.facts().text());
  }
}

TEST_CASE("a million commands fit in a link") {
  std::string commands(kMostCommands - 3, '>');
  commands += "^v<";
  const Session drive = opened("drive", {{"commands", commands}});
  CHECK(Session::open_link(all_figures(), drive.link())->step() == kMostCommands);
  CHECK(drive.scene(700).items().size() < 5000);
}

TEST_CASE("a legend reads the next room too, and never misreads one that is resolved") {
  Session session = opened("walk", {{"room", "1,1,0\n0,1,1"}, {"legend", "floor=1"}});
  CHECK(session.params().text("room") == "*.#/#..");
  perform(session, "set room 01/11");
  CHECK(session.params().text("room") == "#*/..");

  perform(session, "set legend floor=0");
  CHECK(session.params().text("room") == "*#/##");

  Session waiting = opened("walk");
  perform(waiting, "set legend floor=#");
  CHECK(waiting.link() == opened("walk").link());
  perform(waiting, "set room .##/##.");
  CHECK(waiting.params().text("room") == "#*./..#");

  Session inverted = opened("walk", {{"room", "##./.##"}, {"legend", "floor=#"}});
  perform(inverted, "furnish 0,1");
  CHECK(inverted.params().text("room") == "*##/#..");
  CHECK(Session::open_link(all_figures(), inverted.link())->params().text("room") == "*##/#..");
}
