#include "halftwist/figures/floor/room/embedding.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "halftwist/figures/floor/room/paper.h"
#include "halftwist/figures/floor/room/things.h"
#include "halftwist/floor/edge_word.h"
#include "tests/floor/rooms.h"

using namespace halftwist;

namespace {

/// Every surface that has a shape: rectangles of many proportions, and the box from each net.
std::vector<Floor> embedded_floors() {
  std::vector<Floor> floors;
  for (const Gluing& gluing : {kCylinder, kTorus, kMobius, kKlein, kProjective, spelt("awAw"),
                               spelt("awaw"), spelt("abaB"), shifted_torus(2)}) {
    for (const Size size : {Size{1, 1}, Size{5, 7}, Size{2, 40}, Size{12, 3}}) {
      floors.push_back(Floor::glue(Room::empty(size), gluing));
    }
  }
  for (const std::string_view net : kCubeNets) {
    floors.push_back(floor_of(to_text(enlarged(*parse_room(net, kBox), 2)), kBox));
  }
  return floors;
}

/// The middle of one side of a field, in space.
Sheet::Vertex edge_of(const Mesh& mesh, Size size, Field field, Side side) {
  const Sheet& sheet = mesh.sheet_at(paper_point(mesh.paper, size, field));
  const Point on_paper = paper_point(mesh.paper, size, field, side, 0.5F);
  return {sheet.place(on_paper), sheet.axes(on_paper).z};
}

void for_each_crossing(const Floor& floor,
                       const std::function<void(Field, const Crossing&)>& check) {
  for (const Field field : floor.reachable()) {
    for (const Side side : kSides) {
      if (const auto crossing = floor.surface.across(field, side)) check(field, *crossing);
    }
  }
}

/// The furthest that any point of the paper is from itself in another shape, in paper heights.
float furthest_move(const Mesh& from, const Mesh& to) {
  float furthest = 0;
  for (int index = 0; index < 4 * 50; ++index) {
    const auto place = [index](const Mesh& mesh) {
      const Point on_paper = mesh.paper.cell(index % 4, index / 4, 4, 50).centre();
      return mesh.sheet_at(on_paper).place(on_paper);
    };
    furthest = std::max(furthest, length(place(from) - place(to)));
  }
  return furthest / from.paper.height;
}

/// The edges of a cut strip, each once round the loop: the old rim, and the cut.
std::array<std::vector<Point3>, 2> rims_of(const Mesh& mesh) {
  std::array<std::vector<Point3>, 2> rims;
  for (const int half : {0, 1}) {
    const Sheet& sheet = mesh.sheets[half];
    for (int col = 0; col < sheet.cols; col += 2) {
      rims[half].push_back(sheet.vertex(0, col).at);
      rims[1 - half].push_back(sheet.vertex(sheet.rows, col).at);
    }
  }
  return rims;
}

/// Gauss's integral.
float linking_number(const std::vector<Point3>& a, const std::vector<Point3>& b) {
  float sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < b.size(); ++j) {
      const Point3 next_a = a[(i + 1) % a.size()];
      const Point3 next_b = b[(j + 1) % b.size()];
      const Point3 apart = mix(a[i], next_a, 0.5F) - mix(b[j], next_b, 0.5F);
      sum += dot(apart, cross(next_a - a[i], next_b - b[j])) / std::pow(length(apart), 3.0F);
    }
  }
  return sum / (4 * kPi);
}

}  // namespace

TEST_CASE("each mesh closes where its gluing says, front to back exactly at a twist") {
  for (const Floor& floor : embedded_floors()) {
    INFO(std::string(floor.surface.gluing().name), " ", to_text(floor.room));
    const Mesh mesh = embed(floor, 1);
    for_each_crossing(floor, [&](Field field, const Crossing& crossing) {
      const Sheet::Vertex here = edge_of(mesh, floor.size(), field, crossing.exit);
      const Sheet::Vertex there = edge_of(mesh, floor.size(), crossing.to, crossing.entry);
      CHECK(length(here.at - there.at) < 2e-4F * mesh.paper.width);
      const float agreement = (crossing.flips ? -1.0F : 1.0F) * dot(here.normal, there.normal);
      CHECK(agreement > (floor.surface.gluing() == kBox ? -0.01F : 0.8F));
    });
  }
}

