#include "halftwist/base/text.h"
#include "halftwist/figures/polyform/tiling/params.h"
#include "tests/figures/tiling_player.h"
#include "tests/polyform/verifier.h"

using namespace halftwist;
using namespace halftwist::polyform;

namespace {

Session with_preset(std::string_view label) {
  Session session = opened("tiling");
  perform(session, text("preset ", label));
  return session;
}

std::string unquoted(const std::string& json) {
  return json.substr(1, json.size() - 2);
}

/// What the verifier finds wrong with the search's answer, or with another fact of that form.
std::string fault_in(const Session& session, std::string_view name = "answer") {
  const std::string placed = unquoted(fact(session, name));
  std::vector<verifier::Laid> tiling;
  for (const std::string_view entry : split(placed)) {
    const std::vector<std::string_view> parts = split(entry, ":");
    verifier::Laid& laid =
        tiling.emplace_back(verifier::Laid{std::stoi(std::string(parts[0])) - 1});
    for (const std::string_view cell : split(parts[1], ",")) {
      laid.cells.insert(std::stoi(std::string(cell)));
    }
  }
  return verifier::fault(game_of(session.params()).finish()->puzzle(), tiling,
                         goal_of(session.params()) == 0);
}

std::vector<std::string> bar_of(const Session& session) {
  std::vector<std::string> labels;
  for (const Control& control : session.controls()) {
    if (control.place == Place::Bar) labels.push_back(control.label);
  }
  labels.push_back(session.figure().work().verb);
  return labels;
}

}  // namespace

TEST_CASE("every preset's tilings pass the verifier, or it says why there are none") {
  for (const Preset& preset : kTilingPresets) {
    INFO(std::string(preset.label));
    Session session = with_preset(preset.label);
    if (preset.label == "Tetrominoes, flat") {
      CHECK(fact(session, "solutions") == "0");
      CHECK(session.caption().text().starts_with("No tiling. Shade 10 of the cells"));
      continue;
    }
    perform(session, "solve");
    CHECK(session.take_run_request());
    session.run();
    CHECK(fact(session, "status") == "\"found\"");
    CHECK(fault_in(session) == "");
    perform(session, text("set placed ", unquoted(fact(session, "answer"))));
    CHECK(fact(session, "solved") == "true");
  }
}

TEST_CASE("the timeline browses the distinct tilings") {
  Session session = with_preset("Problem 28");
  session.run();
  CHECK(fact(session, "solutions") == "8");
  CHECK(session.caption().lead == "4 distinct tilings.");
  std::set<std::string> seen;
  for (int step = 0; step <= session.steps(); ++step) {
    session.seek(step);
    CHECK(fault_in(session) == "");
    seen.insert(fact(session, "answer"));
  }
  CHECK(seen.size() == 4);
  CHECK(session.caption().lead == "Tiling 4 of 4.");
  perform(session, "clear");
  CHECK(fact(session, "answer") == "null");
}

TEST_CASE("a search's answer is not taken for the reader's position") {
  Session session = opened("tiling", {{"board", "2x3"}, {"pieces", "##*3"}, {"placed", "1:0,3"}});
  CHECK(fact(session, "answer") == "null");
  session.run();
  CHECK(fact(session, "solutions") == "2");
  CHECK(fact(session, "laid") == "1");
  CHECK(fact(session, "solved") == "false");
  CHECK(fact(session, "tiling") == "\"1:0,3\"");
  CHECK(fact(session, "answer").starts_with("\"1:0,3 1:"));
  CHECK(fault_in(session) == "");
}

TEST_CASE("a tiling's caption gives no count that its facts lack") {
  Session session = opened("tiling", {{"surface", "torus"}, {"board", "4x4"}, {"pieces", "##*8"}});
  session.run();
  CHECK(fact(session, "solutions") == "272");
  CHECK(fact(session, "distinct") == "null");
  CHECK(session.caption().lead == "272 tilings.");
  session.seek(2);
  CHECK(session.caption().lead == "Example 2.");

  perform(session, "solve");
  session.run();
  CHECK(fact(session, "solutions") == "null");
  CHECK(session.caption().text().starts_with("Found a tiling. There may be others."));
}

