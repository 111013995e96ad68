#include <algorithm>
#include <set>

#include "halftwist/base/text.h"
#include "halftwist/figures/play/atlas/plate.h"
#include "halftwist/floor/edge_word.h"
#include "halftwist/floor/notation.h"
#include "halftwist/player/stage.h"
#include "tests/figures/figures.h"

using namespace halftwist;

namespace {

/// Where a field of the room is, on a stage that has been drawn. It may lie beyond an edge.
Point middle_of(const Scene& scene, int row, int col) {
  const Spot& fields = *scene.spot(0);
  return fields.area.cell(row, col, fields.rows, fields.cols).centre();
}

std::string dragged(Stage& stage, std::initializer_list<Field> way) {
  std::vector<Point> points;
  for (const Field field : way)
    points.push_back(middle_of(stage.draw(800, 480), field.row, field.col));
  stage.press(points.front());
  for (const Point point : points) stage.point(point);
  return stage.release(points.back());
}

/// The points of every copy's stem, which are all the open lines in the plate's motifs.
std::vector<Point> stem_points(const Scene& plate) {
  std::vector<Point> points;
  for (const Scene::Item& item : plate.items()) {
    const auto* group = std::get_if<Group>(&item.shape);
    if (group == nullptr) continue;
    for (const Scene::Item& part : group->model->items()) {
      const auto* path = std::get_if<Path>(&part.shape);
      if (path == nullptr || path->closed) continue;
      for (const Transform& placement : group->placements) {
        for (const Point point : path->points) points.push_back(placement(point));
      }
    }
  }
  return points;
}

}  // namespace

TEST_CASE("atlas: it has every group that an edge word can give, once") {
  const atlas::Drawing drawing{Room::empty({3, 3}), {}};
  std::multiset<std::string_view> shown;
  for (const atlas::Pattern& pattern : atlas::patterns_of(drawing)) {
    shown.insert(pattern.name.signature);
  }
  std::set<std::string_view> possible;
  for (const std::string& word : all_edge_words()) {
    if (spelt(word).unrolls()) possible.insert(atlas::Pattern(drawing, spelt(word)).name.signature);
  }
  CHECK(shown.size() == 23);
  CHECK(std::ranges::equal(shown, possible));
}

TEST_CASE("atlas: a pattern is asked for by signature, name, surface or word") {
  for (const auto& [typed, word] : {std::pair{"4*2", "aAmm"},
                                    {" P4G ", "aAmm"},
                                    {"22×", "abab"},
                                    {"p1", "abAB"},
                                    {"∞∞", "wawA"},
                                    {"Möbius", "wawa"},
                                    {"mmww", "mmww"}}) {
    CHECK(fact(opened("atlas", {{"surface", typed}}), "word") == text('"', word, '"'));
  }
  for (const char* typed : {"p6m", "*442", "box"}) {
    CHECK(refusal("atlas", {{"surface", typed}}).param == "surface");
  }
}

TEST_CASE("atlas: each robot goes where it would in drive, and the presets hide no symmetry") {
  Session session = opened("atlas");
  for (const char* preset : {"sprig", "garland", "lace"}) {
    perform(session, text("preset ", preset));
    perform(session, "^^^<<<<vv>>>>>");
    for (const atlas::Pattern& pattern : atlas::patterns_of({Room::empty({2, 2}), {}})) {
      INFO(text(preset, ' ', pattern.gluing().name));
      perform(session, text("open ", pattern.name.signature));
      Session drive = opened("drive", {{"surface", text(pattern.gluing().name)},
                                       {"room", session.params().text("room")},
                                       {"commands", session.params().text("commands")}});
      drive.seek(drive.steps());
      for (const char* name : {"row", "col", "mirrored", "bumps"}) {
        CHECK(fact(session, name) == fact(drive, name));
      }
      CHECK(fact(session, "learnable") == fact(session, "signature"));
    }
  }
}

TEST_CASE("atlas: on every wallpaper, the stem runs unbroken along the robot's way in the plane") {
  const atlas::Drawing drawing{*parse_room("*../.../..."), *parse_commands(">>>>vvvv<v")};
  for (const atlas::Pattern& pattern : atlas::patterns_of(drawing)) {
    if (pattern.name.rank < 2) continue;
    INFO(std::string(pattern.name.name));
    Scene plate(900, 900);
    atlas::draw_plate(plate, plate.bounds(), pattern, {pattern.journey.steps()}, {.seams = true});
    const Rect home = std::get<Box>(plate.items().back().shape).rect;
    const std::vector<Point> stem = stem_points(plate);
    const auto middle = [&](int step) {
      const Vector at = pattern.journey.travelled(step);
      return home.cell(at.row, at.col, 3, 3).centre();
    };
    for (int step = 1; step <= pattern.journey.steps(); ++step) {
      const Point edge = mix(middle(step - 1), middle(step), 0.5F);
      CHECK(std::ranges::any_of(stem, [&](Point point) { return length(point - edge) < 0.1F; }));
    }
  }
}

TEST_CASE("atlas: the caption owns up to furniture that adds symmetry, or hides it") {
  const auto caption = [](const char* room) {
    return opened("atlas", {{"view", "large"}, {"surface", "torus"}, {"room", room}})
        .caption()
        .body;
  };
  CHECK(caption("#.#/.*./...").starts_with("The name is the gluing’s."));
  CHECK(caption("###/.*./...").ends_with("only ∞∞."));
  CHECK(caption("##./.*./...") == "No copy is mirrored.");
}

TEST_CASE("atlas: drags paint, move the dock, and lead the robot over an edge") {
  Session session = opened("atlas", {{"room", "..../.*../..#./...."}, {"commands", ">"}});
  Stage stage(session);
  CHECK(dragged(stage, {{3, 0}, {3, 3}}) == "furnish 3,0 3,1 3,2 3,3");
  CHECK(dragged(stage, {{2, 2}, {2, 3}}) == "clear 2,2");
  CHECK(dragged(stage, {{1, 1}, {0, 0}}) == "start 0,0");
  CHECK(dragged(stage, {{1, 2}, {2, 2}, {0, 2}, {0, 6}, {3, 6}}) == "^>>");
}

TEST_CASE("atlas: a room is made square, and one that is too large is refused") {
  CHECK(opened("atlas", {{"room", "*.#"}}).params().text("room") == "*.#/.../...");
  CHECK(refusal("atlas", {{"room", std::string(17, '.')}}).param == "room");
}

TEST_CASE("atlas: a pattern alone is a small picture with no words, however long the drive") {
  const Session session = opened("atlas", {{"view", "alone"}, {"commands", ">900 ^ >900"}});
  const std::string svg = session.svg(1200, Palette::light());
  CHECK(svg.find("<text") == std::string::npos);
  CHECK(svg.size() < 20'000);
}
