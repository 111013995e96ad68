#include <doctest/doctest.h>

#include "tests/player/counter.h"

using namespace halftwist;

TEST_CASE("arguments are cleaned, and the rest take their defaults") {
  const Session session = *open_counter({{"count", "\uFEFF +7 "}, {"bold", ""}, {"step", "End"}});
  CHECK(session.params().all() == Arguments{{"seed", "1"},
                                            {"count", "7"},
                                            {"pick", "0"},
                                            {"bold", "true"},
                                            {"only", ""},
                                            {"hide", ""}});
  CHECK(session.step() == 7);
}

TEST_CASE("a refusal names the parameter, what was found and what was expected") {
  const Error range = open_counter({{"count", "51"}}).error();
  CHECK(range.param == "count");
  CHECK(range.message == "Found “51”, but count must be a whole number from 0 to 50.");
  const Error unknown = open_counter({{"cuont", "1"}}).error();
  CHECK(unknown.param == "cuont");
  CHECK(unknown.message.find("Did you mean “count”?") != std::string::npos);
  CHECK(open_counter({{"step", "-1"}}).error().param == "step");
  CHECK(Session::open(kCounterRegistry, "countr").error().param == "figure");
}

TEST_CASE("undo and redo restore the link, and a new action drops the redos") {
  Session session = *open_counter({{"step", "2"}});
  const std::string before = session.link();
  REQUIRE_FALSE(session.act("more"));
  const std::string after = session.link();
  CHECK(session.undo());
  CHECK(session.link() == before);
  CHECK_FALSE(session.undo());
  CHECK(session.redo());
  CHECK(session.link() == after);
  session.undo();
  REQUIRE_FALSE(session.act("preset long"));
  CHECK(session.steps() == 20);
  CHECK_FALSE(session.can_redo());
}

TEST_CASE("a session is unchanged until an action is over, and by one that is abandoned") {
  Session session = *open_counter();
  REQUIRE_FALSE(session.act("more"));
  for (const char* action : {"more", "preset long", "undo", "redo"}) {
    const std::string before = session.link();
    CHECK_FALSE(session.acting(action).advance());
    Pausable<std::optional<Error>> pausable = session.acting(action);
    while (!pausable.advance()) CHECK(session.link() == before);
    CHECK_FALSE(pausable.finish());
    CHECK(session.link() != before);
  }
}

TEST_CASE("one parameter may follow another, or yield to it") {
  Session session = *open_counter({{"count", "9"}, {"pick", "8"}});
  CHECK(session.act("set pick 10")->param == "pick");
  REQUIRE_FALSE(session.act("set count 8"));
  CHECK(session.params().text("pick") == "8");
  CHECK(session.notice().empty());
  REQUIRE_FALSE(session.act("set seed 2"));
  CHECK(session.params().text("count") == "4");
  CHECK(session.params().text("pick") == "0");
  CHECK(session.notice() == "“Pick” no longer fitted, and was replaced.");
  CHECK(session.undo());
  CHECK(session.params().text("pick") == "8");
  CHECK(session.notice().empty());
}

TEST_CASE("a whole number is written exactly, and as a string where JavaScript would round it") {
  CHECK(Json(9007199254740991.0).text() == "9007199254740991");
  CHECK(Json(-9007199254740991).text() == "-9007199254740991");
  CHECK(Json(9007199254740992).text() == R"("9007199254740992")");
  CHECK(Json(~std::uint64_t{0}).text() == R"("18446744073709551615")");
}

TEST_CASE("a display parameter keeps the figure and its results") {
  Session session = *open_counter();
  session.run();
  REQUIRE_FALSE(session.act("set bold yes"));
  CHECK(session.facts()["sum"] == "14");
  CHECK_FALSE(session.can_undo());
  REQUIRE_FALSE(session.act("set count 3"));
  CHECK(session.facts()["sum"] == "0");
}

TEST_CASE("a job that is stopped goes on without counting any task twice") {
  Session session = *open_counter();
  CHECK(session.job().claim() == 0);
  CHECK(session.job().claim() == 1);
  session.absorb({1, 1, true, {1}});
  session.absorb({1, 1, true, {1}});
  CHECK(session.job().share_done() == 0.25);
  session.run();
  CHECK(session.job().finished());
  CHECK(session.facts()["sum"] == "14");
}

TEST_CASE("JSON escapes its strings, and nests") {
  const Json json = Json::object({{"a", "\"\\\n<"}, {"b", Json::array({1, 0.5, nullptr, true})}});
  CHECK(json.text() == R"({"a":"\"\\\u000a<","b":[1,0.5,null,true]})");
  CHECK(json["b"] == "[1,0.5,null,true]");
}
