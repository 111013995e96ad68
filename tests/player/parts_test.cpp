#include <doctest/doctest.h>

#include "halftwist/player/link.h"
#include "halftwist/player/stage.h"
#include "tests/player/counter.h"

using namespace halftwist;

namespace {

/// The controls' parts, with a star on those of the bar.
std::string offered(const Arguments& arguments, Rights held = Rights::All) {
  std::string all;
  for (const Control& control : open_counter(arguments)->controls(held)) {
    all += text(all.empty() ? "" : " ", control.part, control.place == Place::Bar ? "*" : "");
  }
  return all;
}

}  // namespace

TEST_CASE("only and hide choose the controls, and where they stand") {
  CHECK(offered({}) == "preset seed* count pick bold");
  CHECK(offered({{"only", "grid"}}).empty());
  CHECK(offered({{"only", " Grid,PICK "}}) == "pick*");
  CHECK(offered({{"only", "grid pick more"}}) == "preset seed count pick* bold");
  CHECK(offered({{"only", "grid pick more"}, {"hide", "pick, preset"}}) == "seed count bold");
  CHECK(offered({{"hide", "more"}}) == "seed*");
  CHECK(offered({}, Rights::Seek).empty());
}

TEST_CASE("an unknown part is refused, and so is a figure with no panel") {
  const Error unknown = open_counter({{"hide", "knob grdi"}}).error();
  CHECK(unknown.param == "hide");
  CHECK(unknown.message.starts_with("There is no part “grdi”. Did you mean “grid”?"));
  CHECK(open_counter({{"only", "play"}}).error().message ==
        "Found “play”, but only must leave a panel: grid or knob.");
  CHECK(open_counter({{"hide", "grid knob"}}).error().param == "hide");

  Session session = *open_counter({{"hide", "grid"}});
  CHECK(session.act("set only grid").has_value());
  CHECK(session.params().text("hide") == "grid");
}

TEST_CASE("the choice outlasts presets, actions, links and mementos, and is left out when empty") {
  Session session = *open_counter({{"only", "Grid,  play"}});
  REQUIRE_FALSE(session.act("preset long"));
  REQUIRE_FALSE(session.act("more"));
  const Session copy = *Session::opening_memento(kCounterRegistry, session.memento()).finish();
  CHECK(copy.params().text("only") == "grid play");
  CHECK(copy.figure().has(kCounterParts[0]));
  CHECK_FALSE(copy.figure().has(kCounterParts[1]));
  CHECK(copy.has_part("play"));
  CHECK_FALSE(copy.has_part("caption"));

  REQUIRE_FALSE(session.act("set only"));
  CHECK(parse_link(session.link())->values.size() == kCounterSchema.size());
}

TEST_CASE("a stacked panel takes its height with it") {
  const Session session = *open_counter({{"hide", "knob"}});
  CHECK(session.scene(300).bounds().height == kCounter.narrow_height - 150);
  CHECK(session.scene(900).bounds().height == kCounter.wide_height);
}

TEST_CASE("an action needs its own right, and undo either of two") {
  const Session session = *open_counter();
  CHECK(session.needs(" More") == Rights::Drive);
  CHECK(session.needs("set count 3") == Rights::Edit);
  CHECK(session.needs("run") == Rights::Seek);
  CHECK(session.allows(Rights::Drive, "undo"));
  CHECK(session.allows(Rights::Edit, "redo"));
  CHECK_FALSE(session.allows(Rights::Seek | Rights::Orbit, "undo"));
}

TEST_CASE("a locked spot is only read, and leaves the arrows to the timeline or the page") {
  Session session = *open_counter();
  Stage stage(session);
  stage.allow(Rights::Drive | Rights::Seek);
  stage.draw(200, 100);
  CHECK_FALSE(stage.press({110, 10}));
  CHECK(stage.release({50, 10}).empty());
  CHECK_FALSE(stage.grip_at({110, 10}));
  CHECK(stage.hold_at({110, 10}) == Stage::Hold::Nothing);
  stage.point(Point{110, 10});
  CHECK(stage.tooltip().value_or(Stage::Tooltip{}).words == "2:0,0");
  CHECK(stage.key("m").action == "more");
  CHECK(stage.key("ArrowRight").handled);
  CHECK(session.step() == 1);

  stage.allow(Rights::None);
  for (const char* key : {"m", "r", "Enter", " ", "ArrowRight"}) CHECK_FALSE(stage.takes(key));
}

TEST_CASE("a step may be a share or a mark") {
  const Session session = *open_counter({{"count", "10"}, {"step", " 64 % "}});
  CHECK(session.step() == 6);
  CHECK(*session.step_of("ODD") == 1);
  CHECK(*session.step_of("100%") == 10);
  for (const char* typed : {"101%", "-1%", "%", "", "even"}) {
    CHECK(session.step_of(typed).error().message.ends_with("This timeline has odd."));
  }
}
