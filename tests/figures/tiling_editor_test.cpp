// Painting a tiling's board, and picking its pieces.
#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/polyform/tiling/params.h"
#include "halftwist/figures/polyform/tiling/sketch.h"
#include "halftwist/figures/polyform/tiling/stock.h"
#include "halftwist/math/random.h"
#include "halftwist/polyform/notation.h"
#include "tests/figures/tiling_player.h"

using namespace halftwist;
using namespace halftwist::polyform;

namespace {

constexpr std::array kGrids{"square", "triangle", "hexagon"};

Puzzle puzzle_of(const Session& session) {
  return game_of(session.params()).finish()->puzzle();
}

/// Whether the board's cells lie just where the editor shows them.
bool shows_the_board(const Session& session) {
  const Sketch sketch = *Sketch::of(session.params());
  const Board grid = sketch.slots();
  const Board board = puzzle_of(session).board;
  for (int field = 0; field < grid.size(); ++field) {
    const bool is_cell = std::ranges::any_of(board.slots, [&](const Slot& slot) {
      return slot.open && (slot.centre - grid.slots[field].centre).length() < kTolerance;
    });
    if (is_cell != sketch.is_cell(field)) return false;
  }
  return true;
}

}  // namespace

TEST_CASE("a tiling's board is painted by strokes, each one step to undo") {
  Session session = opened("tiling", {{"board", "3x4"}, {"pieces", "##*4"}, {"mode", "board"}});
  TilingPlayer player(session);
  CHECK(session.caption().text().starts_with("Board: 12 cells. Pieces: 8 cells. The pieces are 4"));
  player.drag("(1, 0)", "(1, 3)");
  CHECK(session.params().text("board") == "..../####/....");
  CHECK(session.caption().body.starts_with("The areas match."));
  player.drag("(1, 1)", "(2, 1)");
  CHECK(session.params().text("board") == "..../#.##/....");
  CHECK(session.undo());
  CHECK(session.undo());
  CHECK(session.params().text("board") == "3x4");
  CHECK(session.params().text("mode") == "board");
}

TEST_CASE("a tiling's board is resized by its corner and by buttons, and keeps its holes") {
  Session session = opened("tiling", {{"board", "#../..."}, {"mode", "board"}});
  TilingPlayer player(session);
  player.tap("Add a row");
  player.tap("Remove a column");
  CHECK(session.params().text("board") == "#./../..");
  const Point corner = player.find("Drag to resize");
  player.drag(corner, corner + player.find("(0, 1)") - player.find("(1, 0)"));
  CHECK(session.params().text("board") == "#../...");

  CHECK(refused(session, "resize 30x30").find("512") != std::string::npos);
  CHECK(refused(session, "hole 2,0").ends_with("pairs from 0,0 to 1,2."));
  CHECK(refused(session, "hole 0,1 0,2 1,0 1,1 1,2").ends_with("# is a hole."));
  CHECK(session.params().text("board") == "#../...");
  perform(session, "preset Star");
  CHECK(session.params().text("mode") == "play");
  CHECK(refused(session, "hole 0,0").starts_with("Found the board “star”"));
}

TEST_CASE("a tiling's board is as it was painted, on every grid") {
  Random random(1);
  for (const char* cell : kGrids) {
    for (const char* size : {"3x4", "4x3"}) {
      Session session = opened("tiling", {{"cell", cell}, {"board", size}, {"pieces", "2"}});
      for (int stroke = 0; stroke < 8; ++stroke) {
        INFO(session.params().text("cell"), ' ', session.params().text("board"));
        CHECK(shows_the_board(session));
        const Sketch before = *Sketch::of(session.params());
        const int field = static_cast<int>(random.below(before.grid().area()));
        const auto [row, col] = before.grid().field(field);
        perform(session, text(before.is_cell(field) ? "hole " : "cell ", row, ',', col));
        const Sketch after = *Sketch::of(session.params());
        REQUIRE(after.grid() == before.grid());
        for (int other = 0; other < after.grid().area(); ++other) {
          CHECK((after.is_cell(other) != before.is_cell(other)) == (other == field));
        }
      }
    }
  }
}

TEST_CASE("a tiling's pieces are picked from the palette") {
  Session session = opened("tiling", {{"board", "4x5"}, {"pieces", "##"}, {"mode", "pieces"}});
  TilingPlayer player(session);
  CHECK(refused(session, "remove 1").starts_with("That is the only piece."));
  player.tap("Offer pieces of 4 cells");
  player.tap("Add all 5");
  player.tap("Piece 1");
  CHECK(session.params().text("pieces") == "free:4");
  player.tap("Add a copy of piece 2");
  CHECK(puzzle_of(session).pieces[1].copies == 2);
  player.tap("Piece 2");
  CHECK(session.params().text("pieces") == "free:4");
  player.tap("Piece 5");
  CHECK(session.caption().lead == "Board: 20 cells. Pieces: 16 cells.");
  player.tap("Add the piece");
  CHECK(session.params().text("pieces") == "free:4");
}

TEST_CASE("picking leaves a tiling's other pieces with their types and sets") {
  Session session = opened("tiling", {{"pieces", "fixed:#/# one-sided:4"}});
  perform(session, "add ###");
  perform(session, "add fixed:##");
  perform(session, "copy 1");
  CHECK(session.params().text("pieces") == "fixed:#/#*2+## one-sided:4 free:###");
}

TEST_CASE("every piece in a tiling's palette is spelt in rows that read back as it") {
  for (const Cell cell : {Cell::Square, Cell::Triangle, Cell::Hexagon}) {
    for (int size = 1; size <= largest_in_palette(cell); ++size) {
      for (const polyform::Shape& shape : catalogue(cell, kFixed, size)) {
        const Result<polyform::Shape> read = parse_shape(rows_of(shape), cell);
        REQUIRE_MESSAGE((read && *read == shape), rows_of(shape));
      }
    }
  }
}

TEST_CASE("a tiling's editors stay within the picture, with no spot over another") {
  for (const char* cell : kGrids) {
    for (const char* mode : {"board", "pieces"}) {
      const Session session = opened("tiling", {{"cell", cell}, {"mode", mode}, {"palette", "7"}});
      for (const float width : {296, 700}) {
        const Scene scene = session.scene(width);
        for (const Spot& spot : scene.spots()) {
          INFO(std::string(cell), ", ", spot.label({}));
          const Point middle = spot.cursor_point(0, 0);
          CHECK(scene.bounds().contains(middle));
          CHECK(scene.hit(middle).value_or(Hit{kNone}).spot == spot.id);
        }
      }
    }
  }
}

TEST_CASE("a board with glued neighbours is square at first, and stays so when it is resized") {
  Session session = opened("tiling", {});
  perform(session, "set surface aAbB");
  CHECK(puzzle_of(session).board.size() == 64);
  perform(session, "set board 4x4");
  perform(session, "resize 4x3");
  CHECK(session.params().text(kBoard) == "3x3");
  CHECK(session.notice().find("stays square") != std::string::npos);
}

TEST_CASE("a shift reaches the board, and gives way with the torus") {
  Session session = opened("tiling", {{"surface", "torus"}, {"shift", "2"}});
  CHECK(puzzle_of(session).board.slots[9].links[number(Side::Right)].to == 20);
  perform(session, "set cell hexagon");
  CHECK(session.params().text("shift") == "0");
}
