#include "halftwist/figures/floor/room/solid_view.h"

#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/room_handles.h"
#include "halftwist/figures/floor/room/things.h"
#include "halftwist/floor/room.h"
#include "halftwist/player/stage.h"
#include "halftwist/scene/sight.h"
#include "tests/figures/figures.h"
#include "tests/floor/rooms.h"

using namespace halftwist;

namespace {

Solid solid_in(const Scene& scene) {
  const auto found = std::find_if(
      scene.items().begin(), scene.items().end(),
      [](const Scene::Item& item) { return std::holds_alternative<SharedSolid>(item.shape); });
  REQUIRE(found != scene.items().end());
  return *std::get<SharedSolid>(found->shape);
}

bool has_line(const Scene& face, Paint paint) {
  return std::ranges::any_of(face.items(), [paint](const Scene::Item& item) {
    const auto* path = std::get_if<Path>(&item.shape);
    return path != nullptr && path->stroke.paint == paint;
  });
}

constexpr const char* kStrip = "...#................./..........*........../.....................";

/// A long Möbius strip on a stage.
struct Strip {
  Session session = opened("walk", {{"view", "3d"}, {"only", "floor"}, {"room", kStrip}});
  Stage stage{session};

  /// Where the middle of a field shows, or a point above it.
  Point at(Field field, float height = 0) {
    const Solid solid = solid_in(stage.draw(700, 400));
    const Token footing = footing_of(*solid.mesh, {3, 21}, field, {}, false);
    return solid.camera.project(footing.place({0, 0, height}));
  }
  std::string drag(Point from, Point to) {
    stage.press(from);
    return stage.release(to);
  }
  std::string tap(Point where) { return drag(where, where); }
};

}  // namespace

TEST_CASE("each surface stays in its panel, however it is rolled and turned") {
  Random random(7);
  for (const char* surface : {"cylinder", "torus", "mobius", "klein", "projective", "box"}) {
    Session session = opened("walk", {{"surface", surface}, {"view", "3d"}});
    for (const char* roll : {"0", "0.4", "0.8", "1"}) {
      perform(session, text("set roll ", roll));
      perform(session, text("orbit ", random.between(-180, 180), ' ', random.between(-180, 180)));
      const Solid solid = solid_in(session.scene(random.between(296, 900)));
      for (const Sheet& sheet : solid.mesh->sheets) {
        CHECK(std::all_of(sheet.vertices.begin(), sheet.vertices.end(),
                          [&](const Sheet::Vertex& vertex) {
                            return solid.rect.contains(solid.camera.project(vertex.at));
                          }));
      }
      for (const Token& token : solid.tokens) {
        CHECK(solid.rect.inset(-4).contains(solid.camera.project(token.crown())));
      }
    }
  }
}

TEST_CASE("a drag turns the surface as it goes, and the keys turn it too") {
  Session session = opened("walk", {{"view", "3d"}, {"yaw", "170"}});
  Stage stage(session);
  const Solid before = solid_in(stage.draw(700, 320));
  REQUIRE(stage.press({350, 150}));
  stage.point(Point{410, 130});
  const Solid held = solid_in(stage.draw(700, 320));
  CHECK(length(held.camera.axes.z - before.camera.axes.z) > 0.3F);
  CHECK(held.mesh == before.mesh);

  perform(session, stage.release({410, 130}));
  CHECK(session.params().at("yaw").as<float>() == -160);
  CHECK(session.params().at("pitch").as<float>() == -10);
  CHECK(length(solid_in(stage.draw(700, 320)).camera.axes.z - held.camera.axes.z) < 1e-3F);

  CHECK(stage.key("ArrowLeft").action == "orbit -175 -10");
  CHECK(stage.key("S").action == "orbit -160 5");
  CHECK(session.act("orbit left 3").value_or(Error{}).param == "yaw");
}

TEST_CASE("in drive the arrows still drive, and a drag still turns") {
  Session session = opened("drive", {{"view", "3d"}});
  Stage stage(session);
  stage.draw(700, 320);
  CHECK(stage.key("ArrowLeft").action == "<");
  perform(session, stage.key("a").action);
  CHECK(session.params().at("yaw").as<float>() == -15);
}

