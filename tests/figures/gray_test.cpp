#include "halftwist/base/text.h"
#include "tests/figures/taps.h"

using namespace halftwist;

TEST_CASE("gray: flips and taps go round the cube") {
  Session session = opened("gray", {{"length", "3"}});
  for (const int place : {3, 2, 3, 1}) tap(session, text("Flip letter ", place));
  for (const char* word : {"111", "101", "100"}) tap(session, word);
  CHECK(fact(session, "code") == R"("000 001 011 010 110 111 101 100")");
  CHECK(fact(session, "solved") == "true");
}

TEST_CASE("gray: a line that does not close is no ring") {
  const std::string code = "000, 001, 011, 010,\r\n110, 100, 101, 111";
  CHECK(fact(opened("gray", {{"length", "3"}, {"code", code}, {"shape", "line"}}), "solved") ==
        "true");
  const Session ring = opened("gray", {{"length", "3"}, {"code", code}});
  CHECK(fact(ring, "solved") == "false");
  CHECK(ring.caption().lead == "It does not close.");
  CHECK(refusal("gray", {{"code", "0000 0011"}}).message ==
        "Word 2: found 0011, but it must be one letter from 0000.");
}

TEST_CASE("gray: the solver finishes the reader's code, and counts every code") {
  Session session = opened("gray", {{"same", "invert"}, {"code", "1111 1110"}});
  session.run();
  CHECK(fact(session, "solutions") == "144");  // The rings of K4,4: 4! × 3!.
  CHECK(fact(session, "completions") == "36");
  session.seek(session.steps());
  CHECK(fact(session, "solution").starts_with("\"1111 1110 "));
  CHECK(fact(session, "code") == R"("1111 1110")");
  CHECK(fact(session, "solved") == "false");
}

TEST_CASE("gray: a code is kept while it fits, and the reader is told when it does not") {
  Session session = opened("gray", {{"code", "0000 0001 0011"}});
  perform(session, "set shape line");
  perform(session, "invert true");
  CHECK(session.params().text("code") == "0000 0001 0011");
  perform(session, "set length 5");
  CHECK(session.notice() == "“Code” no longer fitted, and was replaced.");
  perform(session, "undo");
  CHECK(session.params().text("code") == "0000 0001 0011");
}

TEST_CASE("gray: an impossible code comes with its reason") {
  const Session parity = opened("gray", {{"same", "reverse"}});
  CHECK(fact(parity, "verdict") == R"("impossible")");
  CHECK(fact(parity, "even") == "6");
  CHECK(fact(parity, "odd") == "4");
  const Session necklaces = opened("gray", {{"length", "5"}, {"same", "rotate"}});
  CHECK(fact(necklaces, "reason").find("00000 has a single neighbour") != std::string::npos);
}

TEST_CASE("gray: a count that gives up says so, and keeps its solutions") {
  Session session = opened("gray", {{"length", "5"}});
  session.run();
  CHECK(fact(session, "verdict") == R"("solved")");
  CHECK(fact(session, "solutions") == "null");
  CHECK(fact(session, "countGaveUp") == "true");
  CHECK(session.caption().body.find("gave up") != std::string::npos);
}
