#include "halftwist/polyform/game.h"
#include "halftwist/polyform/obstacle.h"
#include "tests/polyform/solving.h"

using namespace halftwist;
using namespace halftwist::polyform;

namespace {

constexpr std::string_view kProblem28 = "oriented-parallel:3 oriented-diagonal:3 polar-one-sided:3";

void check_counts(const Puzzle& puzzle, int solutions, int distinct) {
  const Findings findings = solved(puzzle);
  CHECK(findings.status == Findings::Status::Complete);
  CHECK(findings.solutions == solutions);
  CHECK(findings.distinct == distinct);
  CHECK(findings.tilings.size() == distinct);
  CHECK(findings.share_done == 1);
}

std::optional<Obstacle> obstacle_to(const Puzzle& puzzle) {
  return find_obstacle(Layout(puzzle), *placements_of(puzzle).finish());
}

}  // namespace

TEST_CASE("the classic counts") {
  check_counts(puzzle_of("6x10", "free:5"), 9356, 2339);
  check_counts(puzzle_of("3x20", "free:5"), 8, 2);
  check_counts(
      puzzle_of("......../......../......../...##.../...##.../......../......../........", "5"),
      520, 65);
  check_counts(puzzle_of("6x6", "##*18"), 6728, 930);
}

TEST_CASE("a mirror that swaps one-sided pieces is a symmetry of their puzzle") {
  CHECK(symmetries_of(puzzle_of("3x30", "one-sided:5")).size() == 4);
  CHECK(symmetries_of(puzzle_of("2x4", "one-sided:###/#..*2")).size() == 2);
  CHECK(symmetries_of(puzzle_of("6x6", kProblem28)).size() == 2);
  CHECK(symmetries_of(puzzle_of("4x5", "4", {.gluing = kTorus})).size() == 80);
}

TEST_CASE("Problem 28 can be solved if pieces of a type may meet at corners") {
  check_counts(puzzle_of("6x6", kProblem28, {.apart = Apart::Edge}), 8, 4);
  check_counts(puzzle_of("6x6", kProblem28, {.apart = Apart::Corner}), 0, 0);
}

TEST_CASE("pieces wrap round glued boards, and bend round a cone") {
  CHECK(solved(puzzle_of("4x5", "4", {.gluing = kCylinder})).solutions == 140);
  CHECK(solved(puzzle_of("4x5", "4", {.gluing = kMobius})).solutions == 0);
  CHECK(solved(puzzle_of("3x20", "5", {.gluing = kMobius})).solutions == 160);
  CHECK(solved(puzzle_of("star", "free:4 free:5"), {.kept = 20, .stop_when_kept = true})
            .tilings.size() == 20);
}

TEST_CASE("a square of four cannot close round the star's centre, where five cells meet") {
  CHECK(placements_of(puzzle_of("star", "##/##")).finish()->size() == 5 * (9 + 3));
}

TEST_CASE("hexiamonds tile rhombi and the octagon") {
  check_counts(puzzle_of("6x6", "6", {Cell::Triangle}), 624, 156);
  check_counts(puzzle_of("4x9", "6", {Cell::Triangle}), 148, 74);
  check_counts(puzzle_of("octagon", "6", {Cell::Triangle}), 5600, 350);
}

TEST_CASE("hexagons, octagons and pennies tile boards of their own cells") {
  CHECK(solved(puzzle_of("4x7", "4", {Cell::Hexagon}), kJustOne).tilings.size() == 1);
  const Puzzle octagons = puzzle_of("rosette", "1+2+3+4", {Cell::Octagon});
  CHECK(symmetries_of(octagons).size() == 8);
  CHECK(solved(octagons, kJustOne).tilings.size() == 1);
  const Puzzle pennies = puzzle_of("rosette", "4 5", {Cell::Penny});
  CHECK(symmetries_of(pennies).size() == 6);
  CHECK(solved(pennies, kJustOne).tilings.size() == 1);
}

