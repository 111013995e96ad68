// The blind robot when it does not choose: under a reader's commands, or those that a link stores.
#include <string>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/blind/plane_view.h"
#include "halftwist/floor/notation.h"
#include "halftwist/player/link.h"
#include "tests/figures/figures.h"

using namespace halftwist;

namespace {

bool says(const Session& session, std::string_view words) {
  return session.caption().text().find(words) != std::string::npos;
}

std::string verdict(const Session& session) {
  return session.table().rows.back()[1];
}

/// All of them, whatever step is showing.
std::string commands_of(const Session& session) {
  const std::string quoted(session.figure().facts(session.steps())["commands"]);
  return quoted.substr(1, quoted.size() - 2);
}

const Control* control_of(const std::vector<Control>& controls, std::string_view part) {
  const auto found = std::ranges::find(controls, part, &Control::part);
  return found == controls.end() ? nullptr : &*found;
}

Session reopened(const std::string& link) {
  Result<Session> session = Session::open_link(all_figures(), link);
  REQUIRE_MESSAGE(static_cast<bool>(session), session.error().message);
  return *std::move(session);
}

/// The default room, as a link from a release whose canny chose those commands.
std::string link_with(const std::string& commands, std::vector<int> hunches = {}) {
  const Session today = opened("blind");
  Arguments values = today.values();
  std::ranges::find(values, "chosen", &Argument::name)->value =
      blind::stamped({*parse_commands(commands), std::move(hunches)}, today.params()).text();
  return to_link("blind", values);
}

/// A whole run that no canny would choose, since it begins by dithering.
std::string other_run() {
  return "><><" + commands_of(opened("blind", {{"explorer", "doubling"}}));
}

}  // namespace

TEST_CASE("given an explorer's commands, the robot learns all that the explorer did") {
  for (int seed = 1; seed <= 18; ++seed) {
    Arguments room{{"surface", std::string(kRectangleGluings[seed % 6].name)},
                   {"seed", std::to_string(seed)},
                   {"dock", seed > 12 ? "round" : "arrow"}};
    const Session led = opened("blind", room);
    room.push_back({"commands", commands_of(led)});
    const Session given = opened("blind", room);
    CHECK(given.params().text("explorer") == "given");
    REQUIRE(given.steps() == led.steps());
    for (int step = 0; step <= led.steps(); ++step) {
      for (const char* name : {"status", "mapped", "cleaned", "shifts", "reps", "clashes", "right"})
        REQUIRE(given.figure().facts(step)[name] == led.figure().facts(step)[name]);
      REQUIRE(given.figure().caption(step).text().size() <= 200);
    }
  }
}

TEST_CASE("commands go on after the map is complete") {
  Session session =
      opened("blind", {{"surface", "flat"}, {"room", "*."}, {"commands", "U D L R U D R L R L"}});
  CHECK(fact(session, "commands") == R"("^v<>^v><><")");
  CHECK(says(session, "It cleaned 2 fields in 4 moves"));
  session.seek(*session.step_of("complete") - 1);
  CHECK(fact(session, "status") == R"("exploring")");
  session.seek(7);
  CHECK(says(session, "It cleaned 2 fields in 1 move"));
  session.seek(8);
  CHECK(fact(session, "status") == R"("stopped")");
  CHECK(fact(session, "right") == "true");
  CHECK(says(session, "it is told to go on"));
}

TEST_CASE("commands that end early are said to, with what they leave") {
  Session session = opened("blind", {{"surface", "flat"}, {"room", "*.."}, {"commands", ">"}});
  CHECK(fact(session, "status") == R"("exploring")");
  CHECK(fact(session, "right") == "null");
  CHECK(fact(session, "radius") == "null");
  CHECK(says(session, "That leaves 1 dirty field and 6 question marks."));
  CHECK(verdict(session) == "Unfinished: 1 dirty field");
  perform(session, ">");
  CHECK(says(session, "All is clean, but with 8 question marks left it cannot know."));
  CHECK(verdict(session) == "Unfinished: clean, but not sure");
}

TEST_CASE("a wrong map that was complete can still be contradicted, which ends the run") {
  Arguments room{{"surface", "klein"}, {"room", "*#/../.."}, {"dock", "round"}};
  const std::string misled = commands_of(opened("blind", room));
  Random random(1);
  std::string more;
  while (more.size() < 300) more += "^>v<"[random.below(4)];
  room.push_back({"commands", misled + more});
  Session session = opened("blind", room);
  CHECK(fact(session, "status") == R"("contradiction")");
  CHECK(commands_of(session).size() < misled.size() + more.size());
  CHECK(says(session, "It obeys no more commands."));
  CHECK(session.caption().text().size() <= 200);
  CHECK_FALSE(control_of(session.controls(), "pad")->enabled);
  session.seek(*session.step_of("complete"));
  CHECK(fact(session, "right") == "false");
  CHECK(says(session, "its map is wrong"));
}

