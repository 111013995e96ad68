// Gluing a room's edges: the actions, and the handles that come to them.
#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/edge_edit.h"
#include "halftwist/figures/floor/room/edge_handles.h"
#include "halftwist/floor/edge_word.h"
#include "tests/figures/taps.h"

using namespace halftwist;

namespace {

Session editing(std::string_view surface, std::string_view room = "*.#/.../...") {
  return opened("walk", {{"surface", text(surface)}, {"room", text(room)}, {"edges", "true"}});
}

const std::string& surface_of(const Session& session) {
  return session.params().text("surface");
}

std::string label_of(const Scene& scene, int id) {
  REQUIRE(scene.spot(id) != nullptr);
  return scene.spot(id)->label({id});
}

/// Presses a key as a page does, with a frame after it.
std::string press(Stage& stage, std::string_view key) {
  const std::string action = stage.key(key).action;
  stage.draw(344, 420);
  return action;
}

}  // namespace

TEST_CASE("edges are changed, glued and flipped, and Undo takes each back") {
  Session walk = editing("flat");
  std::vector<std::string> before;
  for (const auto& [action, surface] : {std::pair{"edge top mirror", "mwww"},
                                        {"Edge  BOTTOM, Fold ", "mwfw"},
                                        {"glue right left", "mafA"},
                                        {"flip left", "mafa"},
                                        {"glue top bottom", "klein"},
                                        {"edge top wall", "mobius"},
                                        {"glue a a b b", "aabb"}}) {
    before.push_back(surface_of(walk));
    perform(walk, action);
    CHECK(surface_of(walk) == surface);
  }
  for (; !before.empty(); before.pop_back()) {
    perform(walk, "undo");
    CHECK(surface_of(walk) == before.back());
  }
}

TEST_CASE("an edge action that makes no sense says why") {
  Session walk = editing("mwww");
  for (const auto& [action, why] : {std::pair{"edge top", "wall, mirror or fold"},
                                    {"edge up wall", "top, right, bottom or left"},
                                    {"glue top", "<side> <side>"},
                                    {"glue up left", "top, right, bottom or left"},
                                    {"glue top top", "twice"},
                                    {"glue aaaw", "exactly two edges"},
                                    {"flip top", "no arrow"}}) {
    const std::string message = walk.act(action).value_or(Error{}).message;
    CHECK_MESSAGE(message.find(why) != std::string::npos, message);
  }
  CHECK(opened("walk", {{"surface", "box"}}).act("edge top wall"));
}

TEST_CASE("gluing neighbours pads the room, which then stays square") {
  for (const char* action : {"glue top right", "glue aAww"}) {
    Session walk = editing("flat", "*.#/#..");
    perform(walk, action);
    CHECK(walk.params().text("room") == "*.#/#../...");
    CHECK(walk.notice().find("square") != std::string::npos);

    Stage stage(walk);
    const Point corner = cell_labelled(stage.draw(720, 420), "Drag to resize");
    stage.press(corner);
    CHECK(stage.release(corner + Point{0, 70}) == "resize 4");
    perform(walk, "undo");
    CHECK(walk.params().text("room") == "*.#/#..");
  }
}

TEST_CASE("a random room is kept while its edges change") {
  Session walk = opened("walk", {{"seed", "3"}});
  const std::string room = walk.params().text("room");
  perform(walk, "edge top mirror");
  CHECK(walk.params().text("room") == room);
}

TEST_CASE("a floor that must unroll can be made into any other that does, and into no more") {
  std::vector<std::string> reached{"wwww"};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    const Gluing from = spelt(reached[i]);
    const auto go = [&](const Gluing& wanted, Side side) {
      const Gluing made = nearest_that_unrolls(wanted, side);
      REQUIRE(made.unrolls());
      REQUIRE(made.partner(side) == wanted.partner(side));
      REQUIRE(made.flips(side) == wanted.flips(side));
      if (std::ranges::count(reached, made.word()) == 0) reached.push_back(made.word());
    };
    // Taps alone lead back to four walls, so all is within reach of all.
    Gluing walled = from;
    for (int round = 0; round < 2; ++round) {
      for (const Side side : kSides) {
        walled = nearest_that_unrolls(with_edge(walled, side, EdgeKind::Wall), side);
      }
    }
    CHECK(walled == kFlat);
    for (const Side side : kSides) {
      const EdgeKind kind = from.kind(side);
      go(with_edge(from, side,
                   kind == EdgeKind::Wall     ? EdgeKind::Mirror
                   : kind == EdgeKind::Mirror ? EdgeKind::Fold
                                              : EdgeKind::Wall),
         side);
      for (const int turn : {1, 2, 3}) go(with_pair(from, side, turned(side, turn), false), side);
      if (kind == EdgeKind::Glued) {
        go(with_pair(from, side, *from.partner(side), !from.flips(side)), side);
      }
    }
  }
  for (const std::string& word : all_edge_words()) {
    CHECK_MESSAGE(std::ranges::count(reached, word) == (spelt(word).unrolls() ? 1 : 0), word);
  }
}

TEST_CASE("blind and the unrolled views keep to floors that unroll, and say so") {
  for (const auto& [figure, view] : {std::pair{"blind", "map"}, {"walk", "plane"}}) {
    Session session = opened(figure, {{"surface", "aAww"}, {"room", "*./.."}, {"view", view}});
    perform(session, "flip top");
    CHECK(surface_of(session) == "aaff");
    CHECK(session.params().text("view") == view);
    CHECK(session.notice().find("unrolls") != std::string::npos);
  }
}

