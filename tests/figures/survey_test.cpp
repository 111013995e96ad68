#include "halftwist/floor/survey.h"

#include <string>

#include "halftwist/figures/floor/blind/replay.h"
#include "halftwist/floor/notation.h"
#include "halftwist/player/link.h"
#include "tests/figures/figures.h"

using namespace halftwist;

namespace {

Session finished(Arguments arguments) {
  Session session = opened("survey", std::move(arguments));
  session.run();
  return session;
}

int count(const Session& session, std::string_view name) {
  return std::stoi(fact(session, name));
}

bool replay_has(const Session& session, std::string_view words) {
  return fact(session, "replay").find(words) != std::string::npos;
}

}  // namespace

// The ranges are a separate program's means over many seeds, give or take three deviations.
TEST_CASE("the article's four experiments come out as they should") {
  const Session walk = finished({{"question", "walk"}});
  CHECK(count(walk, "rooms") == 500);
  CHECK(std::abs(count(walk, "crossing") - 453) <= 18);
  CHECK(std::abs(count(walk, "wrong") - 360) <= 30);
  CHECK(std::abs(count(finished({{"question", "cover"}}), "orientable") - 368) <= 27);
  CHECK(std::abs(count(finished({{"question", "dock"}}), "right") - 29) <= 15);
}

TEST_CASE("union-find agrees with the search, for a small share of its work") {
  const Session race = finished({{"question", "race"}, {"rooms", "2"}});
  CHECK(count(race, "agreed") == 2);
  CHECK(count(race, "search") > 10 * count(race, "unionFind"));
}

TEST_CASE("each room opens in a replay that bears its finding out, and the results stay") {
  Session session = finished({{"question", "dock"}, {"rooms", "20"}});
  const Table table = session.table();
  for (int room = 1; room <= 20; ++room) {
    perform(session, "open " + std::to_string(room));
    CHECK(session.step() == 0);
    session.seek(session.steps());
    CHECK(replay_has(session, "contradiction") ==
          (table.rows[room - 1][1] == "contradicts itself"));
    CHECK(replay_has(session, R"("right":true)") ==
          (table.rows[room - 1][1] == "its map is right"));
    CHECK(session.table().rows.back()[0] == "verdict");
    CHECK(session.scene(700).spots().empty());
  }
  perform(session, "open 0");
  CHECK(session.steps() == 0);
  CHECK(session.table().rows == table.rows);
  CHECK(session.act("open 21").has_value());
}

TEST_CASE("every question's marks lead to a replay, which a new question closes") {
  Session session = opened("survey");
  for (const char* question : {"cover", "dock", "moves", "race", "walk"}) {
    CAPTURE(question);
    perform(session, std::string("set question ") + question);
    CHECK(fact(session, "replay") == "null");
    perform(session, "set rooms 3");
    session.run();
    const Scene scene = session.scene(700);
    const Spot& marks = scene.spots().at(0);
    perform(session, marks.act({.from = {marks.id}, .path = {marks.cursor_point(0, 0)}}));
    CHECK(replay_has(session, "link"));
  }
}

TEST_CASE("a trimmed survey has a trimmed replay, with a way back") {
  Session session = finished({{"question", "dock"}, {"rooms", "2"}, {"open", "1"}});
  const auto lists = [&] {
    return session.svg(700, Palette::light()).find("What it supposes") != std::string::npos;
  };
  CHECK(lists());
  perform(session, "set only chart");
  CHECK_FALSE(lists());
  const Scene scene = session.scene(700);
  perform(session, scene.spots().at(0).act({}));
  CHECK(fact(session, "replay") == "null");
}

TEST_CASE("a mean of no rooms is null") {
  const Session moves = finished({{"question", "moves"}, {"rooms", "3"}});
  CHECK(fact(moves, "klein") == R"({"doubling":null,"thrifty":null,"canny":null})");
  CHECK(moves.svg(700, Palette::light()).find("no rooms") != std::string::npos);
  CHECK(fact(opened("survey", {{"question", "race"}}), "search") == "null");
}

TEST_CASE("rooms where the robot cannot move are left out, and counted") {
  const Session moves = finished({{"question", "moves"}, {"rooms", "200"}});
  const Table table = moves.table();
  for (const std::vector<std::string>& row : table.rows) CHECK(std::stod(row[3]) >= 1);
  const std::string left_out = "Left out: " + std::to_string(200 - table.rows.size()) + " room";
  CHECK(moves.caption().body.find(left_out) != std::string::npos);
  CHECK(moves.caption().text().size() <= 200);
}

TEST_CASE("a typed number of rooms outlasts a change of question, and the default does not") {
  Session session = opened("survey");
  perform(session, "set question dock");
  CHECK(session.params().at("rooms").as<int>() == 150);
  perform(session, "set rooms 40");
  perform(session, "set question cover");
  CHECK(session.params().at("rooms").as<int>() == 40);
}

TEST_CASE("canny takes thrifty's place in the race, and thrifty's means are still given") {
  const Session canny = finished({{"question", "moves"}, {"rooms", "12"}});
  const Session thrifty =
      finished({{"question", "moves"}, {"rooms", "12"}, {"explorer", "thrifty"}});
  CHECK(canny.table().header.back() == "canny");
  CHECK(thrifty.table().header.back() == "thrifty");
  std::string before = fact(thrifty, "klein");
  before.back() = ',';
  CHECK(fact(canny, "klein").starts_with(before + R"("canny":)"));
}

TEST_CASE("a link from before there was a choice of explorer means thrifty") {
  const std::string link = to_link("survey", {{"question", "moves"}, {"rooms", "4"}});
  CHECK(Session::open_link(all_figures(), link)->params().text("explorer") == "thrifty");
  Session session = opened("survey");
  REQUIRE_FALSE(session.restoring(link).finish());
  CHECK(session.params().text("explorer") == "thrifty");
}

TEST_CASE("stored results, and the room that is opened from them, are those of another canny") {
  // The first of two rooms has been tried, by a canny that happened to choose as doubling does.
  const Trial trial = small_trial(Random(1, 0), kFlat);
  blind::Script script =
      blind::Replay::record(trial.floor, trial.frame, Dock::Arrow, Explorer::Kind::Doubling)
          .finish()
          .script();
  const Outing outing = send_out(trial, Dock::Arrow, Explorer::Kind::Doubling);
  const auto open_stored = [&] {
    constexpr int kOutcomes = 6;
    ResultsWriter out;
    out.choice(2, kOutcomes);
    out.real(3);
    out.real(2);
    script.save(out);
    out.choice(1, kOutcomes);
    const Arguments values{
        {"question", "moves"}, {"explorer", "canny"}, {"rooms", "2"}, {"open", "1"}};
    return *Session::open_link(all_figures(), to_link("survey", values, 9999, out.characters()));
  };

  Session session = open_stored();
  const std::string means = fact(session, "flat");
  CHECK(means == R"({"doubling":3,"thrifty":2,"canny":)" +
                     std::string(Json(outing.a_field(outing.moves)).text()) + "}");
  CHECK(replay_has(session, '"' + to_text(script.commands) + '"'));

  session.run();
  Session again = *Session::open_link(all_figures(), session.link());
  CHECK(again.facts().text() == session.facts().text());
  CHECK(count(again, "rooms") == 2);
  CHECK(fact(again, "flat") == means);
  perform(again, "open 2");
  perform(again, "open 1");
  again.seek(again.steps());
  CHECK(replay_has(again, '"' + to_text(script.commands) + '"'));

  script.commands.resize(2);
  CHECK(open_stored().notice().starts_with("The results in this link did not fit"));
}