TEST_CASE("a count of tilings above 2^53 keeps every digit") {
  Session session = opened("tiling", {{"board", "2x79"}, {"pieces", "##*79"}});
  session.run();
  CHECK(fact(session, "solutions") == "\"23416728348467685\"");  // The 80th Fibonacci number.
}

TEST_CASE("pack leaves cells bare, and choose leaves pieces over") {
  Session pack = opened("tiling", {{"board", "3x3"}, {"pieces", "###/#..*2"}});
  CHECK(pack.caption().body.ends_with("The goal Pack lets cells stay bare."));
  perform(pack, "set goal pack");
  CHECK(pack.caption().lead == "0 of 2 pieces laid.");
  pack.run();
  CHECK(fact(pack, "solutions") == "4");
  CHECK(pack.caption().lead.find("packing") != std::string::npos);
  perform(pack, text("set placed ", unquoted(fact(pack, "answer"))));
  CHECK(pack.caption().text() == "Solved. Every piece is used, with 1 cell left bare.");

  Session choose = with_preset("Choose three pentominoes");
  CHECK(choose.caption().lead == "0 of 15 cells covered.");
  choose.run();
  CHECK(fact(choose, "solutions") == "28");
  perform(choose, text("set placed ", unquoted(fact(choose, "answer"))));
  CHECK(choose.caption().text() == "Solved. Every cell is covered, with 9 pieces left over.");
  perform(choose, "set goal fill");
  CHECK(fact(choose, "laid") == "3");
  CHECK(fact(choose, "solved") == "false");
}

TEST_CASE("a domino can be laid across a seam or not, over the same cells") {
  const Arguments puzzle{{"surface", "cylinder"}, {"board", "2x2"}, {"pieces", "##*2"}};
  Session in_front = opened("tiling", puzzle);
  Session across = opened("tiling", puzzle);
  TilingPlayer(in_front).tap("(0, 0)");
  TilingPlayer(across).tap("(0, 1)");
  const auto picture = [](const Session& session) { return session.svg(700, Palette::light()); };
  CHECK(fact(across, "tiling") != fact(in_front, "tiling"));
  CHECK((picture(across) != picture(in_front)));
  CHECK((picture(*Session::open_link(all_figures(), across.link())) == picture(across)));
  CHECK(refused(across, "put 1 0") == "Piece 1 does not fit there.");

  TilingPlayer(in_front).drag("(0, 0)", "(0, 1)");
  CHECK(fact(in_front, "tiling") == fact(across, "tiling"));
}

TEST_CASE("a tiling's buttons keep their places, and every undo changes something") {
  Session session = opened("tiling", {{"board", "2x3"}, {"pieces", "##*3"}});
  const std::vector<std::string> bar = bar_of(session);
  for (const std::string_view action : {"solve", "count", "clear", "turn", "put 1 0", "move 0 0",
                                        "solve", "set mode board", "cell 0,0", "set mode pieces"}) {
    INFO(std::string(action));
    perform(session, action);
    if (session.take_run_request()) session.run();
    CHECK(bar_of(session) == bar);
  }
  CHECK(session.undo());
  CHECK(fact(session, "laid") == "0");
  CHECK_FALSE(session.undo());
}