TEST_CASE("unrolled, each mesh is the map, and on the way it never tears") {
  for (const Floor& floor : embedded_floors()) {
    const Size size = floor.size();
    const Mesh flat = embed(floor, 0);
    const Mesh half = embed(floor, 0.6F);
    const Point3 origin = edge_of(flat, size, floor.room.start, Side::Left).at;
    for_each_crossing(floor, [&](Field field, const Crossing& crossing) {
      const Point3 on_map{static_cast<float>(field.col - floor.room.start.col),
                          static_cast<float>(floor.room.start.row - field.row), 0};
      CHECK(length(edge_of(flat, size, field, Side::Left).at - origin - on_map) < 1e-3F);
      if (crossing.seam) return;
      CHECK(length(edge_of(half, size, field, crossing.exit).at -
                   edge_of(half, size, crossing.to, crossing.entry).at) < 1e-3F);
    });
  }
}

TEST_CASE("rolling up and cutting open have no jumps") {
  constexpr int kStages = 50;
  for (const Gluing& gluing : {kCylinder, kTorus, kMobius, kKlein, kProjective}) {
    const Floor floor = Floor::glue(Room::empty({4, 12}), gluing);
    Mesh before = embed(floor, 0);
    for (int stage = 1; stage <= (gluing == kMobius ? 2 : 1) * kStages; ++stage) {
      INFO(std::string(gluing.name), " ", stage);
      const float progress = static_cast<float>(stage) / kStages;
      Mesh after = embed(floor, std::min(progress, 1.0F), std::max(progress - 1, 0.0F));
      CHECK(furthest_move(before, after) < 0.45F);
      before = std::move(after);
    }
  }
}

TEST_CASE("the cut strip is always one loop with four half twists, which never meets itself") {
  const Floor floor = Floor::glue(Room::empty({4, 7}), kMobius);
  for (int tenths = 1; tenths <= 10; ++tenths) {
    CAPTURE(tenths);
    const Mesh mesh = embed(floor, 1, static_cast<float>(tenths) / 10);
    for_each_crossing(floor, [&](Field field, const Crossing& crossing) {
      const float gap = length(edge_of(mesh, floor.size(), field, crossing.exit).at -
                               edge_of(mesh, floor.size(), crossing.to, crossing.entry).at);
      const bool over_the_cut = !crossing.seam && field.row + crossing.to.row == 3;
      CHECK((over_the_cut ? gap > 0.1F : gap < 1e-3F));
    });
    // The band could not pass through itself without changing how its two edges are linked.
    const auto [rim, cut] = rims_of(mesh);
    CHECK(std::abs(linking_number(rim, cut)) == doctest::Approx(2).epsilon(0.05));
  }
}

TEST_CASE("a lap brings the robot to the other face of one-sided paper, and only of that") {
  for (const Gluing& gluing : {kCylinder, kTorus, kMobius, kKlein}) {
    INFO(std::string(gluing.name));
    const Floor floor = floor_of("......./...*.../.......", gluing);
    const Mesh mesh = embed(floor, 1);
    const Journey lap(floor, {}, std::vector(7, Command::Right));
    const auto token = [&](int step, float progress) {
      RoomPicture picture = picture_of(lap, step, progress);
      picture.look = Look::Plain;
      return things_on(mesh, floor, picture, {.pixels = 100})[0];
    };
    const float agreement = dot(token(0, 1).up(), token(7, 1).up());
    CHECK(agreement == doctest::Approx(gluing.one_sided() ? -1 : 1));
    // The fourth move crosses the seam, where the robot's own face of the paper goes straight on.
    CHECK(length(token(4, 0.499F).crown() - token(4, 0.501F).crown()) < 0.05F);
  }
}
