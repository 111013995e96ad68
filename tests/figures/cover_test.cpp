#include "halftwist/figures/floor/room/room_handles.h"
#include "halftwist/floor/room.h"
#include "halftwist/player/stage.h"
#include "tests/figures/figures.h"

using namespace halftwist;

TEST_CASE("cover finds 2N pairs on an empty strip, then drives the loop") {
  Session session = opened("cover", {{"room", "......./......./...*.../......./......."}});
  CHECK(fact(session, "fields") == "35");
  CHECK(fact(session, "pairs") == "70");
  CHECK(fact(session, "orientable") == "false");
  CHECK(fact(session, "found") == "1");
  CHECK(session.steps() == 9 + 7);

  session.seek(4);
  CHECK(session.caption().lead == "A field both ways round.");
  session.seek(9);
  CHECK(fact(session, "found") == "70");
  CHECK(session.caption().lead == "70 ways to stand on 35 fields.");
  session.seek(session.steps());
  CHECK(session.caption().lead == "Home, mirrored.");
}

TEST_CASE("cover stops at N when a wall is painted across the strip") {
  Session session = opened("cover", {{"room", "*.../...."}, {"step", "end"}});
  perform(session, "furnish 0,2 1,2");
  CHECK(fact(session, "found") == "6");
  CHECK(fact(session, "orientable") == "true");
  CHECK(session.caption().body.starts_with("The floor crosses the twist"));
}

TEST_CASE("cover gives its verdict after any edit of the room, from any step") {
  for (const char* step : {"0", "2", "end"}) {
    Session session = opened("cover", {{"room", "*.../...."}, {"step", step}});
    perform(session, "furnish 0,2");
    CHECK(session.caption().lead == "14 ways to stand on 7 fields.");
    perform(session, "furnish 1,2");
    CHECK(session.caption().lead == "6 ways to stand on 6 fields.");
    perform(session, "resize 3x4");
    CHECK(session.caption().lead == "20 ways to stand on 10 fields.");
    session.seek(1);
    perform(session, "orbit 10 10");
    CHECK(session.step() == 1);
  }
}

TEST_CASE("cover's double can be painted, on either copy and across both") {
  const auto stroke = [](const char* surface, const char* view, int from_copy, Field from,
                         Field to) {
    Session session =
        opened("cover", {{"surface", surface}, {"view", view}, {"room", "..#/*../..."}});
    Stage stage(session);
    const Scene scene = stage.draw(700, 340);
    const auto at = [&](int copy, Field cell) {
      return scene.spot(FieldsSpot + kRoomSpotsEach * copy)->cursor_point(cell.row, cell.col);
    };
    stage.press(at(from_copy, from));
    return stage.release(at(2, to));
  };
  for (const char* view : {"map", "3d"}) {
    // The strip's second copy lies upside down, and the torus's does not.
    CHECK(stroke("mobius", view, 2, {2, 2}, {2, 2}) == "clear 0,2");
    CHECK(stroke("torus", view, 2, {2, 2}, {2, 2}) == "furnish 2,2");
    CHECK(stroke("mobius", view, 1, {2, 2}, {2, 0}) == "furnish 2,2 0,0");
  }
}

TEST_CASE("cover draws every surface in each of its views, at every step") {
  for (const Gluing& gluing : kGluings) {
    for (const char* view : {"map", "plane", "3d"}) {
      Session session = opened("cover", {{"surface", std::string(gluing.name)}});
      if (session.act(std::string("set view ") + view)) continue;
      for (int step = 0; step <= session.steps(); ++step) {
        session.seek(step);
        CHECK_FALSE(session.scene(700).spots().empty());
        CHECK(session.caption().text().size() <= 135);
      }
    }
  }
}

TEST_CASE("cover offers the cut only for a Möbius strip in space") {
  CHECK(opened("cover", {{"view", "3d"}}).figure().shows("cut"));
  CHECK_FALSE(opened("cover").figure().shows("cut"));
  CHECK_FALSE(opened("cover", {{"view", "3d"}, {"surface", "klein"}}).figure().shows("cut"));
}

TEST_CASE("cover scrubs the largest room with a few hundred shapes") {
  Session session = opened("cover", {{"room", to_text(Room::empty({256, 256}))}});
  CHECK(fact(session, "pairs") == "131072");
  session.seek(200);
  CHECK(session.scene(700).items().size() < 300);
}
