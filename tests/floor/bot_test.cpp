#include "halftwist/floor/blind/bot.h"

#include <doctest/doctest.h>

#include <set>
#include <string>

#include "halftwist/floor/blind/deal.h"
#include "halftwist/floor/notation.h"

namespace halftwist {
namespace {

/// FNV-1a of the first 200 rooms. tests/node/robot.test.mjs has the same figures for the wasm.
std::uint32_t digest(std::uint64_t seed, Size smallest, Size largest) {
  std::uint32_t hash = 2166136261U;
  for (int index = 0; index < 200; ++index) {
    const Deal dealt = deal(kKlein, seed, index, smallest, largest);
    for (const char letter : to_text(dealt.floor.room) + ' ' + to_text(dealt.frame) + '\n') {
      hash = (hash ^ static_cast<std::uint8_t>(letter)) * 16777619U;
    }
  }
  return hash;
}

Arena arena_of(std::string_view room, const Gluing& gluing) {
  return Arena(*Floor::parse(room, gluing));
}

// Never change these figures: people's marks rest on them.
TEST_CASE("a seed deals the same rooms in every release") {
  CHECK(digest(1, {3, 3}, {8, 9}) == 763770957U);
  CHECK(digest(18446744073709551615U, {10, 10}, {16, 16}) == 2252826117U);
}

TEST_CASE("a bot is cut off only when it asks for one command too many") {
  Arena arena = arena_of("*.#", kFlat);
  Bot bot = arena.bot();
  REQUIRE(arena.allowance() == 350);
  for (int given = 0; given < 350; ++given) bot.move(Command::Right);
  CHECK(arena.report().cleaned());

  CHECK_FALSE(bot.move(Command::Left));
  CHECK(bot.cut_off());
  CHECK(bot.frontier().empty());
  CHECK(bot.at() == Vector{0, 1});
  CHECK(arena.report().commands.size() == 350);
  CHECK_FALSE(arena.report().cleaned());
}

TEST_CASE("a bot outlasts a move of its arena, and folds its map at the dock") {
  Arena first = arena_of("*..", kMobius);
  Bot bot = first.bot();
  const Arena second = std::move(first);
  CHECK_FALSE(bot.move(Command::Up));
  for (int step = 0; step < 3; ++step) CHECK(bot.move(Command::Right));
  CHECK(bot.dock()->mirrored);
  CHECK(bot.group().mirrors());
  CHECK(bot.known({1, 3}) == Bot::Ground::Blocked);
  CHECK(bot.known({0, -7}) == Bot::Ground::Floor);
  CHECK(bot.known({-1, 3}) == Bot::Ground::Unknown);
  CHECK(second.report().visited == 3);
}

/// The distance to each unknown field next to known floor, by a search that knows only `known`.
std::multiset<int> naive_distances(Bot bot) {
  std::multiset<int> distances;
  std::set<Vector> seen{bot.group().name(bot.at())};
  std::vector<std::pair<Vector, int>> queue{{bot.at(), 0}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [from, distance] = queue[next];
    for (const Command command : kCommands) {
      const Vector to = from + offset(command);
      if (!seen.insert(bot.group().name(to)).second) continue;
      if (bot.known(to) == Bot::Ground::Unknown) distances.insert(distance + 1);
      if (bot.known(to) == Bot::Ground::Floor) queue.emplace_back(to, distance + 1);
    }
  }
  return distances;
}

bool leads_over_floor(Bot bot, const Bot::Lead& lead) {
  Vector at = bot.at();
  for (const Command command : lead.route) {
    if (bot.known(at) != Bot::Ground::Floor) return false;
    at = at + offset(command);
  }
  return at == lead.at && bot.known(at) == Bot::Ground::Unknown;
}

TEST_CASE("a bot's frontier is what a naive search finds, and is empty only in a clean room") {
  Random random(17);
  for (int index = 0; index < 120; ++index) {
    Arena arena = Arena::dealt(kRectangleGluings[index % 6], 17, index, {1, 1}, {4, 5});
    Bot bot = arena.bot();
    for (int turn = 0; turn < 60; ++turn) {
      const std::vector<Bot::Lead> leads = bot.frontier();
      std::vector<int> distances;
      for (const Bot::Lead& lead : leads) {
        REQUIRE(leads_over_floor(bot, lead));
        distances.push_back(static_cast<int>(lead.route.size()));
      }
      const std::multiset<int> expected = naive_distances(bot);
      REQUIRE(distances == std::vector(expected.begin(), expected.end()));
      if (leads.empty()) {
        CHECK(arena.report().visited == arena.report().fields);
        break;
      }
      REQUIRE(bot.frontier(1).front().route == leads.front().route);
      const Bot::Lead& chosen = leads[random.below(static_cast<int>(leads.size()))];
      for (const Command command : chosen.route) bot.move(command);
      if (bot.cut_off()) break;
    }
  }
}

}  // namespace
}  // namespace halftwist