TEST_CASE("new cells keep a typed board and typed pieces, and bring their own defaults") {
  const auto puzzle_after = [](const Arguments& arguments, std::string_view action) {
    Session session = opened("tiling", arguments);
    perform(session, action);
    return text(session.params().text("board"), ' ', session.params().text("pieces"));
  };
  CHECK(puzzle_after({}, "set cell hexagon") == "4x7 free:4");
  CHECK(puzzle_after({{"board", "3x20"}}, "set cell hexagon") == "3x20 free:4");
  CHECK(puzzle_after({{"pieces", "free:3"}}, "set cell triangle") == "6x6 free:3");
  CHECK(puzzle_after({{"board", "star"}}, "set cell hexagon") == "4x7 free:4");
  CHECK(puzzle_after({{"board", "3x20"}}, "set goal pack") == "3x20 free:5");
  CHECK(puzzle_after({{"board", "3x20"}}, "set goal f") == "14x14 bars");
  CHECK(puzzle_after({{"goal", "f"}}, "set goal fill") == "6x10 free:5");
}

TEST_CASE("every text field of a tiling has an example") {
  for (const Control& control : opened("tiling").controls()) {
    if (control.kind != Control::Kind::Text && control.kind != Control::Kind::Lines) continue;
    CHECK_MESSAGE(!control.example.empty(), control.label);
  }
}

TEST_CASE("one-sided pentominoes fill 3×30 in 46 ways, mirror images aside") {
  Session session =
      opened("tiling", {{"board", "3x30"}, {"pieces", "one-sided:5"}, {"limit", "1"}});
  session.run();
  CHECK(fact(session, "status") == "\"gave-up\"");
  CHECK(fact(session, "solutions") == "null");
  CHECK(session.caption().lead.starts_with("Gave up"));
  perform(session, "set limit 1000");
  session.run();
  CHECK(fact(session, "solutions") == "184");
  CHECK(fact(session, "distinct") == "46");
}

TEST_CASE("a vast search shows progress towards its limit") {
  const Session session =
      opened("tiling", {{"board", "16x16"}, {"pieces", "##*128"}, {"limit", "2"}});
  const std::unique_ptr<Task> task = session.figure().start(0);
  CHECK_FALSE(task->advance());
  CHECK(task->share_done() >= 0.1);
}

TEST_CASE("a tiling can be played by dragging and tapping") {
  Session session = opened("tiling", {{"board", "2x3"}, {"pieces", "###/#.. ##"}});
  TilingPlayer player(session);
  player.drag("Piece 2", "(0, 0)");
  CHECK(fact(session, "laid") == "1");
  player.drag("(0, 0)", "(1, 1)");
  CHECK(fact(session, "tiling") == "\"2:4,5\"");
  player.tap("(0, 1)");
  CHECK(session.caption().lead == "Solved.");
  CHECK(fault_in(session, "tiling") == "");
  player.tap("(1, 2)");
  CHECK(fact(session, "laid") == "1");
  CHECK(session.undo());
  CHECK(fact(session, "solved") == "true");
}

TEST_CASE("a tiling can be played by keys") {
  Session session = opened("tiling", {{"board", "2x2"}, {"pieces", "##*2"}});
  TilingPlayer player(session);
  player.press("r");
  for (int i = 0; i < 3; ++i) player.press("ArrowLeft");
  player.press("Enter");
  player.press("ArrowRight");
  player.press("Enter");
  CHECK(fact(session, "tiling") == "\"1:0,2 1:1,3\"");
}

TEST_CASE("a piece turns and flips only as its type allows") {
  Session session = opened(
      "tiling", {{"board", "2x4"}, {"pieces", "one-sided:###/#.. oriented-parallel:###/#.."}});
  CHECK(refused(session, "flip 1") == "A one-sided piece may be turned but not flipped.");
  CHECK(refused(session, "turn 2").ends_with("flipped only left to right."));
  perform(session, "flip 2");
  CHECK(session.params().text("turns") == "04");
  perform(session, "set turns 41");  // Neither is allowed, so neither counts.
  perform(session, "put 2 1");
  CHECK(fact(session, "reason") == "null");
  CHECK(
      refusal("tiling", {{"board", "2x4"}, {"pieces", "fixed:###/#..*2"}, {"placed", "1:0,1,2,6"}})
          .param == "placed");
}

