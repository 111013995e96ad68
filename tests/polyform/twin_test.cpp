// The solver, its obstacles and the game against a naive twin, on small random puzzles.
#include "halftwist/base/text.h"
#include "halftwist/floor/edge_word.h"
#include "halftwist/polyform/game.h"
#include "halftwist/polyform/obstacle.h"
#include "tests/polyform/naive_tiler.h"
#include "tests/polyform/solving.h"

using namespace halftwist;
using namespace halftwist::polyform;

namespace {

/// The words with no mirror, and then some shifted tori.
std::vector<Gluing> any_gluings() {
  std::vector<Gluing> all;
  for (const std::string& word : all_edge_words()) {
    if (word.find('m') == word.npos) all.push_back(spelt(word));
  }
  for (const int shift : {1, 2, -1, 4}) all.push_back(shifted_torus(shift));
  return all;
}

/// Those that a quarter turn, or else a half turn, leaves as they are.
std::vector<PieceType> types_for(const Gluing& gluing) {
  if (gluing.one_sided()) return {kFree};
  if (gluing.needs_square()) return {kFree, kOneSided};
  std::vector<PieceType> types(kPieceTypes.begin(), kPieceTypes.end());
  if (gluing.word().find('f') != std::string::npos) {
    std::erase_if(types, [](const PieceType& type) {
      return type == kFixed || type.name.starts_with("oriented");
    });
  }
  return types;
}

/// A small puzzle of any types, rule and goal, whose areas suit that goal. A third are flat.
Puzzle random_puzzle(Random& random, int seed) {
  static const std::vector<Gluing> gluings = any_gluings();
  const Gluing gluing = seed % 3 == 0   ? kFlat
                        : seed % 6 == 1 ? kRectangleGluings[random.below(6)]
                                        : gluings[seed / 2 % gluings.size()];
  const std::vector<PieceType> types = types_for(gluing);
  Size size{random.between(1, 3), random.between(1, 4)};
  if (gluing.needs_square()) size.cols = size.rows;
  const Room room = random_room(random, size, 0.1 * random.below(2));
  const auto goal = static_cast<Goal>(random.below(3));
  int left = static_cast<int>(std::ranges::count(room.tiles, Tile::Floor));
  if (goal == Goal::Pack) left = std::max(1, left - random.below(4));
  if (goal == Goal::Choose) left += random.below(5);

  constexpr std::array<std::string_view, 9> kShapes{"#",   "##",    "#/#",     "##/#.",  ".#/##",
                                                    "###", "##/##", "###/#..", "##./.##"};
  std::string pieces;
  for (int sets = 0; left > 0;) {
    const std::string_view shape = kShapes[random.below(kShapes.size())];
    const int cells = static_cast<int>(std::ranges::count(shape, '#'));
    if (cells > left) continue;
    left -= cells;
    const bool new_set = sets == 0 || (sets < kMostSetsApart && random.below(2) == 0);
    const PieceType& type = random.below(2) == 0 ? kFree : types[random.below(types.size())];
    pieces += new_set ? text(' ', type.name, ':', shape) : text('+', shape);
    sets += new_set ? 1 : 0;
  }
  const auto apart = static_cast<Apart>(random.below(2) * random.below(4));
  return puzzle_of(to_text(room), pieces, {.gluing = gluing, .apart = apart, .goal = goal});
}

Findings finished(const Game& game, const std::vector<int>& given, Limits limits) {
  Solver solver(game.layout(given), game.placements(), limits);
  while (!solver.advance()) continue;
  const Findings& found = solver.findings();
  CHECK(found.status == Findings::Status::Complete);
  CHECK(found.tilings.size() == std::min<std::int64_t>(found.distinct, limits.kept));
  for (std::vector<int> tiling : found.tilings) {
    tiling.insert(tiling.end(), given.begin(), given.end());
    CHECK(verifier::fault(game.puzzle(), verifier::laid_out(tiling, game.placements())) == "");
    CHECK(game.layout(tiling).solved());
  }
  return found;
}

}  // namespace

TEST_CASE("the solver counts as plain backtracking does, and an obstacle is never wrong") {
  int solvable = 0;
  int explained = 0;
  for (int seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Game game = *Game::of(random_puzzle(random, seed)).finish();
    const std::vector<Placement>& placements = game.placements();
    std::vector<int> given;
    if (!placements.empty() && seed % 5 < 2) {
      given.push_back(random.below(static_cast<int>(placements.size())));
    }
    const Findings listed = finished(game, given, {.kept = 5, .listed = 1'000'000'000});
    const Findings counted = finished(game, given, {.kept = 5, .listed = 0});
    CHECK(counted.solutions == listed.solutions);
    CHECK(counted.distinct == listed.distinct);
    if (listed.solutions > 3000) continue;  // The twin is slow.

    verifier::NaiveTiler twin(game.puzzle());
    twin.finish(verifier::laid_out(given, placements));
    CHECK(listed.solutions == twin.solutions());
    if (given.empty() && game.puzzle().board.gluing == kFlat) {
      CHECK(listed.distinct == twin.distinct());
    }
    const bool obstructed = find_obstacle(game.layout(given), placements).has_value();
    CHECK((!obstructed || twin.solutions() == 0));
    solvable += twin.solutions() > 0 ? 1 : 0;
    explained += obstructed ? 1 : 0;
  }
  CHECK(solvable > 200);
  CHECK(explained > 50);
}

TEST_CASE("every shape on the unrolled plane is a placement, which a hand and a text both keep") {
  for (int seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Game game = *Game::of(random_puzzle(random, seed)).finish();
    const verifier::NaiveTiler twin(game.puzzle());
    for (int piece = 0; piece < game.puzzle().pieces.size(); ++piece) {
      CHECK(std::ranges::count(game.placements(), piece, &Placement::piece) ==
            twin.place_count(piece));
    }
    const Layout empty(game.puzzle());
    for (int number = 0; number < game.placements().size(); ++number) {
      const int slot = game.placements()[number].seats.back().slot;
      CHECK(*game.drop(empty, game.take(number, slot), slot) == number);
      CHECK(*game.parse(game.to_text({number})) == std::vector{number});
    }
  }
}

TEST_CASE(
    "a board refuses a mirror, an oblong with glued neighbours, and pieces that it would turn") {
  const auto refusal = [](std::string_view word, std::string_view board) {
    return parse_board(board, Cell::Square, spelt(word)).error().message;
  };
  CHECK(refusal("mwww", "4x4").find("would lie on itself") != std::string::npos);
  CHECK(refusal("aAww", "4x5").find("must be square") != std::string::npos);
  CHECK(refusal("aAww", "..#/...").find("must be square") != std::string::npos);
  for (const Gluing& gluing : any_gluings()) {
    const Board board = parse_board("2x2", Cell::Square, gluing)->value;
    for (const PieceType& type : kPieceTypes) {
      const auto pieces = parse_pieces(text(type.name, ":##"), Cell::Square);
      CHECK(static_cast<bool>(make_puzzle(board, pieces->value, Apart::None)) ==
            (std::ranges::count(types_for(gluing), type) > 0));
    }
  }
}
