#include "halftwist/base/text.h"
#include "halftwist/player/stage.h"
#include "tests/figures/exercise.h"

using namespace halftwist;

TEST_CASE("thompson: each preset is what its name says") {
  Session session = opened("thompson");
  const auto of_preset = [&](const std::string& label, std::string_view name) {
    perform(session, "preset " + label);
    return fact(session, name);
  };
  CHECK(of_preset("One move, in F", "group") == "\"F\"");
  CHECK(of_preset("A quarter turn, in T", "group") == "\"T\"");
  CHECK(of_preset("A shuffle, in V", "group") == "\"V\"");
  CHECK(of_preset("Six moves that do nothing", "identity") == "true");
  CHECK(of_preset("Three swaps, or three expansions", "equal") == "true");
  CHECK(of_preset("Order matters", "equal") == "false");
}

TEST_CASE("thompson: a word composed with its inverse shortens to nothing") {
  Session session = opened("thompson", {{"word", "e2s3e4"}, {"other", "e2s3e4"}});
  CHECK(fact(session, "equal") == "true");
  perform(session, "invert");
  CHECK(session.params().text("word") == "e7s3e5");
  perform(session, "compose");
  CHECK(session.steps() == 6);
  CHECK(fact(session, "pieces") == R"([["",""]])");
  session.run();
  CHECK(fact(session, "distance") == "0");
  perform(session, "shorten");
  CHECK(session.steps() == 0);
}

TEST_CASE("thompson: the growth is that of the moves in use") {
  Session session = opened("thompson", {{"word", "e2"}});
  CHECK(fact(session, "growth") == "[]");
  session.run();
  CHECK(fact(session, "growth") == "[1,8,56,362,2192,12817,72204]");
  perform(session, "s1");
  session.run();
  CHECK(fact(session, "growth").starts_with("[1,12,130,1196,10241,84432"));
  CHECK(refusal("thompson", {{"word", "s1"}, {"game", "ringsanity"}}).param == "game");
  CHECK(refusal("thompson", {{"word", 'e' + std::string(101, '2')}}).param == "word");
}

TEST_CASE("thompson: a long word says why nothing is counted yet") {
  Session session = opened("thompson", {{"word", "e2525252525252"}});
  const auto says_why = [&] {
    return session.svg(720, Palette::light()).find("Past 12 moves") != std::string::npos;
  };
  CHECK(says_why());
  work_a_little(session);
  CHECK_FALSE(says_why());
}

TEST_CASE("thompson: a chosen radius is kept for as long as it fits") {
  Session session = opened("thompson", {{"radius", "3"}});
  perform(session, "set game ringiana");
  CHECK(session.params().text("radius") == "3");
  perform(session, "set game ringsanity");
  perform(session, "set radius 7");
  perform(session, "set game ringiana");
  CHECK(session.params().text("radius") == "5");
  CHECK(session.notice() == "“Count to distance” no longer fitted, and was replaced.");
}

TEST_CASE("thompson: the example under each field is accepted") {
  Session session = opened("thompson");
  for (const Param& param : session.type().schema) {
    if (param.example.empty()) continue;
    const std::string_view last = split(param.example).back();
    CHECK_FALSE(session.act(text("set ", param.name, ' ', last.substr(0, last.find('.')))));
  }
}

TEST_CASE("thompson: all three pictures name the same piece") {
  Session session = opened("thompson", {{"word", "e2"}});
  Stage stage(session);
  const Scene scene = stage.draw(700, 400);
  const auto pointed = [&](int spot, float across, float down) {
    stage.point(scene.spot(spot)->area.at(across, down));
    return stage.tooltip().value_or(Stage::Tooltip{}).words;
  };
  const std::string second = "Piece 2 takes 90°–180° to 180°–225°, with slope 1/2.";
  CHECK(pointed(0, 0.3F, 0.5F) == second);
  CHECK(pointed(1, 0.3F, 0.5F) == second);
  CHECK(pointed(2, 0.4F, 0.5F) == second);
  CHECK(pointed(3, 0.33F, 0.33F) == second);  // Inside, before.
  CHECK(pointed(3, 0.1F, 0.6F) == second);    // Outside, after.
}

TEST_CASE("self-similar: a number is halved in its own copy, and comes back") {
  Session session = opened("self-similar", {{"follow", "5"}});
  const std::string whole = session.facts().text();
  session.seek(2);
  CHECK(session.facts().text() == R"({"copies":2,"half":1,"number":2})");
  session.seek(4);
  CHECK(session.facts().text() == whole);
}
