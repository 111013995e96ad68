#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/floor/room.h"
#include "halftwist/player/stage.h"
#include "tests/figures/figures.h"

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

}  // namespace

TEST_CASE("each surface stays in its panel, however it is rolled and turned") {
  Random random(7);
  for (const char* surface : {"cylinder", "torus", "mobius", "klein", "box"}) {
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

TEST_CASE("a tap paints the field that shows there") {
  Session session =
      opened("walk", {{"view", "3d"}, {"surface", "torus"}, {"room", "*..../...../....."}});
  Stage stage(session);
  for (const char* action : {"furnish 1,2", "clear 1,2"}) {
    const Solid solid = solid_in(stage.draw(700, 320));
    const Point at = solid.camera.project(solid.mesh->sheets[0].place(solid.mesh->paper.centre()));
    stage.press(at);
    CHECK(stage.release(at) == action);
    perform(session, action);
  }
}

TEST_CASE("a mirrored trail is on the back of the paper, and faint on the front") {
  const Solid solid =
      solid_in(opened("drive", {{"view", "3d"}, {"commands", ">>>>>>"}}).scene(700));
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

TEST_CASE("the SVG shows a hidden robot faintly") {
  const auto faint = [](const char* commands) {
    const Session session =
        opened("drive", {{"view", "3d"}, {"only", "floor"}, {"commands", commands}});
    const std::string svg = session.svg(700, Palette::light());
    return svg.find("fill-opacity") < svg.find("</g>");
  };
  CHECK_FALSE(faint(""));
  CHECK(faint(">>>>>>>"));
}

TEST_CASE("a robot is said to be on the far side just when paper hides it") {
  const auto far = [](const char* frame, const char* yaw) {
    const Session session =
        opened("drive", {{"view", "3d"}, {"roll", "0"}, {"frame", frame}, {"yaw", yaw}});
    return session.svg(700, Palette::light()).find("far side") != std::string::npos;
  };
  CHECK_FALSE(far("0", "0"));
  CHECK(far("0", "180"));
  CHECK(far("2m", "0"));
  CHECK_FALSE(far("2m", "180"));
}

TEST_CASE("the thinnest and smallest rooms have a picture in space") {
  for (const char* surface : {"cylinder", "torus", "mobius", "klein"}) {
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
