#include "halftwist/base/text.h"
#include "halftwist/polyform/half_ominoes.h"
#include "tests/polyform/solving.h"

using namespace halftwist;
using namespace halftwist::polyform;

namespace {

/// The clean spelling, or the message.
std::string pieces_read(std::string_view typed, Cell cell = Cell::Square) {
  const auto read = parse_pieces(typed, cell);
  return read ? read->spelling : read.error().message;
}

std::string board_read(std::string_view typed, Cell cell = Cell::Square, Gluing gluing = kFlat) {
  const auto read = parse_board(typed, cell, gluing);
  return read ? read->spelling : read.error().message;
}

}  // namespace

TEST_CASE("pieces as people type them") {
  CHECK(pieces_read("\uFEFF Free : 3,\r\nONE_SIDED:4 ") == "free:3 one-sided:4");
  CHECK(pieces_read("one sided:4; oriented parallel : 3") == "one-sided:4 oriented-parallel:3");
  CHECK(pieces_read("4 + 5") == "free:4+5");
  CHECK(pieces_read("“## × 3”") == "free:##*3");
  CHECK(pieces_read("###\r\n.#.\r\n\r\n##\n") == "free:###/.#. free:##");
  CHECK(pieces_read("###/.#.\n##") == "free:###/.#. free:##");
  CHECK(pieces_read("####/#…") == "free:####/#...");
}

TEST_CASE("in a drawing a space is a gap, and each connected part is a piece") {
  CHECK(pieces_read(" ##\n##") == "free:.##/##.");
  CHECK(pieces_read("\n    ##\r\n     ##\r\n") == "free:##./.##");
  CHECK(pieces_read("##  #\n##  #") == "free:##/## free:#/#");
  CHECK(pieces_read("###.#\n#...#") == "free:###/#.. free:#/#");
  CHECK(pieces_read("# #\n###\n\n#") == "free:#.#/### free:#");
  CHECK(pieces_read("\t###\n\t #") == "free:###/.#.");
  for (const char* tee : {"# # #\n. # .", "#,#,#\n,#,", "#\t#\t#\n\t#\t", "\"###\",\n\" # \""}) {
    CAPTURE(tee);
    CHECK(pieces_read(tee) == "free:###/.#.");
  }
  CHECK(pieces_read("### x4\n.#.") == "free:###/.#.*4");
  CHECK(pieces_read("###\n.#. × 4\n##") == "free:###/.#.*4 free:##");
  CHECK(pieces_read("##*2\n###*3") == "free:##*2 free:###*3");
  CHECK(pieces_read("fixed: .#\n       ##") == "fixed:.#/##");
  CHECK(pieces_read("fixed: .#\n##") == "fixed:.#/##");
  CHECK(pieces_read(std::string(3'000'000, '.') + "##") == "free:##");
}

TEST_CASE("the parts of a random drawing are the pieces that were drawn") {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Cell cell = std::array{Cell::Square, Cell::Triangle, Cell::Hexagon}[round % 3];
    std::string drawing;
    std::vector<Site> sites;
    for (int i = 0; i < 20; ++i) {
      // A full first column leaves no indent and no blank line.
      const bool drawn = i % 5 == 0 || random.below(2) == 0;
      if (drawn) sites.push_back(site_at(cell, {i / 5, i % 5}));
      drawing += text(drawn ? '#' : ' ', i % 5 == 4 ? "\n" : "");
    }
    CAPTURE(drawing);
    const Board whole = Board::of(cell, sites);
    std::vector<Shape> parts;
    for (int slot = 0; slot < whole.size(); ++slot) {
      const std::vector<int> part = whole.part_with(slot, std::vector(sites.size(), true));
      if (std::ranges::min(part) < slot) continue;
      std::vector<Site> own;
      own.reserve(part.size());
      for (const int member : part) own.push_back(sites[member]);
      parts.emplace_back(cell, own);
    }
    const std::vector<Piece> pieces = parse_pieces(drawing, cell)->value;
    REQUIRE(pieces.size() == parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) CHECK(*pieces[i].shape == parts[i]);
  }
}