TEST_CASE("a tap furnishes the field that shows there, and a tap on the piece clears it") {
  Strip strip;
  int overhanging = 0;
  for (int col = 4; col <= 12; ++col) {
    const std::string furnish = text("furnish 0,", col);
    CHECK(strip.tap(strip.at({0, col})) == furnish);
    const Point top = strip.at({0, col}, 0.8F);
    overhanging += strip.tap(top) == furnish ? 0 : 1;
    perform(strip.session, furnish);
    CHECK(strip.tap(top) == text("clear 0,", col));
    perform(strip.session, text("clear 0,", col));
  }
  CHECK(overhanging > 0);
}

TEST_CASE("no drag edits until the reader asks to arrange the room") {
  Strip strip;
  for (const Field from : {Field{2, 9}, Field{1, 10}, Field{0, 3}}) {
    CHECK(strip.drag(strip.at(from), strip.at({2, 11})).starts_with("orbit"));
    CHECK(strip.stage.hold_at(strip.at(from)) == Stage::Hold::Solid);
  }
  perform(strip.session, strip.tap(strip.at({1, 10})));
  CHECK(strip.drag(strip.at({2, 9}), strip.at({2, 11})) == "furnish 2,9 2,10 2,11");
  CHECK(strip.drag(strip.at({1, 10}), strip.at({2, 11})) == "start 2,11");
  CHECK(strip.drag({690, 10}, {600, 10}).starts_with("orbit"));
  perform(strip.session, strip.tap({20, 20}));
  CHECK(strip.drag(strip.at({2, 9}), strip.at({2, 11})).starts_with("orbit"));
}

TEST_CASE("in space each gesture needs its own right") {
  Strip strip;
  strip.stage.allow(Rights::Edit);
  CHECK(strip.drag(strip.at({2, 9}), strip.at({2, 11})) == "");
  CHECK(strip.tap(strip.at({2, 9})) == "furnish 2,9");
  strip.stage.allow(Rights::Orbit);
  CHECK_FALSE(strip.stage.takes("e"));
  perform(strip.session, "set arrange true");
  CHECK(strip.tap(strip.at({2, 9})) == "");
  CHECK(strip.drag(strip.at({1, 10}), strip.at({2, 11})).starts_with("orbit"));
}

TEST_CASE(
    "the keyboard walks the fields in space, and carries the start without turning the view") {
  Strip strip;
  strip.tap(strip.at({2, 10}));
  perform(strip.session, strip.stage.key("e").action);
  strip.stage.key("Enter");
  CHECK(strip.stage.cursor_label().ends_with("floor."));
  CHECK(strip.stage.key("Enter").action == "furnish 2,10");
  strip.stage.key("ArrowLeft");
  CHECK(strip.stage.key("Enter").action == "furnish 2,9");

  strip.tap(strip.at({1, 10}));
  strip.stage.key("Enter");
  CHECK(strip.stage.cursor_label().starts_with("The start"));
  strip.stage.key("Enter");
  strip.stage.key("ArrowRight");
  CHECK(strip.stage.key("Enter").action.ends_with(",11"));

  const Point before = strip.at({1, 10});
  for (int col = 0; col < 21; col += 2) {
    perform(strip.session, text("start 2,", col));
    CHECK(length(strip.stage.draw(700, 400).spot(FieldsSpot)->cursor_point(1, 10) - before) < 40);
  }
}

TEST_CASE("wherever the start is, the usual view shows it") {
  for (const Gluing& gluing : {kCylinder, kTorus, kMobius, kProjective}) {
    Room room = Room::empty({3, 7});
    for (int index = 0; index < room.size.area(); ++index) {
      room.start = room.size.field(index);
      INFO(std::string(gluing.name), " ", to_text(room));
      const Session session =
          opened("drive",
                 {{"view", "3d"}, {"surface", std::string(gluing.name)}, {"room", to_text(room)}});
      CHECK(session.scene(700).spot(StartSpot) != nullptr);
    }
  }
}

TEST_CASE("on leaving the map, the paper lies exactly on it") {
  const Rect map{30, 50, 280, 120};
  for (const Gluing& gluing : {kCylinder, kTorus, kMobius, kKlein, kProjective}) {
    const Floor floor = floor_of("......./...*.../.......", gluing);
    Scene scene(700, 400);
    const RoomPicture picture;
    SolidView(floor).draw(scene, {}, scene.bounds(), picture, picture,
                          {.orbit = {40, 20}, .blend = 0, .map = map}, 0);
    const Solid solid = solid_in(scene);
    for (const Point corner : {Point{0, 0}, Point{1, 1}, Point{0.3F, 0.8F}}) {
      const Point3 at = solid.mesh->sheets[0].place(solid.mesh->paper.at(corner.x, corner.y));
      CHECK(length(solid.camera.project(at) - map.at(corner.x, corner.y)) < 0.05F);
    }
  }
}