TEST_CASE("a letter stays under the finger, and goes from wall to mirror to fold") {
  Session walk = editing("flat");
  Stage stage(walk);
  const Point letter = cell_labelled(stage.draw(344, 420), "The left edge");
  CHECK(stage.hold_at(letter) == Stage::Hold::Handle);
  for (const char* surface : {"wwwm", "wwwf", "flat"}) {
    stage.press(letter);
    perform(walk, stage.release(letter));
    CHECK(surface_of(walk) == surface);
  }
  stage.allow(Rights::Drive | Rights::Seek);
  CHECK_FALSE(stage.press(letter));
}

TEST_CASE("a reader who may not edit sees the letters, but no handle and no invitation") {
  Session walk = editing("torus");
  Stage stage(walk);
  const auto shows = [&](std::string_view words) {
    return std::ranges::any_of(stage.draw(760, 420).items(), [&](const Scene::Item& item) {
      const Label* label = std::get_if<Label>(&item.shape);
      return label != nullptr && label->words.starts_with(words);
    });
  };
  const int arrow = ArrowSpot + number(Side::Left);
  CHECK(shows("Tap a letter"));
  CHECK(stage.draw(760, 420).spot(arrow) != nullptr);

  stage.allow(Rights::Drive | Rights::Seek);
  CHECK(shows("B"));
  CHECK_FALSE(shows("Tap a letter"));
  CHECK(stage.draw(760, 420).spot(arrow) == nullptr);
}

TEST_CASE("a drag glues, the arrow flips, and the shift has a handle") {
  Session walk = editing("flat");
  drag(walk, "The left edge", "The right edge");
  drag(walk, "The top edge", "The bottom edge");
  CHECK(surface_of(walk) == "torus");
  tap(walk, "The shift");
  drag(walk, "The shift", "The arrow on the left");
  CHECK(walk.params().text("shift") == "2");
  tap(walk, "The arrow on the right");
  CHECK(surface_of(walk) == "klein");
  drag(walk, "The top edge", "Point P");
  CHECK(walk.params().text("room") == "*.#/.../...");
}

TEST_CASE("edges have no handles until they are asked for, and leave every field to be painted") {
  CHECK(opened("drive").scene(344).spot(LetterSpot) == nullptr);
  for (const char* figure : {"drive", "walk", "cover", "blind"}) {
    for (const char* view : {"map", "plane", "3d"}) {
      const Scene scene =
          opened(figure, {{"surface", "torus"}, {"edges", "true"}, {"view", view}}).scene(344);
      INFO(figure, " ", view);
      int letters = 0;
      for (const Spot& spot : scene.spots()) {
        if (spot.id < BandSpot || (spot.id - LetterSpot) % kEdgeSpotsEach > 3) continue;
        if (spot.grip != Grip::Carry) continue;
        ++letters;
        CHECK(scene.hit(spot.cursor_point(0, 0))->spot == spot.id);
        CHECK(std::min(spot.area.width, spot.area.height) >= 34);
      }
      CHECK(letters == 4);
    }
  }
  const Scene scene = editing("abab", "*.../..../..../....").scene(344);
  const Spot& fields = scene.spots().front();
  for (int index = 1; index < 16; ++index) {
    CHECK(scene.hit(fields.cursor_point(index / 4, index % 4))->spot == fields.id);
  }
}

TEST_CASE("the keyboard carries an edge to each other edge in a key or two") {
  for (const Side side : kSides) {
    Session walk = editing("flat", "*......../........./.........");
    std::vector<std::string> actions;
    for (const char* first : {"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}) {
      for (const char* second : {"", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}) {
        Stage stage(walk);
        // A press leaves the cursor there, and the first Enter shows it.
        stage.press(stage.draw(344, 420).spot(LetterSpot + number(side))->cursor_point(0, 0));
        stage.cancel();
        for (const char* key : {"Enter", "Enter", first, second}) press(stage, key);
        actions.push_back(press(stage, "Enter"));
      }
    }
    for (const int turn : {1, 2, 3}) {
      const std::string wanted =
          text("glue ", kEdgeNames[number(side)], ' ', kEdgeNames[number(turned(side, turn))]);
      CHECK_MESSAGE(std::ranges::count(actions, wanted) > 0, wanted);
    }
  }
}

TEST_CASE("corners that are one point share a letter, and their right angles add up to its own") {
  const Floor floor{Room::empty({2, 2}), Surface(kFlat, {2, 2})};
  for (const std::string& word : all_edge_words()) {
    const Floor glued{floor.room, Surface(spelt(word), {2, 2})};
    Scene scene(344, 300);
    const View view{.bounds = scene.bounds()};
    EdgeEditor(view, view.bounds, glued, {}, 0, 0).draw(scene, false);
    std::vector<std::string> labels;
    labels.reserve(kSides.size());
    for (const Side side : kSides) labels.push_back(label_of(scene, PointSpot + number(side)));
    for (const std::string& label : labels) {
      const std::string angle = text(" has ", 90 * std::ranges::count(labels, label), "°");
      CHECK_MESSAGE(label.find(angle) != std::string::npos, word, ": ", label);
    }
  }
}
