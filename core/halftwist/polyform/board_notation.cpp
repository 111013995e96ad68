#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/reading/room_reader.h"
#include "halftwist/polyform/half_ominoes.h"
#include "halftwist/polyform/notation.h"

namespace halftwist::polyform {
namespace {

// Boards of octagons and pennies keep to no grid, so these were found by a random search.
constexpr std::string_view kOctagonRosette =
    "4*(0,0.707)(0,1.707)(1,1.707)(-1,1.707)(0,2.707)(1,2.707)(-1,2.707)(2,2.707)(-2,2.707)"
    "(0,3.707)(1,3.707)(-1,3.707)(2,3.707)(-2,3.707)";
constexpr std::string_view kPennyRosette =
    "6*(0,0)(0,-1)(-0.588,-1.809)(0.407,-1.914)(-0.181,-2.723)(-1.176,-2.618)(-0.769,-3.532)"
    "(-2.042,-2.118)(0.226,-3.636)(-2.042,-3.118)(1.092,-4.136)(-1.635,-4.032)(2.086,-4.241)"
    "(-1.135,-4.898)(-0.201,-4.541)";

Error too_many_cells(int found) {
  return {
      say("Found a board of {cells:# cell|# cells}, but the limit is {limit}.", found, kMostCells)};
}

Result<Board> board_of(const Room& room, Cell cell, const Gluing& gluing) {
  if (room.size.area() > kMostSlots) {
    return Error{say("Found a board of {count} cells and holes, but the limit is {limit}.",
                     room.size.area(), kMostSlots)};
  }
  if (gluing.needs_square() && room.size.rows != room.size.cols) {
    return Error{
        say("Found a board of {size}, but {surface} glues neighbouring edges, so the board must be "
            "square.",
            text(room.size.rows, 'x', room.size.cols), gluing.name)};
  }
  if (cell == Cell::Square) return Board::of(Floor::glue(room, gluing));

  std::vector<Site> sites(room.tiles.size());
  for (int i = 0; i < room.size.area(); ++i) sites[i] = site_at(cell, room.size.field(i));
  Board board = Board::of(cell, sites);
  for (int i = 0; i < board.size(); ++i) board.slots[i].open = room.tiles[i] == Tile::Floor;
  return board;
}

/// Rows by columns of rhombi, each made of two triangles.
Board parallelogram(Size size) {
  std::vector<Site> sites;
  for (int row = 0; row < size.rows; ++row) {
    for (int i = 0; i < 2 * size.cols; ++i) {
      sites.push_back(site_at(Cell::Triangle, {row, i - row}));
    }
  }
  return Board::of(Cell::Triangle, sites);
}

Result<Parsed<Board>> parse_sized(std::string_view typed, Cell cell, const Gluing& gluing) {
  const Result<Size> size = parse_size(typed, Room::kLongestSide);
  if (!size) return size.error();
  const int area = size->area() * (cell == Cell::Triangle ? 2 : 1);
  if (area > kMostCells) return too_many_cells(area);
  Result<Board> board =
      cell == Cell::Triangle ? parallelogram(*size) : board_of(Room::empty(*size), cell, gluing);
  if (!board) return board.error();
  return Parsed<Board>{*std::move(board), text(size->rows, 'x', size->cols)};
}

/// Whether each row is on a line or in quotation marks of its own, so that its indent can be meant.
bool has_row_to_a_line(std::string_view typed) {
  return trimmed(typed).find_first_of("\n\r\"'") != typed.npos && typed.find('/') == typed.npos;
}

Result<Parsed<Board>> parse_rows(std::string_view typed, Cell cell, const Gluing& gluing,
                                 const reading::Legend& legend) {
  using reading::Spaces;
  constexpr reading::Complaints kComplaints{
      "found {character}, but on a board . is a cell and # is a hole."_en,
      "Found no free field, but on a board . is a cell and # is a hole."_en};
  Result<Room> room = reading::read_room(
      typed, has_row_to_a_line(typed) ? Spaces::Gaps : Spaces::Padding, legend, kComplaints);
  if (!room) return room.error();
  std::ranges::replace(room->tiles, Tile::Outside, Tile::Furniture);
  Result<Board> board = board_of(*room, cell, gluing);
  if (!board) return board.error();
  if (board->area() > kMostCells) return too_many_cells(board->area());
  std::string rows = to_text(*room);
  std::ranges::replace(rows, '*', '.');
  return Parsed<Board>{*std::move(board), rows};
}

bool overlap(Cell cell, Position a, Position b) {
  const double distance = cell == Cell::Penny ? (a - b).length() : octagon_widths(a - b);
  return distance < 1 - kTolerance;
}

/// `(x,y)(x,y)…`, perhaps after `6*` for that many copies, turned evenly about the origin.
Result<Parsed<Board>> parse_centres(std::string_view typed, Cell cell) {
  const std::size_t star = typed.find('*');
  const std::uint64_t copies =
      star == typed.npos ? 1 : parse_whole(typed.substr(0, star)).value_or(0);
  const std::vector<std::string_view> numbers = split(typed.substr(star + 1), "(),;");
  if (copies < 1 || copies > 12 || numbers.empty() || numbers.size() % 2 != 0) {
    return Error{
        say("Found {typed}, but centres are pairs such as (0,0)(1,0), perhaps after a number of "
            "copies from 1* to 12*.",
            in_quotes(typed))};
  }

  if (numbers.size() / 2 > kMostCells) return too_many_cells(std::ssize(numbers) / 2);

  std::vector<Position> centres;
  std::string spelling = copies > 1 ? text(copies, '*') : "";
  for (std::size_t i = 0; i < numbers.size(); i += 2) {
    const std::string pair = text('(', numbers[i], ',', numbers[i + 1], ')');
    const std::optional<double> x = parse_number(numbers[i]);
    const std::optional<double> y = parse_number(numbers[i + 1]);
    if (!x || !y || Position{*x, *y}.length() > 100) {
      return Error{say("Found {typed}, but a centre is within 100 of (0,0).", in_quotes(pair))};
    }
    spelling += pair;
    for (int copy = 0; copy < copies; ++copy) {
      const Position centre = Position{*x, *y}.turned(1.0 * copy / static_cast<int>(copies));
      const auto is_here = [&](Position other) { return coincide(centre, other); };
      const auto in_the_way = [&](Position other) { return overlap(cell, centre, other); };
      if (std::ranges::any_of(centres, is_here)) continue;
      if (std::ranges::any_of(centres, in_the_way)) {
        return Error{
            say("Found that the cell at {centre} overlaps another. Cells that touch are 1 apart.",
                in_quotes(pair))};
      }
      centres.push_back(centre);
    }
    if (centres.size() > kMostCells) {
      return Error{say("Found a board of {cells:# cell|# cells} or more, but the limit is {limit}.",
                       centres.size(), kMostCells)};
    }
  }
  return Parsed<Board>{Board::loose(cell, centres), spelling};
}

std::optional<Board> named_board(std::string_view name, Cell cell) {
  if (name == "star" && cell == Cell::Square) return Board::fan(cell, 5, 4);
  if (name == "frames" && cell == Cell::Square) {
    return Board::of(Floor::glue(pentomino_frames(), kFlat));
  }
  if (name == "octagon" && cell == Cell::Triangle) return Board::fan(cell, 8, 3);
  if (name == "rosette" && cell == Cell::Octagon) {
    return parse_centres(kOctagonRosette, cell)->value;
  }
  if (name == "rosette" && cell == Cell::Penny) return parse_centres(kPennyRosette, cell)->value;
  return std::nullopt;
}

Error unknown_board(std::string_view typed, Cell cell) {
  // In the order of Cell.
  constexpr std::array kForms{
      "A board of squares is a size such as 6x10, rows of . and #, star or frames."_en,
      "A board of triangles is a size such as 6x10, rows of . and # or octagon."_en,
      "A board of hexagons is a size such as 6x10, or rows of . and #."_en,
      "A board of octagons is a size such as 6x10, rows of . and #, centres or rosette."_en,
      "A board of pennies is a size such as 6x10, rows of . and #, centres or rosette."_en};
  return {
      sentences({typed.empty() ? say("Found nothing.") : say("Found {typed}.", in_quotes(typed)),
                 say(kForms[static_cast<int>(cell)])})};
}

}  // namespace

Result<Parsed<Board>> parse_board(std::string_view typed, Cell cell, const Gluing& gluing,
                                  const reading::Legend& legend) {
  const std::string bare = lowered(trimmed(typed));
  if (bare.empty()) return unknown_board(bare, cell);
  // Rows may have a title over them, and a legend may draw them in letters or digits.
  const bool has_rows = bare.find_first_of("\n\r/[") != bare.npos;
  const bool is_name = !has_rows && bare[0] >= 'a' && bare[0] <= 'z';
  const bool has_digits = bare.find_first_of("0123456789") != bare.npos;
  const bool is_loose = cell == Cell::Octagon || cell == Cell::Penny;
  const bool has_centres = has_digits && bare.find('(') != bare.npos && (!has_rows || is_loose);

  if (gluing.has_seams() && (cell != Cell::Square || is_name || gluing.folds_net)) {
    return Error{.message = say("Found {surface}, but this board can only be flat. Only a "
                                "rectangle of squares can be glued, and not into a box.",
                                gluing.name),
                 .param = "surface"};
  }
  for (const Side side : kSides) {
    if (gluing.kind(side) != EdgeKind::Mirror) continue;
    return Error{.message = say("Found {surface}, but a piece that crossed a mirror would lie on "
                                "itself. Write w, a wall, for each m.",
                                gluing.name),
                 .param = "surface"};
  }
  if (is_name) {
    std::optional<Board> board = named_board(bare, cell);
    if (!board && (bare == "octagon" || bare == "rosette")) {
      return Error{say("Found {typed} with cell={cell}, but that board needs cell to be {needed}.",
                       in_quotes(bare), name_of(cell),
                       bare == "octagon" ? "triangle" : one_of({"octagon", "penny"}))};
    }
    if (!board) return unknown_board(trimmed(typed), cell);
    return Parsed<Board>{*std::move(board), bare};
  }
  if (has_centres) {
    if (!is_loose) return unknown_board(bare, cell);
    return parse_centres(bare, cell);
  }
  const bool is_size = has_digits && !has_rows && bare.find_first_of(".#") != 0;
  return is_size ? parse_sized(typed, cell, gluing) : parse_rows(typed, cell, gluing, legend);
}

}  // namespace halftwist::polyform
