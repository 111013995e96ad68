#include <doctest/doctest.h>

#include <array>

#include "halftwist/math/random.h"
#include "halftwist/player/playback.h"
#include "tests/player/counter.h"

using namespace halftwist;

namespace {

void cue(Session& session, const std::string& link, std::initializer_list<const char*> actions,
         bool joined = false) {
  session.begin_step(joined);
  REQUIRE_FALSE(session.restoring(link).finish());
  for (const char* action : actions) REQUIRE_FALSE(session.act(action));
  session.end_step();
}

}  // namespace

TEST_CASE("one Undo takes back a cue, with its step, its view and the reader's results") {
  Session session = *open_counter();
  const std::string markup = session.link();
  REQUIRE_FALSE(session.act("set count 7"));
  session.seek(5);
  session.run();
  const std::string readers = session.link();
  cue(session, markup, {"more", "set bold", "set only grid", "more"});
  const std::string cued = session.link();
  CHECK(session.steps() == 6);

  REQUIRE_FALSE(session.act("set only knob undo play"));
  CHECK(session.undo());
  CHECK(session.link() == readers);
  CHECK(session.facts()["sum"] == "91");
  CHECK(session.redo());
  REQUIRE_FALSE(session.act("set only grid"));
  CHECK(session.link() == cued);
}

TEST_CASE("a cue that only seeks is a step, and one that changes nothing is none") {
  Session session = *open_counter();
  cue(session, session.link(), {});
  CHECK_FALSE(session.can_undo());
  session.begin_step();
  session.seek(3);
  CHECK(session.can_undo());
  CHECK(session.undo());
  CHECK(session.step() == 0);
  session.end_step();
  CHECK(session.redo());
  CHECK(session.step() == 3);
}

TEST_CASE("joined cues are one step, until the reader comes between them") {
  Session session = *open_counter();
  const std::string markup = session.link();
  REQUIRE_FALSE(session.act("set count 7"));
  cue(session, markup, {"more"}, true);
  cue(session, markup, {"more", "more"}, true);
  REQUIRE_FALSE(session.act("set count 9"));
  cue(session, markup, {}, true);
  for (const int steps : {9, 6, 7, 4}) {
    CHECK(session.undo());
    CHECK(session.steps() == steps);
  }
}

TEST_CASE("a restore keeps the same model with its results, and brings a link's own") {
  Session session = *open_counter();
  const std::string bare = session.link();
  session.run();
  const std::string with_results = session.link();
  const int generation = session.generation();
  cue(session, bare, {});
  CHECK(session.generation() == generation);
  CHECK(session.facts()["sum"] == "14");

  Session fresh = *open_counter();
  cue(fresh, with_results, {});
  CHECK(fresh.facts()["sum"] == "14");
  CHECK(fresh.restoring("1.nonsense").finish().has_value());
  CHECK(fresh.link() == with_results);
}

TEST_CASE(
    "after any mix of cues and actions, a memento undoes to the start and redoes to the end") {
  constexpr std::array kActions{"more", "set count 9", "set seed 3", "preset long", "undo", "redo"};
  Random random(15);
  for (int trial = 0; trial < 200; ++trial) {
    Session session = *open_counter();
    const std::string markup = session.link();
    for (int round = 0; round < 12; ++round) {
      const int pick = random.below(static_cast<int>(kActions.size()) + 4);
      if (pick < kActions.size()) session.act(kActions[pick]);
      if (pick == 6 || pick == 7) session.begin_step(pick == 7);
      if (pick == 8) session.restoring(markup).finish();
      if (pick == 9) session.end_step();
    }
    Session copy = *Session::opening_memento(kCounterRegistry, session.memento()).finish();
    int undone = 0;
    while (copy.undo()) ++undone;
    CHECK(copy.link() == markup);
    for (; undone > 0; --undone) CHECK(copy.redo());
    CHECK(copy.link() == session.link());
  }
}

TEST_CASE("a figure moves from what was last shown, however many changes came between") {
  Session session = *open_counter();
  Playback playback(session);
  REQUIRE_FALSE(session.act("more"));
  REQUIRE_FALSE(session.act("more"));
  playback.scrub(0);
  playback.play();
  playback.advance(0.1);
  CHECK(playback.playing());
  CHECK(playback.view({}).before->text("count") == "4");
}
