#include "halftwist/figures/polyform/tiling/sketch.h"

#include <algorithm>
#include <numbers>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/polyform/tiling/params.h"
#include "halftwist/floor/notation.h"
#include "halftwist/polyform/notation.h"

namespace halftwist::polyform {
namespace {

std::string size_text(Size size) {
  return text(size.rows, 'x', size.cols);
}

Result<std::vector<Field>> parse_fields(std::string_view typed, Size grid) {
  const std::vector<std::string_view> numbers = split(typed, ",;()");
  const Error malformed{say("Found {typed}, but expected row,column pairs from 0,0 to {last}.",
                            in_quotes(typed), text(grid.rows - 1, ',', grid.cols - 1))};
  if (numbers.empty() || numbers.size() % 2 != 0) return malformed;
  std::vector<Field> fields;
  for (std::size_t i = 0; i < numbers.size(); i += 2) {
    const auto row = parse_whole(numbers[i]);
    const auto col = parse_whole(numbers[i + 1]);
    if (!row || !col || *row >= grid.rows || *col >= grid.cols) return malformed;
    fields.push_back({static_cast<int>(*row), static_cast<int>(*col)});
  }
  return fields;
}

Result<Sketch> sketch_to_edit(const Params& params) {
  if (const std::optional<Sketch> sketch = Sketch::of(params)) return *sketch;
  return Error{
      say("Found the board {board}, but only a grid of squares, triangles or hexagons can be "
          "painted or resized.",
          in_quotes(params.text(kBoard)))};
}

Edit moving_to(const std::string& board, const Params& params) {
  if (board == params.text(kBoard)) return {};
  // Naming the pieces keeps them from giving way to a board that is too large for them.
  return {{{kBoard, board}, {kPieces, params.text(kPieces)}}};
}

Result<Edit> paint(std::string_view typed, const Params& params, bool cells) {
  const Result<Sketch> sketch = sketch_to_edit(params);
  if (!sketch) return sketch.error();
  const Result<std::vector<Field>> fields = parse_fields(typed, sketch->grid());
  if (!fields) return fields.error();
  return moving_to(sketch->painted(*fields, cells), params);
}

}  // namespace

std::optional<Sketch> Sketch::of(const Params& params) {
  if (!is_editable(params)) return std::nullopt;
  const std::string& board = params.text(kBoard);
  if (board[0] == '.' || board[0] == '#') {
    const std::vector<std::string_view> rows = split(board, "/");
    Sketch sketch;
    sketch.cell_ = params[kCell];
    sketch.grid_ = {static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
    for (const std::string_view row : rows) sketch.marks_ += row;
    return sketch;
  }
  const Result<Size> size = parse_size(board, Room::kLongestSide);
  if (!size) return std::nullopt;
  Sketch sketch = of_size(params[kCell], *size);
  if (sketch.grid_.area() > kMostSlots) return std::nullopt;
  return sketch;
}

Sketch Sketch::of_size(Cell cell, Size size) {
  const bool leans = cell == Cell::Triangle;
  const int length = leans ? 2 * size.cols : size.cols;
  Sketch sketch;
  sketch.cell_ = cell;
  sketch.typed_size_ = size;
  // It is even, so that every triangle points the same way once the board is spelt in rows.
  sketch.overhang_ = leans ? size.rows / 2 * 2 : 0;
  sketch.grid_ = {size.rows, sketch.overhang_ + length};
  sketch.marks_.assign(sketch.grid_.area(), '#');
  for (int row = 0; row < size.rows; ++row) {
    const int first = sketch.grid_.index({row, leans ? sketch.overhang_ - row : 0});
    sketch.marks_.replace(first, length, length, '.');
  }
  return sketch;
}

Board Sketch::slots() const {
  Board board{cell_};
  for (int index = 0; index < grid_.area(); ++index) {
    const auto [row, col] = grid_.field(index);
    board.slots.push_back(Board::of(cell_, {site_at(cell_, {row, col - overhang_})}).slots[0]);
  }
  return board;
}

Position Sketch::pitch() const {
  constexpr double kSlant = std::numbers::sqrt3 / 2;
  if (cell_ == Cell::Triangle) return {typed_size_ ? 2 * kSlant : kSlant, 1.5};
  return {cell_ == Cell::Hexagon ? kSlant : 1, 1};
}

std::string Sketch::painted(const std::vector<Field>& fields, bool cells) const {
  Sketch next = *this;
  for (const Field field : fields) next.marks_[grid_.index(field)] = cells ? '.' : '#';
  return typed_size_ && next.marks_ == marks_ ? size_text(*typed_size_) : next.spelling();
}

std::string Sketch::resized(Size size) const {
  if (typed_size_) return size_text(size);
  Sketch next;
  next.cell_ = cell_;
  next.grid_ = size;
  for (int index = 0; index < size.area(); ++index) {
    const Field field = size.field(index);
    next.marks_ += grid_.contains(field) ? marks_[grid_.index(field)] : '.';
  }
  return next.spelling();
}

std::string Sketch::spelling() const {
  if (cell_ != Cell::Triangle && std::ranges::count(marks_, '#') == 0) return size_text(grid_);
  std::string rows;
  for (int row = 0; row < grid_.rows; ++row) {
    rows += text(row > 0 ? "/" : "", marks_.substr(grid_.index({row, 0}), grid_.cols));
  }
  return rows;
}

Result<Edit> make_holes(const Request& request, const TilingState& state) {
  return paint(request.rest, state.params, false);
}

Result<Edit> make_cells(const Request& request, const TilingState& state) {
  return paint(request.rest, state.params, true);
}

Result<Edit> resize_board(const Request& request, const TilingState& state) {
  const Result<Sketch> sketch = sketch_to_edit(state.params);
  if (!sketch) return sketch.error();
  const Result<Size> size = parse_size(request.rest, Room::kLongestSide);
  if (!size) return size.error();
  if (!state.params[kSurface].needs_square() || size->rows == size->cols) {
    return moving_to(sketch->resized(*size), state.params);
  }
  // The side that has changed the more leads.
  const int was = sketch->grid().rows;
  const int side =
      std::abs(size->rows - was) > std::abs(size->cols - was) ? size->rows : size->cols;
  Edit edit = moving_to(sketch->resized({side, side}), state.params);
  edit.notice = "Neighbouring edges are glued, so the board stays square."_en.english;
  return edit;
}

}  // namespace halftwist::polyform
