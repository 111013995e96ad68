#include "halftwist/floor/edge_word.h"
#include "halftwist/player/still.h"
#include "tests/figures/figures.h"

using namespace halftwist;

namespace {

std::string body_at_end(std::string_view figure, Arguments arguments) {
  arguments.push_back({"step", "end"});
  return opened(figure, std::move(arguments)).caption().body;
}

const Control* control_of(const std::vector<Control>& controls, std::string_view param) {
  const auto found = std::ranges::find(controls, param, &Control::param);
  return found == controls.end() ? nullptr : &*found;
}

}  // namespace

TEST_CASE("edge words: every one opens with a figure's own room, and with a random one") {
  constexpr std::array kFigures{"drive", "walk", "cover", "forest"};
  int turn = 0;
  for (const std::string& word : all_edge_words()) {
    CAPTURE(word);
    ++turn;
    Session session =
        opened(kFigures[turn % 4], {{"surface", word}, {"seed", turn % 3 == 0 ? "7" : "0"}});
    for (int step = 0; step <= session.steps(); step += 3) {
      session.seek(step);
      REQUIRE_FALSE(session.caption().body.empty());
    }
  }
}

TEST_CASE("edge words: the double and the forest can be drawn on every one") {
  for (const std::string& word : all_edge_words()) {
    for (const char* figure : {"cover", "forest"}) {
      const Session session = opened(figure, {{"surface", word}, {"look", "plain"}});
      const Scene still = captioned_still(session.figure(), session.steps(), {600, 400}, "", false);
      CHECK_FALSE_MESSAGE(still.items().empty(), word);
    }
  }
}

TEST_CASE("edge words: glued neighbours need a square, which a default becomes") {
  CHECK(refusal("drive", {{"surface", "aabb"}, {"room", "*../..."}}).param == "room");
  CHECK(refusal("forest", {{"surface", "aabb"}, {"size", "3x4"}}).param == "size");
  for (const char* figure : {"drive", "forest"}) {
    Session session = opened(figure);
    const Arguments before = session.params().all();
    perform(session, "set surface aAbB");
    CHECK(session.notice().empty());
    perform(session, "undo");
    CHECK(session.params().all() == before);
  }
  Session own = opened("drive", {{"room", "*.#/..."}});
  perform(own, "set surface aAbB");
  CHECK(own.notice() == "“Room” no longer fitted, and was replaced.");
}

TEST_CASE("edge words: the forest keeps its worked example on any oblong") {
  Session session = opened("forest");
  const std::string example = session.params().text("lay");
  for (const char* action : {"set surface klein", "set surface mmmm"}) {
    perform(session, action);
    CHECK(session.params().text("lay") == example);
  }
}

TEST_CASE("edge words: the menu lists the word that is set") {
  const std::vector<Control> controls = opened("walk", {{"surface", "m b m B"}}).controls();
  const Control* menu = control_of(controls, "surface");
  REQUIRE(menu != nullptr);
  CHECK(menu->value == "mamA");
  CHECK(menu->options.back().value == "mamA");
}

TEST_CASE("edge words: a shift belongs to the torus") {
  CHECK(refusal("drive", {{"surface", "klein"}, {"shift", "1"}}).param == "shift");
  CHECK(refusal("drive", {{"surface", "torus"}, {"shift", "1.5"}}).param == "shift");
  Session session = opened(
      "drive", {{"surface", "abAB"}, {"shift", "−1"}, {"room", "*/././."}, {"commands", ">"}});
  CHECK(fact(session, "row") == "3");
  CHECK(control_of(session.controls(), "shift") != nullptr);
  perform(session, "set shift 6");
  CHECK(fact(session, "row") == "2");
  perform(session, "set surface klein");
  CHECK(session.params().text("shift") == "0");
  CHECK(control_of(session.controls(), "shift") == nullptr);
  perform(session, "undo");
  CHECK(fact(session, "row") == "2");
}

TEST_CASE("edge words: a game's par follows the shift, and a mirror wins in one") {
  Session session = opened("drive", {{"surface", "torus"}, {"room", "*#/#."}, {"goal", "clean"}});
  CHECK(fact(session, "par") == "0");
  perform(session, "set shift 1");
  CHECK(fact(session, "par") == "1");
  CHECK(fact(opened("drive", {{"surface", "mwww"}, {"room", "*."}, {"goal", "mirrored"}}), "par") ==
        "1");
  CHECK(
      body_at_end("drive",
                  {{"surface", "wmww"}, {"room", "*#"}, {"goal", "mirrored"}, {"claim", "true"}}) ==
      "Furniture shuts the robot off from every edge that could mirror it.");
}

TEST_CASE("edge words: captions name the mirror or the fold") {
  const auto driven = [](const char* surface, const char* room) {
    return body_at_end("drive", {{"surface", surface}, {"room", room}, {"commands", "^"}});
  };
  CHECK(driven("mwww", "*..")
            .starts_with("The mirror puts the robot back in the same field, mirrored."));
  CHECK(driven("fwww", "*..").starts_with("The robot leaves by one half of the fold"));
  CHECK(driven("fwww", ".*.").starts_with("At the middle of the fold"));
  CHECK(driven("aAww", "*./..").ends_with("its nose now points left."));

  const auto laid = [](const char* surface) {
    return body_at_end("forest", {{"surface", surface}, {"size", "1x3"}, {"lay", "0,1"}});
  };
  CHECK(laid("mwww").starts_with("At a mirror a field is its own neighbour, with bit 1."));
  CHECK(laid("fwww").starts_with("At the middle of a fold a field meets itself, with bit 0."));
  CHECK(opened("cover", {{"surface", "mwww"}, {"room", "*.."}, {"step", "1"}}).caption().lead ==
        "Through a mirror.");
}