TEST_CASE("a piece may be a list of rows, or of pairs") {
  for (const char* typed :
       {R"(["##", "#."], ["#", "#"])", "[\n  ['##',\n   '# '],\n  ['#', '#'],\n]",
        "[(0,0),(0,1),(1,0)], [(5,-3),(6,-3)]", "[[[0,0],[0,1],[1,0]],[[0,0],[1,0]]]",
        R"([[["#","#"],["#","."]], [["#"],["#"]]])", "[[[1,1],[1,0]], [[1],[1]]]"}) {
    CAPTURE(typed);
    CHECK(pieces_read(typed) == "free:##/#. free:#/#");
  }
  CHECK(pieces_read("(0,0) (0,1)") == "free:##");
  CHECK(pieces_read("[3, 4]") == "free:3 free:4");
  CHECK(pieces_read(R"(["free:3", "##/#."])") == "free:3 free:##/#.");
  CHECK(pieces_read(R"(fixed: [["##"], ["#", "#"]])") == "fixed:##+#/#");
  CHECK(pieces_read(R"(["##"]*3)") == "free:##*3");
}

TEST_CASE("a type on a line of its own holds for all under it") {
  CHECK(pieces_read("fixed:\n###\n.#.\n\n##") == "fixed:###/.#.+##");
  CHECK(pieces_read("#\nOne sided\n\nL P\nfixed:\n4") == "free:# one-sided:L+P fixed:4");
}

TEST_CASE("a letter is a pentomino, and with a number a smaller piece") {
  CHECK(pieces_read("L i, P5 l4*2") == "free:L free:I free:P free:L4*2");
  const std::vector<Piece> all = parse_pieces("FILNPTUVWXYZ", Cell::Square)->value;
  REQUIRE(all.size() == 12);
  for (int i = 0; i < 12; ++i) {
    const std::vector<Shape> looks = action_of(kFree, Cell::Square).orbit(*all[i].shape);
    CHECK(std::ranges::count(looks, pentomino(kPentominoLetters[i])) > 0);
  }
  CHECK(parse_pieces("one-sided:I4+J4+L4+O4+S4+T4+Z4+4", Cell::Square)->value.size() == 7);
  CHECK(parse_pieces("one-sided:I4+J4+L4+O4+S4+T4+Z4", Cell::Square)->value.size() == 7);
}

TEST_CASE("pieces of one set that are the same under its type are copies") {
  CHECK(parse_pieces("free:##+#/#", Cell::Square)->value.size() == 1);
  CHECK(parse_pieces("fixed:##+#/#", Cell::Square)->value.size() == 2);
  CHECK(parse_pieces("## ##", Cell::Square)->value.size() == 2);
  CHECK(parse_pieces("3+3", Cell::Penny)->value[1].copies == 2);
}

TEST_CASE("bad pieces are refused with the cause") {
  using doctest::Contains;
  const auto refusal = [](std::string_view typed, Cell cell = Cell::Square) {
    return doctest::String(pieces_read(typed, cell).c_str());
  };
  CHECK(refusal("") == Contains("no pieces"));
  CHECK(refusal("loose:5") == Contains("polar-one-sided or fixed"));
  CHECK(refusal("diagonal:4", Cell::Hexagon) == Contains("free, one-sided or fixed"));
  CHECK(refusal("3 free:") == Contains("a size from 1 to 7"));
  CHECK(refusal("free:12") == Contains("a size from 1 to 7"));
  CHECK(refusal("fixed:6") == Contains("216 pieces"));
  CHECK(refusal("#./.#") == Contains("falls apart"));
  CHECK(refusal("#x") == Contains("only #"));
  CHECK(refusal("...") == Contains("0 cells"));
  CHECK(refusal("I O T") == Contains("O4"));
  CHECK(refusal("###\t#\n#\t##") == Contains("a tab"));
  CHECK(refusal("(0,0) (0,1)\n(0,0) (1,0)") == Contains("twice"));
  CHECK(refusal("[(0,0), (0,999999)]") == Contains("side to side"));
  CHECK(refusal(R"([["#","#"],["#","#"]])") == Contains("could be the rows of one piece"));
  CHECK(refusal(std::string(1000, '[')) == Contains("deep"));
  CHECK(refusal("##*0") == Contains("copies"));
  CHECK(refusal("##", Cell::Penny) == Contains("slide"));
}

TEST_CASE("boards as people type them, and as they should not") {
  using doctest::Contains;
  CHECK(board_read(" 6 × 10 ") == "6x10");
  CHECK(board_read("[\"*.#\",\r\n \"...\"]") == "..#/...");
  CHECK(board_read("  ..\n   ..\n    ..\n") == "..##/#..#/##..");
  CHECK(board_read(" .\n. .\n...") == "#.#/.#./...");
  CHECK(board_read("My board\n2 3\n.,.,#\n.,,.") == "..#/...");
  CHECK(
      parse_board("110\n111", Cell::Square, kFlat, *reading::Legend::parse("floor=1"))->spelling ==
      "..#/...");
  CHECK(board_read("Star") == "star");
  CHECK(board_read("6 * (0, 0) (1, 0)", Cell::Penny) == "6*(0,0)(1,0)");
  CHECK(parse_board("6*(0,0)(1,0)", Cell::Penny)->value.size() == 7);

  const auto refusal = [](std::string_view typed, Cell cell = Cell::Square, Gluing gluing = kFlat) {
    return doctest::String(board_read(typed, cell, gluing).c_str());
  };
  CHECK(refusal("") == Contains("Found nothing"));
  CHECK(refusal("###/###") == Contains(". is a cell"));
  CHECK(refusal("../.../...") == Contains("Row 1,"));
  CHECK(refusal("30x30") == Contains("the limit is 512"));
  CHECK(refusal("star", Cell::Triangle) == Contains("or octagon"));
  CHECK(refusal("octagon") == Contains("cell to be triangle"));
  CHECK(refusal("star", Cell::Square, kTorus) == Contains("only be flat"));
  CHECK(refusal("4x4", Cell::Hexagon, kTorus) == Contains("only be flat"));
  CHECK(refusal("(0,0)(0.5,0)", Cell::Octagon) == Contains("overlaps"));
  CHECK(refusal("(0,0)(1)", Cell::Penny) == Contains("pairs"));
  CHECK(parse_board("../.x", Cell::Square).error().line == 2);
}

TEST_CASE("a board that mirrors or turns takes only free pieces") {
  const std::vector<Piece> pieces = parse_pieces("one-sided:4", Cell::Square)->value;
  CHECK_FALSE(make_puzzle(parse_board("4x7", Cell::Square, kKlein)->value, pieces));
  CHECK_FALSE(make_puzzle(parse_board("star", Cell::Square)->value, pieces));
  CHECK(make_puzzle(parse_board("4x7", Cell::Square, kTorus)->value, pieces));
}

TEST_CASE("any text is refused, or has a spelling that reads back the same") {
  constexpr std::array kBits{"#",    "#",  ".", "/", "+", "*",  ":", "3",     "0",
                             " ",    "\n", "(", ")", ",", "x",  "-", "free:", "fixed",
                             "\xFF", "[",  "]", "'", "L", "\t", "1"};
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string typed;
    for (int bits = random.between(1, 7); bits > 0; --bits) {
      typed += kBits[random.below(kBits.size())];
    }
    const Cell cell = kCells[random.below(kCells.size())];
    CAPTURE(typed);
    if (const auto read = parse_pieces(typed, cell)) {
      CHECK(pieces_read(read->spelling, cell) == read->spelling);
    }
    if (const auto read = parse_board(typed, cell)) {
      CHECK(board_read(read->spelling, cell) == read->spelling);
    }
  }
}
