// What a job has found outlives its session, in every figure that has one.
#include "halftwist/player/results.h"

#include <set>

#include "halftwist/base/text.h"
#include "halftwist/player/link.h"
#include "tests/figures/exercise.h"
#include "tests/figures/short_jobs.h"

using namespace halftwist;

namespace {

Session reopened(const std::string& link) {
  Result<Session> copy = Session::open_link(all_figures(), link);
  REQUIRE_MESSAGE(static_cast<bool>(copy), copy.error().message);
  return *std::move(copy);
}

void check_alike(Session& copy, Session& session) {
  REQUIRE(copy.steps() == session.steps());
  CHECK(copy.job().finished() == session.job().finished());
  for (const int step : std::set{0, session.steps() / 2, session.steps()}) {
    copy.seek(step);
    session.seek(step);
    CHECK(copy.facts().text() == session.facts().text());
    CHECK(copy.caption().text() == session.caption().text());
    CHECK((copy.svg(700, Palette::light()) == session.svg(700, Palette::light())));
  }
}

Session checked_copy(Session& session) {
  Session copy = reopened(session.link());
  CHECK(copy.notice() == "");
  CHECK(copy.link() == session.link());
  CHECK(copy.job().share_done() == doctest::Approx(session.job().share_done()).epsilon(0.002));
  check_alike(copy, session);
  return copy;
}

/// The link of one figure, with the results of another.
Session with_results_of(const Session& own, Session other) {
  other.run();
  const std::string results = parse_link(other.link())->results;
  REQUIRE_FALSE(results.empty());
  return reopened(to_link(own.type().id, own.values(), 0, results));
}

}  // namespace

TEST_CASE("results: a link holds what any job has found, stopped or finished") {
  for_each_example([](Session& session) {
    CHECK(session.link().starts_with("1."));
    if (session.job().finished()) return;
    work_a_little(session);
    checked_copy(session);
    finish_if_short(session);
    CHECK(session.link().starts_with("2."));
    checked_copy(session);
  });
}

TEST_CASE("results: a stopped job goes on from its link to the end of an unbroken one") {
  std::set<std::string_view> covered;
  for (const auto& [figure, arguments] : short_jobs()) {
    INFO(std::string(figure));
    Session unbroken = opened(figure, arguments);
    unbroken.run();
    checked_copy(unbroken);

    Session stopped = opened(figure, arguments);
    for (int stops = 0; stops < 2; ++stops) {
      work_a_little(stopped);
      stopped = checked_copy(stopped);
    }
    stopped.run();
    check_alike(stopped, unbroken);
    CHECK(stopped.link() == unbroken.link());
    covered.insert(figure);
  }
  for_each_example([&](const Session& session) {
    CHECK((session.job().finished() || covered.contains(session.type().id)));
  });
}

TEST_CASE("results: trials are kept in whatever order their batches were done") {
  const Arguments arguments{{"sizes", "4,24"}, {"trials", "4000"}};
  Session session = opened("threshold", arguments);
  for (const int index : {1, 3, 4, 7, 9, 11, 31}) {
    const std::unique_ptr<Task> task = session.figure().start(index);
    const bool finished = task->advance() || (index % 3 != 0 && task->advance());
    session.absorb({index, task->share_done(), finished, task->report()});
  }
  Session copy = checked_copy(session);
  Session unbroken = opened("threshold", arguments);
  copy.run();
  unbroken.run();
  check_alike(copy, unbroken);
}

TEST_CASE("results: after a hint, a link holds that move and no other") {
  Session session = opened("ring", {{"level", "blog3"}});
  perform(session, "hint");
  session.run();
  Session copy = reopened(session.link());
  CHECK(copy.caption().text() == session.caption().text());
  CHECK((copy.svg(700, Palette::light()) == session.svg(700, Palette::light())));
  CHECK(fact(copy, "distance") == fact(session, "distance"));
  CHECK(fact(copy, "solution") == "null");
  CHECK(copy.link() == session.link());

  perform(copy, "set reveal solution");
  CHECK(copy.steps() == 0);
  for (Session* each : {&session, &copy}) {
    perform(*each, "solve");
    each->run();
  }
  check_alike(copy, session);
}

TEST_CASE("results: what was cleared is not in the link") {
  for (const auto& [figure, eraser] :
       {std::pair{"ring", "restart"}, {"tiling", "clear"}, {"dice", "drop"}, {"gray", "clear"}}) {
    INFO(std::string(figure));
    Session session = opened(figure);
    work_a_little(session);
    CHECK(session.link() != session.bare_link());
    session = reopened(session.link());
    perform(session, eraser);
    CHECK(session.link() == session.bare_link());
  }
}

TEST_CASE("results: the answer to another puzzle is left out") {
  const auto check_dropped = [](std::string_view figure, Arguments own, Arguments other) {
    INFO(std::string(figure));
    const Session bare = opened(figure, std::move(own));
    const Session copy = with_results_of(bare, opened(figure, std::move(other)));
    CHECK(copy.notice().starts_with("The results"));
    CHECK_FALSE(copy.job().begun());
    CHECK(copy.link() == to_link(figure, bare.values()));
  };
  check_dropped("ring", {{"level", "blog3"}}, {{"level", "blog1"}});
  check_dropped("thompson", {{"word", "e1e3"}, {"radius", "2"}},
                {{"word", "e1e4"}, {"radius", "2"}});
  check_dropped("tiling", {{"board", "5x12"}}, {{"board", "6x10"}, {"search", "one"}});
  check_dropped("threshold", {{"sizes", "4"}, {"trials", "50"}},
                {{"sizes", "16"}, {"trials", "50"}});
}

TEST_CASE("results: they give way where the link would be too long to open") {
  const Session session = opened("dice");
  CHECK(to_link("dice", session.values(), 0, std::string(kLongestLink, 'A')) == session.link());
}

TEST_CASE("results: numbers come back exactly") {
  ResultsWriter out;
  constexpr std::array<std::int64_t, 4> kCounts{0, 32, (1LL << 53) + 1, INT64_MAX};
  constexpr std::array kReals{0.0, 17.0 / 13, 0.123456789, 1e-300, 1e300};
  for (const std::int64_t count : kCounts) out.count(count);
  for (const double real : kReals) out.real(real);
  const std::string characters = out.characters();
  ResultsReader in(characters);
  for (const std::int64_t count : kCounts) CHECK(in.count() == count);
  for (const double real : kReals) CHECK(in.real() == real);
  CHECK_FALSE(in.failed());
}
