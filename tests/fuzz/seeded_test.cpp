// A short, repeatable run of the fuzz targets on mutations of good input.
#include "halftwist/math/random.h"
#include "halftwist/player/link.h"
#include "tests/figures/figures.h"
#include "tests/figures/short_jobs.h"
#include "tests/fuzz/targets.h"

using namespace halftwist;

namespace {

std::string mutated(std::string bytes, Random& random) {
  constexpr std::array kTokens{".",      "#", "*", "/", ",", " ", "\r\n",
                               "\"",     "[", "(", ")", "…", "→", "\xE2",
                               "\uFEFF", "0", "1", "-", "x", ":", "99999999999"};
  for (int edits = random.between(1, 3); edits > 0; --edits) {
    const int at = random.below(bytes.size() + 1);
    const std::string stretch = bytes.substr(random.below(bytes.size() + 1), random.below(6));
    const std::array<std::string, 4> insertions{
        "", stretch, kTokens[random.below(kTokens.size())],
        std::string(1, static_cast<char>(random.below(256)))};
    bytes.replace(at, random.below(3), insertions[random.below(insertions.size())]);
  }
  return bytes;
}

void check_target(std::string_view (*target)(std::string_view), const std::string& bytes) {
  const std::string broken(target(bytes));
  CHECK_MESSAGE(broken.empty(), broken, ": ", bytes);
}

}  // namespace

TEST_CASE("mutated rooms and commands") {
  Random random(1);
  for (int round = 0; round < 5000; ++round) {
    for (const char* room : {"..../..#./..*.", "['.#', '*.']", " ./.*#./ ."}) {
      check_target(fuzz::room, mutated(room, random));
    }
    check_target(fuzz::commands, mutated("^>v< UR,↑→", random));
  }
}

TEST_CASE("mutated links, with their checksums made good") {
  Random random(2);
  for (const FigureType* type : all_figures()) {
    Session session = opened(type->id);
    if (!type->presets.empty())
      perform(session, "preset " + std::string(type->presets.back().label));
    const std::string link = session.link();
    const std::string body = link.substr(2, link.size() - 7);
    REQUIRE(fuzz::signed_link(body) == link);
    for (int round = 0; round < 100; ++round) check_target(fuzz::link, mutated(body, random));
  }
}

TEST_CASE("links whose values are mutated") {
  Random random(3);
  for (const FigureType* type : all_figures()) {
    for (int round = 0; round < 150; ++round) {
      Session session = opened(type->id);
      if (!type->presets.empty()) {
        perform(session,
                "preset " + std::string(type->presets[round % type->presets.size()].label));
      }
      SavedState state = *parse_link(session.link());
      Argument& victim = state.values[random.below(state.values.size())];
      victim.value = mutated(victim.value, random);
      state.step = random.below(2 * session.steps() + 1);
      INFO(state.figure, " ", victim.name, "=", victim.value);
      check_target(fuzz::link, to_link(state.figure, state.values, state.step));
    }
  }
}

TEST_CASE("links whose results are mutated") {
  constexpr std::string_view kDigits = "ABCDEFGHQYZafgoqw0489-_";
  Random random(4);
  for (const auto& [figure, arguments] : short_jobs()) {
    Session session = opened(figure, arguments);
    const std::unique_ptr<Task> task = session.figure().start(0);
    const bool finished = task->advance();
    session.absorb({0, task->share_done(), finished, task->report()});
    const std::string stopped = parse_link(session.link())->results;
    session.run();
    for (int round = 0; round < 60; ++round) {
      std::string results = round % 2 == 0 ? stopped : parse_link(session.link())->results;
      if (round % 3 == 0 || results.empty()) {
        results = mutated(results, random);
      } else {
        results[random.below(results.size())] = kDigits[random.below(kDigits.size())];
      }
      INFO(std::string(figure));
      check_target(fuzz::link, to_link(figure, session.values(), random.below(30), results));
    }
  }
}
