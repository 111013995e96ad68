#include "halftwist/player/stage.h"

#include <doctest/doctest.h>

#include "tests/player/counter.h"

using namespace halftwist;

TEST_CASE("playing moves, rests, and stops at the end") {
  Session session = *open_counter();
  Playback playback(session);
  CHECK_FALSE(playback.advance(1));
  playback.play();
  CHECK(playback.advance(1.25));
  CHECK(session.step() == 2);
  CHECK(playback.view({}).progress == 0.25F);
  playback.advance(1.5);
  CHECK(session.step() == 2);
  playback.advance(0.75);
  CHECK(playback.view({}).step == 3);
  CHECK(playback.view({}).progress == 0.5F);
  CHECK_FALSE(playback.advance(10));
  CHECK(session.step() == 4);
  playback.play();
  CHECK(session.step() == 0);
}

TEST_CASE("a step back runs its move backwards, and a seek cuts") {
  Session session = *open_counter({{"step", "3"}});
  Playback playback(session);
  playback.step_by(-1);
  CHECK(session.step() == 2);
  playback.advance(0.25);
  CHECK(playback.view({}).step == 3);
  CHECK(playback.view({}).progress == 0.75F);
  session.seek(0);
  CHECK_FALSE(playback.advance(0));
  CHECK(playback.view({}).step == 0);
}

TEST_CASE("an action glides, unless motion is reduced") {
  for (const bool reduced : {false, true}) {
    Session session = *open_counter({{"step", "end"}});
    Playback playback(session);
    playback.set_reduced_motion(reduced);
    REQUIRE_FALSE(session.act("more"));
    CHECK(playback.advance(0.25) == !reduced);
    CHECK(playback.view({}).progress == (reduced ? 1 : 0.25F));
  }
}

TEST_CASE("the pointer taps any spot, and drags only those with a grip") {
  Session session = *open_counter();
  Stage stage(session);
  stage.draw(200, 100);
  CHECK_FALSE(stage.press({80, 80}));
  stage.press({10, 10});
  CHECK(stage.release({12, 10}) == "tap 12");
  stage.press({10, 10});
  CHECK(stage.release({50, 10}).empty());
  stage.press({110, 10});
  CHECK(stage.release({50, 10}) == "drag 50");
  stage.press({110, 10});
  stage.cancel();
  CHECK(stage.release({50, 10}).empty());
}

TEST_CASE("the keyboard visits every cell, and makes the same gestures") {
  Session session = *open_counter();
  Stage stage(session);
  stage.draw(200, 100);
  for (const char* label : {"1:0,0", "1:0,1", "1:0,2", "2:0,0", "2:0,0"}) {
    stage.key("ArrowRight");
    CHECK(stage.cursor_label() == label);
  }
  CHECK(stage.key("Enter").action.empty());
  stage.key("ArrowLeft");
  CHECK(stage.key("Enter").action == "drag 50");
  stage.key("ArrowDown");
  CHECK(stage.cursor_label() == "1:1,2");
  CHECK(stage.key(" ").action == "tap 50");
  CHECK(stage.key("R").action == "reset");
  for (const char* key : {"Tab", "PageDown", "F5"}) CHECK_FALSE(stage.key(key).handled);
}

TEST_CASE("a finger takes hold only of a spot that is carried") {
  Session session = *open_counter();
  Stage stage(session);
  stage.draw(200, 100);
  CHECK(stage.hold_at({110, 10}) == Stage::Hold::Handle);
  CHECK(stage.hold_at({10, 10}) == Stage::Hold::Nothing);
  CHECK(stage.hold_at({80, 80}) == Stage::Hold::Nothing);
}
