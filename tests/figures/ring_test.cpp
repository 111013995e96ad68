#include "halftwist/base/text.h"
#include "halftwist/player/stage.h"
#include "tests/figures/figures.h"

using namespace halftwist;

namespace {

std::string unquoted(const Session& session, std::string_view name) {
  const std::string value = fact(session, name);
  return value.substr(1, value.size() - 2);
}

bool offers(const Session& session, std::string_view label) {
  for (const Control& control : session.controls()) {
    if (control.label == label) return control.enabled;
  }
  return false;
}

/// What the page does for the job's button.
void press_solve(Session& session) {
  const std::string action = session.figure().work().action;
  if (!action.empty()) perform(session, action);
  if (action.empty() || session.take_run_request()) session.run();
}

/// The action for a drag from the middle of a quadrant, through some degrees anticlockwise.
std::string drag(Stage& stage, int quadrant, float degrees) {
  const Scene& scene = stage.draw(700, 380);
  const Point from = scene.spot(quadrant)->cursor_point(0, 0);
  const Point centre = mix(from, scene.spot((quadrant + 2) % 4)->cursor_point(0, 0), 0.5F);
  const Point to = polar(centre, length(from - centre), (45 + 90 * quadrant + degrees) * kPi / 180);
  stage.press(from);
  stage.point(to);
  return stage.release(to);
}

}  // namespace

TEST_CASE("ring: the word can be typed, scrubbed, continued and undone") {
  Session session = opened("ring", {{"start", "0123"}, {"moves", "E2 s2, e7"}});
  CHECK(session.params().text("moves") == "e2s2e7");
  CHECK(session.step() == 3);
  session.seek(1);
  CHECK(unquoted(session, "state") == "00(12)3");
  perform(session, "e5");
  CHECK(unquoted(session, "word") == "e25");
  CHECK(fact(session, "solved") == "true");
  CHECK(session.undo());
  CHECK(session.params().text("moves") == "e2s2e7");
}

TEST_CASE("ring: every move has a drag or a tap, a key and a button") {
  Session session = opened("ring");
  Stage stage(session);
  for (int quadrant = 0; quadrant < 4; ++quadrant) {
    CHECK(drag(stage, quadrant, -70) == text("drag 100 e", 2 * quadrant + 1));
    CHECK(drag(stage, quadrant, 29.9F) == text("drag 50 e", 2 * quadrant + 2));
    CHECK(drag(stage, quadrant, 8).empty());
  }
  const std::vector<Control> controls = session.controls();
  for (int n = 0; n < 12; ++n) {
    const std::string name = n < 8 ? text('e', n + 1) : text('s', n - 7);
    CHECK(controls[n].action == name);
    CHECK(controls[n].label.starts_with(name + ": "));
    CHECK(stage.key(text("12345678dwas"[n])).action == name);
    const Point at = stage.draw(700, 380).spot(4 + n)->area.centre();
    stage.press(at);
    CHECK(stage.release(at) == name);
  }

  perform(session, "set game ringsanity");
  CHECK_FALSE(stage.key("w").handled);
  CHECK(session.act("s2").value_or(Error{}).param == "moves");
}

TEST_CASE("ring: a solution goes on from the reader's moves, along the timeline") {
  Session session = opened("ring", {{"level", "blog10"}, {"moves", "e6"}});
  CHECK(fact(session, "verdict") == "null");
  session.run();
  CHECK(unquoted(session, "verdict") == "solved");
  CHECK(fact(session, "distance") == "3");
  CHECK(session.step() == 1);
  session.seek(session.steps());
  CHECK(session.caption().text() ==
        "Solved in 4 moves. That is par: there is no shorter way. The solver took over after move "
        "1.");
}

TEST_CASE("ring: a search changes no fact about the reader's position") {
  Session session = opened("ring", {{"start", "0123"}, {"target", "0123"}, {"moves", "e2"}});
  session.run();
  CHECK(fact(session, "answer") == "null");
  press_solve(session);
  press_solve(session);
  CHECK(session.step() == 2);
  CHECK(unquoted(session, "state") == "00(12)3");
  CHECK(unquoted(session, "word") == "e2");
  CHECK(fact(session, "solved") == "false");
  CHECK(fact(session, "brackets") == "1");
  CHECK(unquoted(session, "answer") == "0123");
}

TEST_CASE("ring: Solve starts from the position shown") {
  Session session = opened("ring", {{"level", "11"}, {"moves", "e222"}});
  press_solve(session);
  CHECK(session.caption().lead.starts_with("The shortest way from here takes"));
  session.seek(0);
  press_solve(session);
  CHECK(fact(session, "distance") == "5");
  CHECK(session.steps() == 5);
  CHECK(session.undo());
  CHECK(session.params().text("moves") == "e222");
}

TEST_CASE("ring: Solve gives the whole solution after a hint, and Restart takes it away") {
  Session session = opened("ring");
  perform(session, "e2");
  perform(session, "hint");
  session.run();
  CHECK(session.undo());
  press_solve(session);
  CHECK(session.steps() == 4);
  REQUIRE(offers(session, "Restart"));
  perform(session, "restart");
  CHECK(session.steps() == 0);
  CHECK(fact(session, "solution") == "null");
  CHECK_FALSE(offers(session, "Restart"));
}

