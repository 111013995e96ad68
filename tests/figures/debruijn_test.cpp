#include <set>

#include "halftwist/base/text.h"
#include "tests/figures/taps.h"

using namespace halftwist;

TEST_CASE("debruijn: a reader draws a ring on the graph, and it closes itself") {
  Session session = opened("debruijn", {{"length", "3"}});
  for (const char* edge : {"000", "001", "010", "101", "011"}) tap(session, edge);
  CHECK(fact(session, "sequence") == R"("0001011")");
  tap(session, "100");  // Out of reach from here.
  CHECK(fact(session, "met") == "5");
  perform(session, "add 1");
  CHECK(fact(session, "solved") == "true");
  CHECK(fact(session, "sequence") == R"("00010111")");
  CHECK(session.act("add 0").has_value());
}

TEST_CASE("debruijn: letters build up to a first word, and a repeat is shown and then replaced") {
  Session session = opened("debruijn", {{"length", "3"}, {"same", "reverse"}, {"shape", "line"}});
  for (const char* letter : {"0", "0", "0", "1", "0", "0"}) perform(session, text("add ", letter));
  CHECK(fact(session, "repeat") == R"("100")");
  CHECK(session.caption().body.starts_with("100 is the same as 001, word 2"));
  perform(session, "add 111");
  CHECK(fact(session, "solved") == "true");
  session.seek(2);
  perform(session, "add 1");
  CHECK(fact(session, "sequence") == R"("00011")");
}

TEST_CASE("debruijn: Problem 30 has 32 solutions, which can all be browsed") {
  Session session = opened("debruijn");
  perform(session, "preset Problem 30");
  session.run();
  CHECK(fact(session, "solutions") == "32");
  CHECK(fact(session, "counted") == "32");
  std::set<std::string> rings;
  for (int pick = 1; pick <= 32; ++pick) {
    perform(session, text("set pick ", pick));
    const std::string ring = fact(session, "solution").substr(1, 16);
    rings.insert(ring);
    CHECK(fact(opened("debruijn", {{"length", "5"}, {"same", "invert"}, {"sequence", ring}}),
               "solved") == "true");
  }
  CHECK(rings.size() == 32);
  CHECK(rings.contains("0000010001101011"));
}

TEST_CASE("debruijn: Problem 29 is impossible without a search, and says why") {
  Session session = opened("debruijn");
  perform(session, "preset Problem 29");
  CHECK(fact(session, "verdict") == R"("impossible")");
  CHECK(fact(session, "solutions") == "0");
  CHECK(fact(session, "oddVertices") == "6");
  CHECK(session.caption().body.find("6 marked ones") != std::string::npos);
}

TEST_CASE("debruijn: the solver goes on from the reader's letters, or says that it cannot") {
  Session session = opened("debruijn", {{"sequence", "1111 0"}});
  session.run();
  CHECK(fact(session, "solution").starts_with("\"11110"));
  CHECK(fact(session, "completions") == "16");

  Session lost =
      opened("debruijn", {{"same", "invert reverse"}, {"shape", "line"}, {"sequence", "0110"}});
  lost.run();
  CHECK(fact(lost, "verdict") == R"("dead-end")");
  CHECK(fact(lost, "solutions") == "4");
}

TEST_CASE("debruijn: counts too large to search come from the theorem") {
  CHECK(fact(opened("debruijn", {{"length", "6"}}), "solutions") == "67108864");
  Session longest = opened("debruijn", {{"length", "8"}});
  longest.run();
  CHECK(fact(longest, "solutionsLog2") == "120");
  CHECK(fact(longest, "solutions") == R"("1329227995784915872903807060280344576")");
  const std::string ring = fact(longest, "solution").substr(1, 256);
  CHECK(fact(opened("debruijn", {{"length", "8"}, {"sequence", ring}}), "solved") == "true");
  const Session seven = opened("debruijn", {{"length", "7"}});
  CHECK(fact(seven, "solutions") == R"("144115188075855872")");
  CHECK(fact(opened("debruijn", {{"length", "7"}, {"shape", "line"}}), "solutions") ==
        R"("18446744073709551616")");
}

TEST_CASE("debruijn: the position's facts are the reader's, even on the solver's steps") {
  Session session = opened("debruijn", {{"length", "3"}, {"sequence", "0001"}});
  session.run();
  session.seek(session.steps());
  CHECK(fact(session, "solved") == "false");
  CHECK(fact(session, "met") == "2");
  CHECK(fact(session, "sequence") == R"("0001")");
  CHECK(session.caption().lead == "The solver’s solution 1.");
  CHECK(session.table().rows[1].back() == "you");
  CHECK(session.table().rows[2].back() == "the solver");

  session.seek(1);
  perform(session, "add 1");  // The same letters again, so no parameter changes.
  CHECK(session.steps() == 2);
}

TEST_CASE("debruijn: the solver says that it goes on from before a repeat") {
  Session session = opened("debruijn", {{"sequence", "00000"}});
  session.run();
  CHECK(fact(session, "repeat") == R"("0000")");
  CHECK(session.caption().body.starts_with("It replaces your repeat"));
}

TEST_CASE("debruijn: a dead end is not blamed on the empty start") {
  Session lost =
      opened("debruijn", {{"same", "invert reverse"}, {"shape", "line"}, {"sequence", "0110"}});
  lost.run();
  CHECK(lost.caption().lead == "No way to finish from here.");
  lost.seek(0);
  CHECK(lost.caption().lead == "Show each class once.");
}

TEST_CASE("debruijn: the letters outlast a change of puzzle") {
  Session session = opened("debruijn", {{"sequence", "000101"}});
  for (const char* action : {"set length 3", "reverse true", "set shape line"})
    perform(session, action);
  CHECK(session.params().text("sequence") == "000101");
  CHECK(fact(session, "met") == "4");
}