TEST_CASE("a piece comes back mirrored from a twisted seam") {
  Session session = opened("tiling", {{"surface", "mobius"}, {"board", "3x6"}, {"pieces", "###"}});
  perform(session, "put 1 5");
  CHECK(fact(session, "tiling") == "\"1:4,5,12\"");
  CHECK(refusal("tiling", {{"surface", "mobius"}, {"pieces", "one-sided:5"}}).param == "pieces");
  CHECK(refusal("tiling", {{"surface", "box"}}).param == "surface");
}

TEST_CASE("the rule that keeps pieces apart holds in play") {
  Session session = opened("tiling", {{"board", "2x2"}, {"pieces", "#*2 #*2"}, {"apart", "edge"}});
  perform(session, "put 1 0");
  CHECK(refused(session, "put 1 1") == "Piece 1 would touch a piece of its own set.");
  perform(session, "put 1 3");
}

TEST_CASE("the solver finishes what the reader began, and the reader what it found") {
  Session session = opened("tiling");
  perform(session, "put 12 11");
  CHECK(session.caption().text().starts_with("A dead end. The marked pocket has 1 cell"));
  perform(session, "move 11 22");
  session.run();
  CHECK(std::stoi(fact(session, "solutions")) > 0);
  CHECK(fault_in(session) == "");
  perform(session, "lift 59");
  CHECK(fact(session, "laid") == "11");
  perform(session, text("put ", session.params().text("hand"), " 59"));
  CHECK(session.caption().lead == "Solved.");
}

TEST_CASE("any piece of a solution can be lifted and laid again, on any board") {
  for (const std::string_view label :
       {"Star", "Hexiamond octagon", "Möbius strip", "Polyocts", "Half-omino bars"}) {
    INFO(std::string(label));
    Session session = with_preset(label);
    perform(session, "solve");
    session.run();
    const Game game = *game_of(session.params()).finish();
    const std::vector<int> placed = *game.parse(unquoted(fact(session, "answer")));
    for (std::size_t i = 0; i < placed.size(); ++i) {
      std::vector<int> rest = placed;
      rest.erase(rest.begin() + i);
      for (const Seat seat : game.placements()[placed[i]].seats) {
        const Result<int> landing =
            game.drop(game.layout(rest), game.take(placed[i], seat.slot), seat.slot);
        CHECK((landing && *landing == placed[i]));
      }
    }
  }
}

TEST_CASE("a polypenny is laid by choosing pennies until it has one way to lie") {
  Session session =
      opened("tiling", {{"cell", "penny"}, {"board", "(0,0)(1,0)(2,0)(3,0)"}, {"pieces", "2*2"}});
  TilingPlayer player(session);
  player.tap("Cell 1");
  CHECK(fact(session, "laid") == "0");
  CHECK(refused(session, "pick 3") == "Piece 1 cannot cover that cell with those already chosen.");
  player.tap("Cell 0");
  player.drag("Piece 1", "Cell 3");
  CHECK(fact(session, "solved") == "true");
}

TEST_CASE("the bars are judged by their symmetry and their marks") {
  Session session = with_preset("Half-omino bars");
  perform(session, "solve");
  session.run();
  const std::string placed = unquoted(fact(session, "answer"));
  CHECK(opened("tiling", {{"goal", "F"}, {"placed", placed}}).caption().lead == "Solved.");
  const Session other = opened("tiling", {{"goal", "x"}, {"placed", placed}});
  CHECK(fact(other, "solved") == "false");
  CHECK(other.caption().body == "The shape is symmetric. The marks make the F.");
}

TEST_CASE("a search that finds nothing says what may have been overlooked") {
  Session session = with_preset("Problem 28");
  perform(session, "set apart corner");
  session.run();
  CHECK(session.caption().text().ends_with("The rule that keeps pieces apart may be the cause."));
  CHECK(refusal("tiling", {{"board", "###/###"}}).message.ends_with("# is a hole."));
  CHECK(refusal("tiling", {{"board", "16x32"}, {"pieces", "7"}})
            .message.starts_with("Found more than 50,000"));
}