TEST_CASE("equal pieces are copies, however they were given") {
  check_counts(puzzle_of("2x3", "## ## ##"), 3, 2);
  check_counts(puzzle_of("2x3", "free:2 #/# one-sided:##"), 3, 2);
  check_counts(puzzle_of("2x4", "fixed:##/## ##/##"), 1, 1);
  check_counts(puzzle_of("2x2", "## fixed:##"), 2, 1);
  check_counts(puzzle_of("2x3", "## ## ##", {.apart = Apart::Edge}), 18, 6);
  const Puzzle pennies = puzzle_of("rosette", "2 2", {.cell = Cell::Penny, .goal = Goal::Pack});
  CHECK(kinds_of(pennies) == std::vector{0, 0});
}

TEST_CASE("dominoes give the published counts on narrow glued boards") {
  const auto count = [](std::string_view board, std::string_view pieces, const Gluing& gluing) {
    return solved(puzzle_of(board, pieces, {.gluing = gluing}), {.kept = 10}).solutions;
  };
  CHECK(count("2x2", "##*2", kCylinder) == 5);
  CHECK(count("2x2", "##*2", kTorus) == 8);
  CHECK(count("2x3", "##*3", kTorus) == 14);
  CHECK(count("2x4", "##*4", kKlein) == 34);
  CHECK(count("6x6", "##*18", kTorus) == 90'176);
}

TEST_CASE("many equal pieces are counted without being listed") {
  const Findings chessboard = solved(puzzle_of("8x8", "##*32"), {.kept = 10});
  CHECK(chessboard.solutions == 12'988'816);  // OEIS A004003
  CHECK(chessboard.distinct == 1'629'189);
  CHECK(chessboard.tilings.size() == 10);
  CHECK(solved(puzzle_of("12x12", "##*72"), {.kept = 1}).solutions == 53'060'477'521'960'000);

  const Findings too_many = solved(puzzle_of("2x100", "##*100"), {.kept = 1});
  CHECK(too_many.status == Findings::Status::GaveUp);
  CHECK(too_many.solutions == CoverCount::kMost);
}

TEST_CASE("a board's symmetries spare the search, though no piece is single") {
  const Findings found = solved(puzzle_of("8x8", "###/.#.*16", {.gluing = kTorus}), {.kept = 10});
  CHECK(found.solutions == 92'144);
  CHECK(found.distinct == 267);
  // More classes of moves onto a cell than can be banned.
  const Findings chosen = solved(puzzle_of("4x5", "5", {.goal = Goal::Choose}), {.kept = 3});
  CHECK(chosen.solutions == 200);
  CHECK(chosen.distinct == 50);
}

TEST_CASE("packing may leave cells bare, and choosing may leave pieces over") {
  check_counts(puzzle_of("3x3", "###/#..*2", {.goal = Goal::Pack}), 4, 1);
  check_counts(puzzle_of("3x5", "5", {.goal = Goal::Choose}), 28, 7);
  check_counts(puzzle_of("1x1", "##", {.goal = Goal::Pack}), 0, 0);
  check_counts(puzzle_of("2x2", "##", {.goal = Goal::Choose}), 0, 0);
}

TEST_CASE("listing and counting agree on every kind of cell") {
  for (const Puzzle& puzzle :
       {puzzle_of("2x3", "2*4", {.cell = Cell::Triangle, .goal = Goal::Pack}),
        puzzle_of("3x3", "1*3 2*4 3", {.cell = Cell::Hexagon, .goal = Goal::Choose}),
        puzzle_of("star", "2 2", {.apart = Apart::None, .goal = Goal::Pack}),
        puzzle_of("octagon", "2*2", {Cell::Triangle, kFlat, Apart::Corner, Goal::Pack}),
        puzzle_of("rosette", "2 2", {.cell = Cell::Octagon, .goal = Goal::Pack}),
        puzzle_of("rosette", "1 1", {.cell = Cell::Penny, .goal = Goal::Pack})}) {
    const Findings listed = solved(puzzle, {.kept = 3, .listed = 1'000'000});
    const Findings counted = solved(puzzle, {.kept = 3, .listed = 0});
    CHECK(listed.solutions > listed.distinct);
    CHECK(counted.solutions == listed.solutions);
    CHECK(counted.distinct == listed.distinct);
  }
}

TEST_CASE("a domino can be laid across a seam or beside it, and its text says which") {
  const Game game = *Game::of(puzzle_of("2x2", "##*2", {.gluing = kCylinder})).finish();
  const Layout empty(game.puzzle());
  const int within = *game.drop(empty, {.grip = 0}, 0);
  const int across = *game.drop(empty, {.grip = 0}, 1);
  CHECK(game.to_text({within}) == "1:0,1");
  CHECK(game.to_text({across}) == "1:0,1:2");
  constexpr int kRight = 1;
  CHECK(joined(game.puzzle(), game.placements()[within], 0, kRight));
  CHECK_FALSE(joined(game.puzzle(), game.placements()[across], 0, kRight));
  CHECK(*game.parse("1:1,0") == std::vector{within});
  for (const std::string_view wrong : {"1:0,1:3", "1:0,1:0", "1:0,1:", "1:0,1:2:2", "1:0,2:2"}) {
    CHECK_FALSE(static_cast<bool>(game.parse(wrong)));
  }
}

TEST_CASE("each kind of obstacle is named") {
  const auto why = [](std::string_view board, std::string_view pieces) {
    const std::optional<Obstacle> obstacle = obstacle_to(puzzle_of(board, pieces));
    REQUIRE(obstacle.has_value());
    return obstacle.value_or(Obstacle{});
  };
  const auto in_words = [&](std::string_view board, std::string_view pieces) {
    return explanation_of(why(board, pieces), Layout(puzzle_of(board, pieces)));
  };
  CHECK(in_words("8x8", "5") == "The pieces have 60 cells in all, but the board has 64 to fill.");
  CHECK(why("2x30", "5").kind == Obstacle::Kind::Piece);
  CHECK(in_words("..#/#..", "one-sided:.##/##.") ==
        "Piece 1 fits nowhere. It is one-sided, so it may be turned but not flipped.");
  CHECK(why("...#.....", "##*4").kind == Obstacle::Kind::Pocket);
  CHECK(why("...../.####", "###*2").kind == Obstacle::Kind::Cell);
  CHECK(why("4x5", "4").kind == Obstacle::Kind::Colouring);
  CHECK(why("#.../..../..../...#", "##*7").kind == Obstacle::Kind::Colouring);
  CHECK(why("6x10", "###/#..*15").kind == Obstacle::Kind::Colouring);
  CHECK(why("10x10", "####*25").kind == Obstacle::Kind::Colouring);
  CHECK_FALSE(obstacle_to(puzzle_of("6x10", "5")).has_value());
}

TEST_CASE("a search shows progress, and gives up at its limit") {
  const Puzzle puzzle = puzzle_of("3x30", "one-sided:5");
  const std::vector<Placement> placements = *placements_of(puzzle).finish();
  const Layout empty(puzzle);
  Solver solver(empty, placements, {.steps = 1'000'000});
  double share = 0;
  while (!solver.advance()) {
    CHECK(solver.findings().share_done >= share);
    CHECK_FALSE(solver.findings().trying.empty());
    share = solver.findings().share_done;
  }
  CHECK(share > 0);
  CHECK(solver.findings().status == Findings::Status::GaveUp);
  CHECK(solver.findings().steps < 1'020'000);
}

TEST_CASE("the verifier refuses what is wrong") {
  const Puzzle puzzle = puzzle_of("2x3", "one-sided:###/#..+##", {.apart = Apart::None});
  CHECK(verifier::fault(puzzle, {{0, {0, 1, 2, 3}}, {1, {4, 5}}}) == "");
  CHECK(verifier::fault(puzzle, {{0, {0, 1, 2, 5}}, {1, {3, 4}}}) == "a wrong shape");
  CHECK(verifier::fault(puzzle, {{0, {0, 1, 2, 3}}, {1, {3, 4}}}) == "a cell not covered once");
  CHECK(verifier::fault(puzzle, {{1, {0, 3}}, {1, {1, 4}}, {1, {2, 5}}}) == "wrong pieces");
  CHECK(verifier::fault(puzzle_of("1x2", "#*2", {.apart = Apart::Edge}), {{0, {0}}, {0, {1}}}) ==
        "pieces that touch");
}
