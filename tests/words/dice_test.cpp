#include "halftwist/words/dice.h"

#include <doctest/doctest.h>

using namespace halftwist::words;

namespace {

constexpr std::string_view kFirst =
    ".../.../.o./.../... ..o/.../.../.../o.. .../..o/.o./o../... "
    "o.o/.../.../.../o.o o../..o/.o./o../..o o../o../o.o/..o/..o";
constexpr std::string_view kSecond =
    ".../o../.../..o/... ..o/.../.../.../o.. ..o/..o/.../o../o.. "
    "o.o/..o/.../o../o.o ooo/..o/.../o../ooo ooo/o../.../..o/ooo";

/// Overlays the dice as text, and takes away the throws of two ordinary dice.
bool throws_like_2d6(const DicePair& dice) {
  Totals surplus{};
  for (int a = 0; a < kFaces; ++a) {
    for (int b = 0; b < kFaces; ++b) {
      const std::string below = to_text(dice[0][a]);
      const std::string above = to_text(dice[1][b]);
      int pips = 0;
      for (int i = 0; i < kPipPlaces; ++i) pips += below[i] == '1' || above[i] == '1';
      ++surplus[pips];
      --surplus[a + b + 2];
    }
  }
  return surplus == Totals{};
}

}  // namespace

TEST_CASE("the reference pair throws like 2d6, and not after any single change") {
  const DicePair dice{*parse_die(kFirst), *parse_die(kSecond)};
  CHECK(throws_like_2d6(dice));
  CHECK(tally(dice) == Totals{0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 0, 0, 0});
  CHECK(misplaced_throws(tally(dice)) == 0);
  for (int change = 0; change < 2 * kFaces * kPipPlaces; ++change) {
    DicePair changed = dice;
    Word& face = changed[change % 2][change / 2 % kFaces];
    face = with_pip_toggled(face, change / (2 * kFaces));
    CHECK_FALSE(throws_like_2d6(changed));
    CHECK(misplaced_throws(tally(changed)) > 0);
  }
  CHECK(misplaced_throws(tally(blank_dice())) == 36);
}

TEST_CASE("the search finds a pair from blank dice, however it is sliced") {
  for (int seed = 1; seed <= 4; ++seed) {
    DiceSearch whole(blank_dice(), seed);
    whole.advance(DiceSearch::kMostTries);
    REQUIRE(whole.found());
    CHECK(throws_like_2d6(whole.dice()));
    for (const Die& die : whole.dice()) CHECK(parse_die(pips_of(die)));

    DiceSearch sliced(blank_dice(), seed);
    while (!sliced.found() && !sliced.gave_up()) sliced.advance(77);
    CHECK(sliced.dice() == whole.dice());
  }
}

TEST_CASE("the search gives up at its limit") {
  DiceSearch search(blank_dice(), 1, 5);
  search.advance(100);
  CHECK(search.gave_up());
  CHECK(search.tries() == 5);
}

TEST_CASE("a die is read as people paste it, or refused with the reason") {
  CHECK(pips_of(*parse_die(kFirst)) == kFirst);
  const std::string rest(kFirst.substr(19));
  CHECK(pips_of(*parse_die("…/…/.O./…/…,\r\n" + rest)) == kFirst);

  const auto refusal = [](const std::string& typed) { return parse_die(typed).error().message; };
  CHECK(refusal(rest).starts_with("Found 75 places"));
  CHECK(refusal(rest + " o../.../.../.../...").starts_with("Face 6 changes under a half turn"));
  CHECK(refusal(rest + " x").starts_with("Face 6: found"));
}
