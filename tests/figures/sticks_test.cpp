#include <set>

#include "halftwist/base/text.h"
#include "halftwist/math/random.h"
#include "tests/figures/taps.h"

using namespace halftwist;

TEST_CASE("sticks: no play with one set makes the points even, or the star sound") {
  Session session = opened("sticks");
  CHECK(fact(session, "solutions") == "0");
  CHECK(session.act("solve").has_value());
  Random random(6);
  for (int move = 0; move < 100; ++move) {
    const int stick = random.between(1, 6);
    perform(session,
            move % 2 == 0 ? text("turn ", stick) : text("swap ", stick, ' ', random.between(1, 6)));
    CHECK(
        std::set<std::string>{"[3]", "[5]", "[7]", "[9]"}.contains(fact(session, "onesAtPoints")));
    CHECK(fact(session, "clashes") != "0");
  }
}

TEST_CASE("sticks: a tap chooses, a second turns, and a drag swaps") {
  Session session = opened("sticks");
  tap(session, "Stick 2");
  CHECK(session.params().text("sticks") == "0000 0001 0010 0011 0101 0110");
  tap(session, "Stick 2");
  CHECK(session.params().text("sticks") == "0000 0111 0010 0011 0101 0110");
  drag(session, "Stick 2", "Stick 6");
  perform(session, "reverse");
  perform(session, "invert 1");
  CHECK(session.params().text("sticks") == "1111 0110 0010 0011 0101 1110");
}

TEST_CASE("sticks: Solve shows each of the 16 divisions into two stars") {
  Session session = opened("sticks", {{"stars", "2"}});
  std::set<std::string> shown;
  for (int press = 0; press < 17; ++press) {
    perform(session, "solve");
    CHECK(fact(session, "solved") == "true");
    shown.insert(session.params().text("sticks"));
  }
  CHECK(shown.size() == 16);
  CHECK(fact(session, "solutions") == "16");
}

TEST_CASE("sticks: only the set's own sticks are taken") {
  CHECK(refusal("sticks", {{"sticks", "0000 1111 0010 0011 0101 0110"}})
            .message.starts_with("Stick 2: found another 0000"));
  CHECK(
      refusal("sticks", {{"sticks", "0000"}}).message.starts_with("Found 1 stick, but expected 6"));
}

TEST_CASE("sticks: an arrangement gives way to another number of stars with a notice") {
  Session session = opened("sticks", {{"sticks", "1111 0110 0010 0011 0101 1110"}});
  perform(session, "set stars 1");
  CHECK(session.params().text("sticks") == "1111 0110 0010 0011 0101 1110");
  perform(session, "set stars 2");
  CHECK(session.notice() == "“Sticks” no longer fitted, and was replaced.");
}

TEST_CASE("sticks: the field's example is a set") {
  const Session session = opened("sticks");
  const std::string_view example = find_param(session.type().schema, "sticks")->example;
  CHECK(example.ends_with(session.params().text("sticks") + '.'));
}
