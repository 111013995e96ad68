#include "halftwist/math/text.h"
#include "halftwist/polyform/obstacle.h"
#include "tests/polyform/solving.h"

using namespace halftwist;
using namespace halftwist::polyform;
using verifier::Laid;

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

/// The solver's twin: plain backtracking, with the verifier's idea of where pieces can go.
class NaiveCount {
 public:
  explicit NaiveCount(const Puzzle& puzzle) : puzzle_(puzzle) {
    for (int piece = 0; piece < puzzle.pieces.size(); ++piece) {
      for (const auto& cells : verifier::places_on_rectangle(puzzle.board, puzzle.pieces[piece])) {
        places_.push_back({piece, cells});
      }
    }
  }

  int finishing(std::vector<Laid> laid, int slot = 0) const {
    const auto covered = [&](int any) {
      return std::ranges::any_of(laid, [&](const Laid& one) { return one.cells.contains(any); });
    };
    while (slot < puzzle_.board.size() && (!puzzle_.board.slots[slot].open || covered(slot))) {
      ++slot;
    }
    if (slot == puzzle_.board.size()) return laid.size() == puzzle_.piece_count() ? 1 : 0;

    int count = 0;
    for (const Laid& next : places_) {
      const auto too_close = [&](const Laid& one) {
        return verifier::too_close(puzzle_, one, next);
      };
      if (*next.cells.begin() != slot || std::ranges::any_of(next.cells, covered) ||
          std::ranges::count(laid, next.piece, &Laid::piece) == puzzle_.pieces[next.piece].copies ||
          std::ranges::any_of(laid, too_close)) {
        continue;
      }
      laid.push_back(next);
      count += finishing(laid, slot);
      laid.pop_back();
    }
    return count;
  }

 private:
  const Puzzle& puzzle_;
  std::vector<Laid> places_;
};

/// A small puzzle of any gluing, types and rule, whose pieces have the board's area.
Puzzle random_puzzle(Random& random) {
  const Gluing gluing = kRectangleGluings[random.below(2) * random.below(6)];
  const Size size{random.between(1, 3), random.between(1, 4)};
  const Room room = random_room(random, size, 0.1 * random.below(2));
  constexpr std::array<std::string_view, 8> kShapes{"#",   "##",    "#/#",     "##/#.",
                                                    "###", "##/##", "###/#..", "##./.##"};
  std::string pieces;
  int sets = 0;
  for (auto left = std::ranges::count(room.tiles, Tile::Floor); left > 0;) {
    const std::string_view shape = kShapes[random.below(kShapes.size())];
    if (std::ranges::count(shape, '#') > left) continue;
    left -= std::ranges::count(shape, '#');
    const bool new_set = sets == 0 || (sets < kMostSetsApart && random.below(2) == 0);
    const PieceType& type = gluing.one_sided() ? kFree : kPieceTypes[random.below(8)];
    pieces += new_set ? text(' ', type.name, ':', shape) : text('+', shape);
    sets += new_set ? 1 : 0;
  }
  const auto apart = static_cast<Apart>(random.below(2) * random.below(4));
  return puzzle_of(to_text(room), pieces, {.gluing = gluing, .apart = apart});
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

TEST_CASE("the solver counts as plain backtracking does, and an obstacle is never wrong") {
  int solvable = 0;
  int explained = 0;
  for (int seed = 0; seed < 500; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Puzzle puzzle = random_puzzle(random);
    const std::vector<Placement> placements = *placements_of(puzzle).finish();
    Layout layout(puzzle);
    std::vector<int> given;
    if (!placements.empty() && seed % 3 == 0) {
      given.push_back(random.below(static_cast<int>(placements.size())));
      layout.add(placements[given[0]]);
    }

    Solver solver(layout, placements, {.kept = 5});
    while (!solver.advance()) continue;
    const int expected = NaiveCount(puzzle).finishing(verifier::laid_out(given, placements));
    CHECK(solver.findings().solutions == expected);
    for (std::vector<int> tiling : solver.findings().tilings) {
      tiling.insert(tiling.end(), given.begin(), given.end());
      CHECK(verifier::fault(puzzle, verifier::laid_out(tiling, placements)) == "");
    }
    const bool obstructed = find_obstacle(layout, placements).has_value();
    CHECK((!obstructed || expected == 0));
    solvable += expected > 0 ? 1 : 0;
    explained += obstructed ? 1 : 0;
  }
  CHECK(solvable > 100);
  CHECK(explained > 50);
}

TEST_CASE("each kind of obstacle is named") {
  const auto why = [](std::string_view board, std::string_view pieces) {
    const std::optional<Obstacle> obstacle = obstacle_to(puzzle_of(board, pieces));
    REQUIRE(obstacle.has_value());
    return obstacle.value_or(Obstacle{});
  };
  CHECK(why("8x8", "5").message ==
        "The pieces have 60 cells in all, but the board has 64 to fill.");
  CHECK(why("2x30", "5").kind == Obstacle::Kind::Piece);
  CHECK(why("..#/#..", "one-sided:.##/##.").message ==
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