TEST_CASE("ring: a half-typed move is refused, and the moves stay") {
  Session session = opened("ring", {{"moves", "e62"}});
  CHECK(session.act("set moves e").value_or(Error{}).message ==
        "Column 2: found the end. The expansions are e1 to e8.");
  CHECK(session.params().text("moves") == "e62");
}

TEST_CASE("ring: another game keeps what was typed, or says that it could not") {
  for (const std::string change : {"set game ", "game "}) {
    Session session = opened("ring", {{"start", "(01)223"}, {"target", "1230"}, {"moves", "e2"}});
    perform(session, change + "ringsanity");
    CHECK(session.params().text("start") == "(01)223");
    CHECK(session.params().text("target") == "1230");
    CHECK(session.params().text("moves") == "e2");
    CHECK(session.notice().empty());
    perform(session, change + "ringiana");
    perform(session, "s1");
    perform(session, change + "ringsanity");
    CHECK(session.notice() == "“Moves” no longer fitted, and was replaced.");
    perform(session, "level 3");
    CHECK(session.notice() == "“Start” and “Target” were replaced.");
  }
}

TEST_CASE("ring: from level to level, and game to game, there is nothing to tell") {
  Session session = opened("ring");
  for (const char* action : {"next", "game ringsanity", "level 12", "next", "game ringiana"}) {
    perform(session, "e2");
    perform(session, action);
    CHECK(session.notice().empty());
    CHECK(session.steps() == 0);
    CHECK(fact(session, "par") != "null");
  }
}

TEST_CASE("ring: a solution is not doubted where none can be shorter") {
  CHECK(opened("ring", {{"start", "00(12)3"}, {"moves", "e5"}}).caption().text() ==
        "Solved in 1 move. There is no shorter way.");
  CHECK(opened("ring", {{"start", "0123"}, {"moves", "s1"}}).caption().lead ==
        "Solved, as the start was.");
}

TEST_CASE("ring: hints give away one move each, and lead home at par") {
  Session session = opened("ring", {{"game", "ringsanity"}, {"level", "14"}});
  for (int left = 6; left > 0; --left) {
    perform(session, "hint");
    CHECK(session.take_run_request());
    session.run();
    CHECK(session.steps() == 6 - left);
    CHECK(offers(session, "Show all"));
    const std::string move = unquoted(session, "solution").substr(0, 2);
    CHECK(session.caption().lead.starts_with("Hint: " + move));
    perform(session, move);
  }
  CHECK(fact(session, "par") == "6");
  REQUIRE(offers(session, "Next level"));
  perform(session, "next");
  CHECK(session.params().text("level") == "15");
  CHECK(session.steps() == 0);
}

TEST_CASE("ring: the blog's levels have their pars") {
  for (const char* level : {"blog1", "Blog 3", "blog-10"}) {
    Session session = opened("ring", {{"level", level}});
    session.run();
    CHECK(fact(session, "distance") == fact(session, "par"));
  }
  CHECK(refusal("ring", {{"game", "ringsanity"}, {"level", "blog1"}}).param == "level");
  for (const char* level : {"0", "33", "-1"})
    CHECK(refusal("ring", {{"level", level}}).param == "level");
}

TEST_CASE("ring: a start of one's own has the game's goal, and no par") {
  const Session own = opened("ring", {{"game", "ringsanity"}, {"start", "3012"}});
  CHECK(own.params().text("target") == "0123");
  CHECK(fact(own, "par") == "null");
  CHECK(fact(own, "solved") == "false");
  CHECK(fact(opened("ring", {{"start", "3012"}}), "solved") == "true");
  CHECK(opened("ring", {{"game", "ringsanity"}}).params().text("target") == "0123");
}

TEST_CASE("ring: an impossible goal is refused before any search, with its invariant") {
  const Session order = opened("ring", {{"game", "ringsanity"}, {"start", "0132"}});
  CHECK(unquoted(order, "verdict") == "impossible");
  CHECK(order.caption().body ==
        "No expansion changes the order of the colours round the ring: the ring has “0132”, but "
        "the goal has “0123”.");
  CHECK_FALSE(offers(order, "Hint"));
  CHECK(opened("ring", {{"start", "(01)234"}}).caption().body ==
        "No move makes or removes a colour, and “01234” is too many for four quadrants.");
}

TEST_CASE("ring: past the limit of depth it gives up at once, with its bound") {
  std::string start = text(std::string(300, '('), "(12)");
  for (int i = 0; i < 300; ++i) start += "0)";
  Session session = opened("ring", {{"start", start + "003"}});
  session.run();
  CHECK(unquoted(session, "verdict") == "gave-up");
  CHECK(fact(session, "atLeast") == "301");
  CHECK(
      session.caption().body ==
      "The search stops at 200 moves. A solution exists, and the shortest has at least 301 moves.");
}
