#include "halftwist/base/text.h"
#include "tests/figures/taps.h"

using namespace halftwist;

namespace {

constexpr const char* kOrdinaryTally = "[0,0,1,2,3,4,5,6,5,4,3,2,1,0,0,0]";

}  // namespace

TEST_CASE("dice: a tap changes a pip and the one opposite, on the chosen face") {
  Session session = opened("dice");
  CHECK(fact(session, "tally") == kOrdinaryTally);
  tap(session, "Face 1 of the first die");
  tap(session, "The first die, row 1, column 2");
  CHECK(session.params().text("first").starts_with(".o./.../.o./.../.o. "));
  CHECK(fact(session, "solved") == "false");
  tap(session, "The first die, row 5, column 2");
  CHECK(fact(session, "solved") == "true");
}

TEST_CASE("dice: a search mends ordinary pips, and the pair that is kept is in the link") {
  Session session = opened("dice");
  perform(session, "preset Ordinary pips");
  CHECK(fact(session, "solved") == "false");
  session.run();
  CHECK(fact(session, "verdict") == R"("solved")");
  CHECK(fact(session, "solved") == "false");
  CHECK(fact(session, "misplaced") == "15");
  const std::string answer = fact(session, "answer");
  perform(session, "keep");

  Session copy = *Session::open_link(all_figures(), session.link());
  CHECK(answer ==
        text(R"({"first":)", fact(copy, "first"), R"(,"second":)", fact(copy, "second"), '}'));
  CHECK(fact(copy, "tally") == kOrdinaryTally);
  copy.run();
  CHECK(fact(copy, "verdict") == R"("solved")");
  CHECK(fact(copy, "answer") != answer);
}

TEST_CASE("dice: Clear and Drop put a found pair away, though no parameter changes") {
  Session session = opened("dice");
  perform(session, "clear");
  for (const char* action : {"clear", "drop"}) {
    session.run();
    CHECK(session.table().header.back() == "The pair found");
    perform(session, action);
    CHECK(fact(session, "answer") == "null");
    CHECK(session.caption().lead == "36 of the 36 throws are off.");
  }
  CHECK(session.act("keep").has_value());
}

TEST_CASE("dice: any single change spoils the pair that works, as the essay says") {
  Session session = opened("dice");
  for (int face = 0; face < 12; ++face) {
    for (int place = 1; place <= 8; ++place) {
      perform(session, text("pip ", face / 6 + 1, ' ', face % 6 + 1, ' ', place));
      CHECK(fact(session, "solved") == "false");
      perform(session, "undo");
    }
  }
}