TEST_CASE("what is picked lies under the pointer, and no nearer paper does") {
  Random random(3);
  for (const char* surface : {"mobius", "klein", "projective", "box"}) {
    const Solid solid =
        solid_in(opened("drive", {{"view", "3d"}, {"surface", surface}}).scene(700));
    const Sight sight(*solid.mesh, solid.camera);
    for (int trial = 0; trial < 50; ++trial) {
      const Sheet& sheet = solid.mesh->sheets[trial % solid.mesh->sheets.size()];
      const Point3 vertex =
          sheet.vertex(random.between(1, sheet.rows - 1), random.between(1, sheet.cols - 1)).at;
      const auto pick = sight.pick(solid.camera.project(vertex));
      REQUIRE(pick);
      CHECK(pick->nearness > solid.camera.view(vertex).z - 0.02F);
      const Point3 found = solid.mesh->sheet_at(pick->on_paper).place(pick->on_paper);
      CHECK(length(solid.camera.project(found) - solid.camera.project(vertex)) < 1);
    }
  }
}

TEST_CASE(
    "in the plain look a mirrored trail is on the back of the paper, and faint on the front") {
  const Solid solid = solid_in(
      opened("drive", {{"view", "3d"}, {"look", "plain"}, {"commands", ">>>>>>"}}).scene(700));
  const Paint strong = blend(Role::Mirrored, Role::Surface, 0.3F);
  CHECK(has_line(*solid.faces[1], strong));
  CHECK_FALSE(has_line(*solid.faces[0], strong));
}

TEST_CASE("a move makes no mesh and no model, and a turn of the view leaves the paper as it is") {
  Session session = opened("drive", {{"view", "3d"}});
  const Solid before = solid_in(session.scene(700));
  CHECK(solid_in(opened("drive", {{"view", "3d"}, {"surface", "torus"}}).scene(700)).mesh !=
        before.mesh);
  perform(session, "orbit 40 10");
  CHECK(solid_in(session.scene(700)).faces[0]->items() == before.faces[0]->items());
  perform(session, ">");
  const Solid after = solid_in(session.scene(700));
  CHECK(after.mesh == before.mesh);
  CHECK(after.tokens[0].model == before.tokens[0].model);
  CHECK(after.faces[0]->items() != before.faces[0]->items());
}

TEST_CASE("the box keeps the letters of its seams in space") {
  const Session session = opened("drive", {{"view", "3d"}, {"surface", "box"}, {"roll", "0"}});
  CHECK(session.svg(700, Palette::light()).find(">g</text>") != std::string::npos);
}

TEST_CASE("the strip and the bottle lean to fill a tall picture") {
  for (const char* surface : {"mobius", "klein"}) {
    Session session = opened("walk", {{"view", "3d"}, {"only", "floor"}, {"surface", surface}});
    Stage stage(session);
    const float level = solid_in(stage.draw(340, 244)).camera.scale;
    CHECK(solid_in(stage.draw(340, 430)).camera.scale > 1.08F * level);
  }
}

TEST_CASE("a robot is ringed just when paper hides it") {
  const auto ringed = [](const char* yaw) {
    const Scene scene = opened("drive", {{"view", "3d"},
                                         {"surface", "torus"},
                                         {"only", "floor"},
                                         {"pitch", "-42"},
                                         {"yaw", yaw}})
                            .scene(700);
    CHECK(std::ranges::count(solid_in(scene).tokens, true, &Token::beacon) == 1);
    return std::holds_alternative<Box>(scene.items().back().shape);
  };
  CHECK_FALSE(ringed("0"));
  CHECK(ringed("180"));
}

TEST_CASE("the thinnest and smallest rooms have a picture in space") {
  for (const char* surface : {"cylinder", "torus", "mobius", "klein", "projective"}) {
    for (const Size size : {Size{1, 1}, Size{1, 256}, Size{256, 1}}) {
      const Solid solid = solid_in(
          opened("cover",
                 {{"view", "3d"}, {"surface", surface}, {"room", to_text(Room::empty(size))}})
              .scene(296));
      CHECK(solid.camera.scale > 0);
      CHECK(solid.rect.contains(solid.camera.project(solid.mesh->sheets[0].vertex(0, 0).at)));
    }
  }
}
