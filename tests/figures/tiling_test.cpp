#include "halftwist/figures/polyform/tiling_params.h"
#include "halftwist/math/text.h"
#include "halftwist/player/stage.h"
#include "tests/figures/figures.h"
#include "tests/polyform/verifier.h"

using namespace halftwist;
using namespace halftwist::polyform;

namespace {

Session with_preset(std::string_view label) {
  Session session = opened("tiling");
  perform(session, text("preset ", label));
  return session;
}

/// What the verifier finds wrong with the tiling that the figure shows.
std::string fault_in(const Session& session) {
  const std::string quoted = fact(session, "tiling");
  std::vector<verifier::Laid> tiling;
  for (const std::string_view entry : split(quoted, "\"")) {
    const std::vector<std::string_view> numbers = split(entry, ":,");
    verifier::Laid& laid =
        tiling.emplace_back(verifier::Laid{std::stoi(std::string(numbers[0])) - 1});
    for (std::size_t i = 1; i < numbers.size(); ++i) {
      laid.cells.insert(std::stoi(std::string(numbers[i])));
    }
  }
  return verifier::fault(game_of(session.params()).finish()->puzzle(), tiling,
                         goal_of(session.params()) == 0);
}

std::string refused(Session& session, std::string_view action) {
  return session.act(action).value_or(Error{"accepted"}).message;
}

/// A reader at the figure, who finds things by their labels.
class Player {
 public:
  explicit Player(Session& session) : session_(session), stage_(session) {}

  void drag(std::string_view from, std::string_view to) {
    const Point start = find(from);
    const Point end = find(to);
    stage_.press(start);
    stage_.point(end);
    stage_.draw(720, 350);
    perform(session_, stage_.release(end));
  }
  void tap(std::string_view label) { drag(label, label); }

  void press(std::string_view key) {
    stage_.draw(720, 350);
    if (const std::string action = stage_.key(key).action; !action.empty()) {
      perform(session_, action);
    }
  }

 private:
  Point find(std::string_view label) {
    for (const Spot& spot : stage_.draw(720, 350).spots()) {
      if (spot.label({}).starts_with(label)) return spot.cursor_point(0, 0);
    }
    FAIL("nothing is labelled ", label);
    return {};
  }

  Session& session_;
  Stage stage_;
};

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
    CHECK(fact(session, "solved") == "true");
    CHECK(fault_in(session) == "");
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
    seen.insert(fact(session, "tiling"));
  }
  CHECK(seen.size() == 4);
  CHECK(session.caption().lead == "Tiling 4 of 4.");
  perform(session, "clear");
  CHECK(fact(session, "laid") == "0");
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
  Player player(session);
  player.drag("Piece 2", "(0, 0)");
  CHECK(fact(session, "laid") == "1");
  player.drag("(0, 0)", "(1, 1)");
  CHECK(fact(session, "tiling") == "\"2:4,5\"");
  player.tap("(0, 1)");
  CHECK(session.caption().lead == "Solved.");
  CHECK(fault_in(session) == "");
  player.tap("(1, 2)");
  CHECK(fact(session, "laid") == "1");
  CHECK(session.undo());
  CHECK(fact(session, "solved") == "true");
}

TEST_CASE("a tiling can be played by keys") {
  Session session = opened("tiling", {{"board", "2x2"}, {"pieces", "##*2"}});
  Player player(session);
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
  CHECK(refused(session, "flip 1") == "Piece 1 is one-sided, so it may be turned but not flipped.");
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
    const std::string quoted = fact(session, "tiling");
    const std::vector<int> placed = *game.parse(quoted.substr(1, quoted.size() - 2));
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
  Player player(session);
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
  const std::string quoted = fact(session, "tiling");
  const std::string placed = quoted.substr(1, quoted.size() - 2);
  CHECK(opened("tiling", {{"goal", "F"}, {"placed", placed}}).caption().lead == "Solved.");
  const Session other = opened("tiling", {{"goal", "x"}, {"placed", placed}});
  CHECK(fact(other, "solved") == "false");
  CHECK(other.caption().body == "The shape is symmetric, and the marks make the F.");
}

TEST_CASE("a search that finds nothing says what may have been overlooked") {
  Session session = with_preset("Problem 28");
  perform(session, "set apart corner");
  session.run();
  CHECK(session.caption().text().ends_with("The rule that keeps pieces apart may be the cause."));
  CHECK(refusal("tiling", {{"board", "###/###"}}).message.starts_with("Found no cell to fill."));
  CHECK(refusal("tiling", {{"board", "16x32"}, {"pieces", "7"}})
            .message.starts_with("Found more than 50,000"));
}
