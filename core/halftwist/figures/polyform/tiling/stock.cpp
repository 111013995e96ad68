#include "halftwist/figures/polyform/tiling/stock.h"

#include <algorithm>
#include <span>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/polyform/tiling/params.h"
#include "halftwist/polyform/notation.h"

namespace halftwist::polyform {
namespace {

/// Undoes site_at.
Field field_at(Cell cell, const Site& site) {
  const int col = site[1];
  if (cell == Cell::Square) return {-site[0], col};
  if (cell == Cell::Triangle) return {floor_div(5 - col - 2 * site[0], 3), col};
  return {-site[0] - floor_div(col + 1, 2), col};
}

/// How many pieces at the front are all those of one size, with as many copies of each, or 0.
int whole_size_at_front(std::span<const Piece> pieces) {
  const Piece& first = pieces.front();
  if (first.size() > largest_in_palette(first.body.cell)) return 0;
  const std::vector<Shape> shapes = catalogue(first.body.cell, first.type, first.size());
  if (shapes.size() == 1 || shapes.size() > pieces.size()) return 0;
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    const Piece& piece = pieces[i];
    if (piece.shape != shapes[i] || piece.set != first.set || piece.copies != first.copies) {
      return 0;
    }
  }
  return static_cast<int>(shapes.size());
}

/// The value of `pieces` that gives these, in this order.
std::string spelling_of(std::span<const Piece> pieces) {
  std::string spelling;
  for (std::size_t i = 0; i < pieces.size();) {
    const Piece& piece = pieces[i];
    const bool opens_set = i == 0 || piece.set != pieces[i - 1].set;
    const bool opens_size = opens_set || piece.size() != pieces[i - 1].size();
    const int whole = opens_size ? whole_size_at_front(pieces.subspan(i)) : 0;
    spelling += opens_set ? text(i > 0 ? " " : "", piece.type.name, ':') : "+";
    spelling += whole > 0 ? text(piece.size()) : rows_of(*piece.shape);
    if (piece.copies > 1) spelling += text('*', piece.copies);
    i += std::max(whole, 1);
  }
  return spelling;
}

/// A new piece joins the last set of its type, or else begins a set.
void add(std::vector<Piece>& pieces, Piece piece) {
  if (const int twin = twin_among(pieces, piece); twin != kNone) {
    pieces[twin].copies += piece.copies;
    return;
  }
  const auto kin = std::ranges::find(pieces.rbegin(), pieces.rend(), piece.type, &Piece::type);
  const bool has_kin = kin != pieces.rend();
  piece.set = has_kin ? kin->set : pieces.back().set + 1;
  pieces.insert(has_kin ? kin.base() : pieces.end(), std::move(piece));
}

constexpr Words kNotEditable =
    "Only pieces of squares, triangles or hexagons can be picked, and not the bars."_en;

Result<Edit> change_copies(std::string_view typed, const TilingState& state, int change) {
  if (!is_editable(state.params)) return Error{say(kNotEditable)};
  std::vector<Piece> pieces = state.puzzle().pieces;
  const std::uint64_t number = parse_whole(typed).value_or(0);
  if (number < 1 || number > pieces.size()) {
    return Error{say("Found {typed}, but expected a piece from 1 to {most}.", in_quotes(typed),
                     pieces.size())};
  }
  const auto piece = pieces.begin() + static_cast<int>(number) - 1;
  piece->copies += change;
  if (piece->copies == 0) pieces.erase(piece);
  if (pieces.empty())
    return Error{say("That is the only piece. Add another before taking it away.")};
  return Edit{{{kPieces, spelling_of(pieces)}}};
}

}  // namespace

int largest_in_palette(Cell cell) {
  if (cell == Cell::Triangle) return 7;
  return cell == Cell::Square ? 6 : 5;
}

std::string rows_of(const Shape& shape) {
  std::vector<Field> fields;
  fields.reserve(shape.size());
  for (const Site& site : shape.sites()) fields.push_back(field_at(shape.cell(), site));
  Field least = fields.front();
  Field most = least;
  for (const auto [row, col] : fields) {
    least = {std::min(least.row, row), std::min(least.col, col)};
    most = {std::max(most.row, row), std::max(most.col, col)};
  }
  // The first triangle of the rows must point up, and the first hexagon must not be dropped.
  if (shape.cell() == Cell::Triangle) least.col -= floor_mod(least.row + least.col, 2);
  if (shape.cell() == Cell::Hexagon) least.col -= floor_mod(least.col, 2);

  std::string rows;
  for (int row = least.row; row <= most.row; ++row) {
    if (row > least.row) rows += '/';
    for (int col = least.col; col <= most.col; ++col) {
      rows += std::ranges::count(fields, Field{row, col}) > 0 ? '#' : '.';
    }
  }
  return rows;
}

int twin_among(const std::vector<Piece>& pieces, const Piece& piece) {
  const std::vector<Shape> looks = action_of(piece.type, piece.body.cell).orbit(*piece.shape);
  for (int number = 0; number < pieces.size(); ++number) {
    const Piece& other = pieces[number];
    if (other.type == piece.type && std::ranges::count(looks, *other.shape) > 0) return number;
  }
  return kNone;
}

Result<Edit> add_pieces(const Request& request, const TilingState& state) {
  if (!is_editable(state.params)) return Error{say(kNotEditable)};
  const Result<Parsed<std::vector<Piece>>> added = parse_pieces(request.rest, state.params[kCell]);
  if (!added) return added.error();
  std::vector<Piece> pieces = state.puzzle().pieces;
  for (const Piece& piece : added->value) add(pieces, piece);
  return Edit{{{kPieces, spelling_of(pieces)}}};
}

Result<Edit> add_copy(const Request& request, const TilingState& state) {
  return change_copies(request.rest, state, 1);
}

Result<Edit> remove_copy(const Request& request, const TilingState& state) {
  return change_copies(request.rest, state, -1);
}

}  // namespace halftwist::polyform
