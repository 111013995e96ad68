#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "halftwist/figures/floor/room/embedding.h"
#include "halftwist/figures/floor/room/paper.h"
#include "halftwist/figures/floor/room/things.h"
#include "tests/floor/rooms.h"

using namespace halftwist;

namespace {

constexpr std::string_view kFurnished = ".#..#../.....#./...*.../.....#./..#....";

Scene map_of(const Floor& floor, const RoomPicture& picture, float cell) {
  const Grid grid{{}, cell, floor.size()};
  Scene scene(grid.bounds().width, grid.bounds().height);
  const Paper paper(floor, picture, grid);
  paper.draw_ground(scene);
  paper.draw_robots(scene);
  return scene;
}

/// The middle of all the polygons that are made of something.
Point middle_of(const Scene& scene, Role role) {
  std::vector<Point> corners;
  for (const Scene::Item& item : scene.items()) {
    const auto* path = std::get_if<Path>(&item.shape);
    if (path == nullptr || path->fill.role != role) continue;
    corners.insert(corners.end(), path->points.begin(), path->points.end());
  }
  REQUIRE(!corners.empty());
  return bounds_of(corners).centre();
}

float swept_area(const Scene& scene) {
  float area = 0;
  for (const Scene::Item& item : scene.items()) {
    const auto* box = std::get_if<Box>(&item.shape);
    if (box != nullptr && box->fill == Role::Swept) area += box->rect.width * box->rect.height;
  }
  return area;
}

/// Whether a reader who looks down on the robot, with its nose ahead, sees the brush on the left.
bool brush_is_left(const Token* limbs) {
  const Token& body = limbs[BodyLimb];
  return dot(limbs[BrushLimb].origin - body.origin, cross(body.up(), body.axes.y)) > 0;
}

}  // namespace

TEST_CASE("room art: on the map the brush is on the robot's left, or its right if it is mirrored") {
  for (const Side up : kSides) {
    for (const bool mirrored : {false, true}) {
      Scene scene(100, 100);
      draw_robot(scene, {50, 50}, 20, Frame{up, mirrored}.symmetry());
      const Point body = middle_of(scene, handedness(mirrored));
      const Point to_brush = middle_of(scene, Role::Straw) - body;
      CHECK(dot(to_brush, direction(turned(up, mirrored ? 1 : -1))) > 15);
      CHECK(dot(middle_of(scene, Role::Linen) - body, direction(up)) > 8);  // Its eyes.
    }
  }
}

TEST_CASE("room art: in space the front shows the facts, and the back their mirror image") {
  for (const Gluing& gluing : {kCylinder, kTorus, kMobius, kKlein}) {
    INFO(std::string(gluing.name));
    const Floor floor = floor_of(kFurnished, gluing);
    const Mesh mesh = embed(floor, 1);
    const Journey laps(floor, {}, std::vector(14, Command::Right));
    for (int step = 0; step <= 14; ++step) {
      const std::vector<Token> tokens = things_on(mesh, floor, picture_of(laps, step, 1), {});
      REQUIRE(tokens.size() == 2 * (3 + 5));
      const bool mirrored = laps.pose(step).frame.mirrored;
      CHECK(brush_is_left(&tokens[0]) == !mirrored);
      CHECK(brush_is_left(&tokens[3]) == mirrored);
      CHECK(tokens[BodyLimb].mirrored == mirrored);
      CHECK(tokens[3 + BodyLimb].mirrored == (mirrored != gluing.one_sided()));
    }
  }
}

TEST_CASE("room art: nothing happens to either of the robot's twins at a twist") {
  const Floor floor = floor_of(kFurnished, kMobius);
  const Mesh mesh = embed(floor, 1);
  const Journey lap(floor, {}, std::vector(7, Command::Right));
  const std::vector<Token> before = things_on(mesh, floor, picture_of(lap, 4, 0.499F), {});
  const std::vector<Token> after = things_on(mesh, floor, picture_of(lap, 4, 0.501F), {});
  for (int limb = 0; limb < 6; ++limb) {
    const Token& later = after[(limb + 3) % 6];  // The front has run on into the back.
    CHECK(length(before[limb].crown() - later.crown()) < 0.05F);
    CHECK(before[limb].mirrored == later.mirrored);
  }
}

TEST_CASE("room art: dust is swept away smoothly, and a bump sweeps none") {
  const Floor floor = floor_of("*.#", kFlat);
  const Journey journey(floor, {}, {Command::Right, Command::Right});
  const auto swept = [&](int step, float progress) {
    return swept_area(map_of(floor, picture_of(journey, step, progress), 50));
  };
  const float tile = swept(0, 1);
  CHECK(swept(1, 0) == tile);
  for (int moment = 0; moment < 50; ++moment) {
    const float gain = swept(1, (moment + 1) / 50.0F) - swept(1, moment / 50.0F);
    CHECK(gain >= -0.01F);
    CHECK(gain < 0.1F * tile);
  }
  CHECK(swept(2, 0.5F) == 2 * tile);

  const Jolt jolt = picture_of(journey, 2, 0.6F).jolt(floor);
  CHECK(jolt.field == Field{0, 2});
  CHECK(jolt.by.x > 0);
  CHECK(picture_of(journey, 2, 1).jolt(floor).by == Point{});
}

TEST_CASE("room art: each kind of furniture keeps to its field, and differs from its neighbours") {
  std::set<int> kinds;
  for (int row = 0; row < 12; ++row) {
    for (int col = 1; col < 12; ++col) {
      const Furniture piece = Furniture::at({row, col});
      for (const Field other :
           {Field{row, col + 1}, {row + 1, col - 1}, {row + 1, col}, {row + 1, col + 1}}) {
        CHECK(Furniture::at(other).kind != piece.kind);
      }
      if (!kinds.insert(piece.kind).second) continue;
      float reach = 0;
      for (const Model::Facet& facet : piece.model()->facets) {
        for (const Point3 at : facet.corners)
          reach = std::max({reach, std::abs(at.x), std::abs(at.y)});
      }
      CHECK(reach <= 0.5F);
      CHECK(piece.model()->height <= 0.9F);
    }
  }
  CHECK(kinds.size() == Furniture::kKinds);
}

TEST_CASE("room art: small fields and large rooms are plain") {
  const auto plain_at = [](const Floor& floor, float cell) {
    const Journey journey(floor, {}, {Command::Right});
    RoomPicture picture = picture_of(journey, 1, 0.5F);
    const Scene asked = map_of(floor, picture, cell);
    picture.look = Look::Plain;
    return asked.items() == map_of(floor, picture, cell).items();
  };
  CHECK(!plain_at(floor_of(kFurnished, kMobius), 20));
  CHECK(plain_at(floor_of(kFurnished, kMobius), 10));
  CHECK(plain_at(Floor::glue(Room::empty({30, 30}), kMobius), 20));
}
