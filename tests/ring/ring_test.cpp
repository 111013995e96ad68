#include "halftwist/ring/ring.h"

#include <doctest/doctest.h>

#include "halftwist/ring/notation.h"
#include "tests/ring/plain.h"

using namespace halftwist;
using namespace halftwist::ring;

namespace {

std::string played(const char* start, const char* moves) {
  return to_text(after(*parse_word(moves), *parse_ring(start)));
}

}  // namespace

TEST_CASE("each move does what the blog draws") {
  const char* start = "(01)(23)(45)(67)";
  CHECK(played(start, "e1") == "1(23)((45)(67))0");
  CHECK(played(start, "e2") == "01((23)(45))(67)");
  CHECK(played(start, "e3") == "23(45)((67)(01))");
  CHECK(played(start, "e4") == "(01)23((45)(67))");
  CHECK(played(start, "e5") == "((01)(23))45(67)");
  CHECK(played(start, "e6") == "((67)(01))(23)45");
  CHECK(played(start, "e7") == "(01)((23)(45))67");
  CHECK(played(start, "e8") == "7((01)(23))(45)6");
  CHECK(played("0123", "s1") == "3120");
  CHECK(played("0123", "s2") == "1023");
  CHECK(played("0123", "s3") == "0213");
  CHECK(played("0123", "s4") == "0132");
}

TEST_CASE("the blog's three solutions work") {
  CHECK(bracket_count(*parse_ring(played("(01)223", "e2"))) == 0);
  CHECK(bracket_count(*parse_ring(played("11(12)(30)", "e58"))) == 0);
  CHECK(bracket_count(*parse_ring(played("(12)3(30)1", "e6248"))) == 0);
}

TEST_CASE("trying every pair of moves finds exactly the inverse pairs") {
  const Ring ring = *parse_ring("(01)(23)(45)(67)");
  std::string pairs;
  for (int first = 0; first < 12; ++first) {
    for (int second = 0; second < 12; ++second) {
      const Word word{nth_move(first), nth_move(second)};
      CHECK((after(word, ring) == ring) == (word[1] == inverse(word[0])));
      if (after(word, ring) == ring && first <= second) pairs += to_text(word) + ' ';
    }
  }
  CHECK(pairs == "e16 e25 e38 e47 s11 s22 s33 s44 ");
}

TEST_CASE("written trees and the forest agree, and moves keep the invariants") {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const Game game = trial % 2 == 0 ? Game::Ringiana : Game::Ringsanity;
    const Ring start = *parse_ring(trial % 3 == 0 ? "0(10)21" : "0123");
    const Word word = random_word(random, game, random.below(40));
    const Ring end = after(word, start);

    Forest forest;
    CHECK(forest.after(word, forest.plant(start)) == forest.plant(end));
    CHECK(after(inverse(word), end) == start);
    CHECK(*parse_ring(to_text(end)) == end);
    CHECK(*parse_word(to_text(word)) == word);
    CHECK(leaves(end).size() == bracket_count(end) + 4);
    CHECK_FALSE(Puzzle{game, start, end}.obstacle());
  }
}

TEST_CASE("an obstacle names the invariant, with its two values") {
  const auto obstacle = [](Game game, const char* start, const char* target) {
    Puzzle puzzle{game, *parse_ring(start)};
    if (target != nullptr) puzzle.target = *parse_ring(target);
    const std::optional<Obstacle> found = puzzle.obstacle();
    return found ? std::to_string(static_cast<int>(found->kind)) + ' ' + found->at_start + ' ' +
                       found->at_target
                 : "none";
  };
  CHECK(obstacle(Game::Ringiana, "0132", "0123") == "none");
  CHECK(obstacle(Game::Ringiana, "0012", "0123") == "0 012 0123");
  CHECK(obstacle(Game::Ringsanity, "2013", "0123") == "1 0132 0123");
  CHECK(obstacle(Game::Ringsanity, "0101", "0011") == "1 0101 01");
  CHECK(obstacle(Game::Ringsanity, "0110", "(10)000") == "none");
  CHECK(obstacle(Game::Ringiana, "(01)234", nullptr) == "2 01234 ");
  CHECK(obstacle(Game::Ringsanity, "(01)(01)01", nullptr) == "2 010101 ");
}

TEST_CASE("rings and words are read as people type them") {
  CHECK(to_text(*parse_ring("\uFEFF (0 1), 2, 2, 3\r\n")) == "(01)223");
  CHECK(to_text(*parse_ring("((00)(00))1(22)3")) == "0123");
  CHECK(to_text(*parse_word("E6 e2, 4\u00A08")) == "e6248");
  CHECK(to_text(*parse_word("e₅s₂s₃")) == "e5s23");
  for (const char* nothing : {"", "Id", " id "}) CHECK(parse_word(nothing)->empty());
  for (const char* unfinished : {"e", "s", "e62 e", "es2", "ee2"}) CHECK(!parse_word(unfinished));
}

TEST_CASE("a refusal says what was found, and where") {
  const auto column = [](const auto& result) { return result ? 0 : result.error().column; };
  CHECK(column(parse_ring("(01)23")) == 7);
  CHECK(column(parse_ring("01234")) == 5);
  CHECK(column(parse_ring("(012)345")) == 4);
  CHECK(column(parse_ring("(0)123")) == 3);
  CHECK(column(parse_ring("01x3")) == 3);
  CHECK(column(parse_ring(std::string(100'000, '('))) == kMostBrackets + 1);
  CHECK(column(parse_word("e19")) == 3);
  CHECK(column(parse_word("s5")) == 2);
  CHECK(column(parse_word("e1s")) == 4);
  CHECK(column(parse_word("12")) == 1);
  CHECK(column(parse_word("Id1")) == 3);
  CHECK(column(parse_word('e' + std::string(kMostMoves + 1, '1'))) == kMostMoves + 2);
  CHECK(parse_word("e1\n s1", Game::Ringsanity).error().message ==
        "Line 2, column 2: found “s”. Ringsanity has no swaps, only e1 to e8.");
}
