// The drive figure with a goal.
#include "halftwist/base/text.h"
#include "tests/figures/figures.h"

namespace halftwist {
namespace {

/// Its par is 5 for `mirrored`, by ^<<<<, and 6 for `clean`.
Session game(std::string goal, Arguments more = {}) {
  more.insert(more.end(), {{"room", "..../.#.*"}, {"goal", std::move(goal)}});
  return opened("drive", std::move(more));
}

std::string all_that_shows(const Session& session) {
  std::string shown = session.caption().text();
  const Scene scene = session.scene(700);
  for (const Scene::Item& item : scene.items()) {
    if (const Label* label = std::get_if<Label>(&item.shape)) shown += label->words + '\n';
  }
  for (const auto& row : session.table().rows) shown += text(row[0], ' ', row[1], '\n');
  for (const Control& control : session.controls()) {
    shown += text(control.label, control.enabled ? " on\n" : " off\n");
  }
  return shown;
}

/// The button that the hint lights up.
std::string hinted(const Session& session) {
  for (const Control& control : session.controls()) {
    if (control.primary) return control.action;
  }
  return "";
}

TEST_CASE("game: a win lasts from its step on, and a bump costs a move") {
  Session session = game("mirrored");
  perform(session, "^<<<<");
  CHECK(session.caption().lead == "Home mirrored, and at par!");
  perform(session, "<");
  CHECK(fact(session, "won") == "true");
  CHECK(fact(session, "score") == "5");
  session.seek(*session.step_of("won") - 1);
  CHECK(fact(session, "won") == "false");
  CHECK(fact(session, "score") == "null");

  session.seek(1);
  perform(session, "^<<<<");
  CHECK(fact(session, "score") == "6");
  CHECK(session.caption().lead == "Home mirrored!");
}

TEST_CASE("game: an edit or a new goal judges the same commands again") {
  Session session = game("mirrored", {{"commands", "^<<<<"}});
  perform(session, "set goal clean");
  CHECK(fact(session, "won") == "false");
  CHECK(fact(session, "par") == "6");
  perform(session, "set goal mirrored");
  perform(session, "furnish 0,1");
  CHECK(fact(session, "won") == "false");
  CHECK(fact(session, "par") == "null");
  CHECK(session.undo());
  CHECK(fact(session, "won") == "true");
  perform(session, "preset empty");
  CHECK(fact(session, "par") == "null");
}

TEST_CASE("game: hints lead to the goal from wherever the robot is, in a room of any size") {
  for (const char* goal : {"mirrored", "clean"}) {
    for (const char* room : {"..../.#.*", ".#..#../.....#./...*.../....#../..#...."}) {
      Session session = opened("drive", {{"goal", goal}, {"room", room}, {"commands", "^^>v"}});
      session.seek(3);
      while (fact(session, "won") == "false") {
        REQUIRE(session.step() < 60);
        perform(session, "hint");
        CHECK(session.caption().lead.starts_with("Hint"));
        REQUIRE(hinted(session).size() == 1);
        perform(session, hinted(session));
        CHECK(hinted(session).empty());
      }
      CHECK(fact(session, "helped") == "true");
      perform(session, "restart");
      CHECK(fact(session, "helped") == "false");
      CHECK(session.steps() == 0);
    }
  }
}

TEST_CASE("game: Undo takes back a way that was shown") {
  Session session = game("clean", {{"commands", "<<"}});
  perform(session, "solve");
  CHECK(fact(session, "score") == "6");
  CHECK(session.caption().lead == "All clean, with help.");
  CHECK(session.undo());
  CHECK(session.params().text("commands") == "<<");
  CHECK(fact(session, "helped") == "false");

  CHECK(session.redo());
  session.seek(0);
  perform(session, "^>v>>^");
  CHECK(fact(session, "helped") == "false");
}

TEST_CASE("game: beyond 20 fields there is a par only if no move is wasted") {
  CHECK(fact(opened("drive", {{"goal", "clean"}}), "par") == "34");
  const Session corridor =
      opened("drive", {{"goal", "clean"}, {"surface", "flat"}, {"room", "...*................."}});
  CHECK(fact(corridor, "par") == "null");
}

TEST_CASE("game: a room with no way looks like one whose par is secret") {
  const auto shown = [](const char* room) {
    return all_that_shows(
        opened("drive", {{"goal", "mirrored"}, {"secret", "true"}, {"room", room}}));
  };
  CHECK(shown(".#../.#.*") == shown(".##./...*"));
  CHECK(fact(opened("drive", {{"goal", "mirrored"}, {"room", ".#../.#.*"}}), "par") == "null");
}

TEST_CASE("game: a right claim is told why, and lasts until the puzzle changes") {
  struct Case {
    const char* surface;
    const char* room;
    const char* why;
  };
  for (const Case& one :
       {Case{"torus", "*.#", "This floor has no twist"}, Case{"mobius", "#*#", "Furniture shuts"},
        Case{"mobius", "*#.", "The twist can be crossed"}}) {
    Session session =
        opened("drive", {{"goal", "mirrored"}, {"surface", one.surface}, {"room", one.room}});
    perform(session, "hint");
    CHECK(session.caption().lead == "There is no way.");
    CHECK(fact(session, "done") == "false");
    perform(session, "impossible");
    perform(session, "<");
    CHECK(session.caption().body.starts_with(one.why));
    CHECK(fact(session, "done") == "true");
    CHECK(fact(session, "won") == "false");
    perform(session, "resize 2x3");
    CHECK(fact(session, "done") == "false");
  }
}

TEST_CASE("game: a wrong claim is answered, and forgotten at the next move") {
  Session session = game("mirrored");
  perform(session, "impossible");
  CHECK(session.caption().lead == "It can be done.");
  CHECK(fact(session, "done") == "false");
  perform(session, "^");
  CHECK(session.caption().lead == "Command 1.");
}

TEST_CASE("game: its moves need only the right to drive, and a goal") {
  for (const char* move : {"hint", "solve", "impossible"}) {
    CHECK(game("clean").needs(move) == Rights::Drive);
    CHECK(opened("drive").act(move).has_value());
  }
  CHECK(game("clean").needs("restart") == Rights::Drive);
  CHECK(game("clean").needs("set goal none") == Rights::Edit);
  CHECK(all_that_shows(opened("drive")).find("par ") == std::string::npos);
}

}  // namespace
}  // namespace halftwist