TEST_CASE("a reader drives from the step that is showing, and can start again") {
  Session session = opened("blind");
  CHECK(control_of(session.controls(), "pad") == nullptr);
  const std::string own = commands_of(session);
  perform(session, "set explorer given");
  CHECK(session.steps() == 0);
  CHECK(says(session, "You drive"));
  perform(session, control_of(session.controls(), "pad")->action);
  perform(session, "R2");
  CHECK(commands_of(session) == "<>>");
  session.seek(1);
  perform(session, "^");
  CHECK(commands_of(session) == "<^");
  perform(session, control_of(session.controls(), "reset")->action);
  CHECK(session.steps() == 0);
  CHECK(session.params().text("explorer") == "given");

  perform(session, "set explorer canny");
  session.seek(2);
  perform(session, "v");
  CHECK(commands_of(session) == own.substr(0, 2) + "v");
  CHECK(session.act(">x")->param == "commands");
}

TEST_CASE("setting commands hands the robot over, unless an explorer was asked for") {
  Session session = opened("blind");
  perform(session, "set commands >>");
  CHECK(commands_of(session) == ">>");
  perform(session, "set explorer thrifty");
  CHECK(commands_of(session) != ">>");
  perform(session, "set explorer given");
  CHECK(commands_of(session) == ">>");
}

TEST_CASE("a robot that strays far is followed, at a scale that can be read") {
  Session session =
      opened("blind", {{"surface", "torus"}, {"room", "*../..."}, {"commands", "v >20000"}});
  CHECK(fact(session, "mapped") == "20002");
  for (const int step : {0, 777, session.steps()}) {
    session.seek(step);
    const Scene scene = session.scene(344);
    const Spot& map = *scene.spot(blind::PlaneView::kSpot);
    CHECK(map.area.width / map.cols > 8);
    const std::string robots =
        step == 0 ? "Where it started" : written(step - 1) + " right and 1 down";
    bool shown = false;
    for (int square = 0; square < map.rows * map.cols; ++square)
      shown |= map.label({.row = square / map.cols, .col = square % map.cols}).starts_with(robots);
    CHECK(shown);
  }
}

TEST_CASE("a map can be folded by long shifts that slant") {
  // The dock is wherever row and column are both even.
  const Session session = opened(
      "blind",
      {{"surface", "torus"}, {"room", "*./.."}, {"commands", "v >40002 v ^ >50000 v > v120000 <"}});
  CHECK(fact(session, "shifts") == "[[2,2],[0,10000]]");
}

TEST_CASE("a link replays the commands that it stores, and they are still canny's") {
  const std::string run = other_run();
  Session session = reopened(link_with(run, {1, 2}));
  CHECK(commands_of(session) == run);
  CHECK(session.params().text("explorer") == "canny");
  CHECK(session.figure().caption(2).lead == "A hunch.");
  CHECK(session.figure().caption(3).lead != "A hunch.");
  CHECK(control_of(session.controls(), "preset")->value == "mirrored");

  perform(session, "set view robot");
  CHECK(commands_of(reopened(session.link())) == run);
  CHECK(commands_of(opened("blind", session.values())) == run);
}

TEST_CASE("an edit that matters has canny choose afresh, and Undo brings the stored run back") {
  const std::string run = other_run();
  for (const char* edit :
       {"furnish 0,0", "start 0,0", "set surface klein", "set frame 1", "set seed 5",
        "set dock round", "set explorer thrifty", "set chosen", "preset mirrored"}) {
    CAPTURE(edit);
    Session session = reopened(link_with(run));
    perform(session, edit);
    Arguments unstored = session.values();
    std::erase_if(unstored, [](const Argument& one) { return one.name == "chosen"; });
    CHECK(session.link() == opened("blind", unstored).link());

    Session moved = *Session::opening_memento(all_figures(), session.memento()).finish();
    REQUIRE(moved.undo());
    CHECK(commands_of(moved) == run);
    REQUIRE(moved.redo());
    CHECK(moved.link() == session.link());
  }
}

TEST_CASE("canny's own run is stored whole, in two bits a command") {
  for (const char* size : {"5x7", "40x40"}) {
    Session session = opened("blind", {{"surface", "klein"}, {"seed", "3"}});
    perform(session, std::string("resize ") + size);
    const Session again = reopened(session.link());
    REQUIRE(again.steps() == session.steps());
    for (int step = 0; step <= session.steps(); ++step)
      REQUIRE(again.figure().caption(step).text() == session.figure().caption(step).text());
    CHECK(again.figure().facts(again.steps()).text() ==
          session.figure().facts(again.steps()).text());
    CHECK(session.params().text("chosen").size() <= commands_of(session).size() / 3 + 40);
  }
}

TEST_CASE("stored commands are outside input") {
  Session cut_short = reopened(link_with(">"));
  cut_short.seek(cut_short.steps());
  CHECK(says(cut_short, "It gives up."));
  CHECK(verdict(cut_short).starts_with("Unfinished"));

  const std::string whole = opened("blind").params().text("chosen");
  for (const std::string& damaged :
       {whole.substr(0, whole.size() - 2), std::string("^>v<"), std::string("AAAAA_____")})
    CHECK(refusal("blind", {{"chosen", damaged}}).param == "chosen");
}
