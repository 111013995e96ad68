#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/polyform/half_ominoes.h"
#include "halftwist/polyform/notation.h"
#include "halftwist/polyform/pennies.h"
#include "halftwist/polyform/reading/drawing.h"
#include "halftwist/polyform/reading/letters.h"
#include "halftwist/polyform/reading/one_line.h"

namespace halftwist::polyform {
namespace {

/// The largest sizes whose free polyforms number at most kMostPieces.
constexpr std::array kLargestInSet{7, 8, 6, 5, 5};

Piece piece_of(const Shape& shape, const PieceType& type) {
  return {Board::of(shape.cell(), shape.sites()), shape, type};
}

Result<std::vector<Piece>> all_of_size(std::string_view typed, Cell cell, const PieceType& type) {
  const std::uint64_t size = parse_whole(typed).value_or(0);
  const int largest = kLargestInSet[static_cast<int>(cell)];
  if (size < 1 || size > largest) {
    return Error{
        say("Found {typed}, but expected a size from 1 to {most}, as in free:4, or a piece drawn "
            "in # and ., as in free:###/.#.",
            in_quotes(typed), largest)};
  }
  std::vector<Piece> pieces;
  if (cell == Cell::Penny) {
    for (const Pennies& pennies : polypennies(static_cast<int>(size))) {
      pieces.push_back({Board::loose(cell, pennies)});
    }
  } else {
    for (const Shape& shape : catalogue(cell, type, static_cast<int>(size))) {
      pieces.push_back(piece_of(shape, type));
    }
  }
  return pieces;
}

using Pieces = Parsed<std::vector<Piece>>;

Result<Pieces> parse_letters(std::string_view typed, const PieceType& type) {
  const Result<std::vector<NamedPiece>> named = pieces_named(typed);
  if (!named) return named.error();
  Pieces pieces;
  for (const NamedPiece& piece : *named) {
    pieces.value.push_back(piece_of(*parse_shape(piece.rows, Cell::Square), type));
    pieces.spelling += piece.name;
  }
  return pieces;
}

Result<Pieces> parse_drawn(std::string_view typed, Cell cell, const PieceType& type) {
  if (cell == Cell::Penny) {
    return Error{say(
        "Found {typed}, but pennies slide about, so they come only in whole sizes, such as free:4.",
        in_quotes(typed))};
  }
  const Result<Shape> shape = parse_shape(typed, cell);
  if (!shape) return shape.error();
  // No piece needs more room than this, so the rest is padding.
  const bool padded = typed.size() > std::size_t{kLargestPiece} * kLargestPiece;
  return Pieces{{piece_of(*shape, type)},
                padded ? rows_of(fields_drawn(typed), cell) : std::string(typed)};
}

Result<Pieces> parse_item(std::string_view typed, Cell cell, const PieceType& type) {
  if (typed.starts_with('#') || typed.starts_with('.')) return parse_drawn(typed, cell, type);
  if (cell == Cell::Square && !typed.empty() && typed[0] >= 'a' && typed[0] <= 'z') {
    return parse_letters(typed, type);
  }
  Result<std::vector<Piece>> pieces = all_of_size(typed, cell, type);
  if (!pieces) return pieces.error();
  return Pieces{*std::move(pieces), std::string(typed)};
}

/// `looks` are the shapes that the first piece can be turned into.
bool alike(const Piece& a, const std::vector<Shape>& looks, const Piece& b) {
  if (a.set != b.set || a.size() != b.size()) return false;
  if (!b.shape) {
    return std::ranges::equal(a.body.slots, b.body.slots, coincide, &Slot::centre, &Slot::centre);
  }
  return std::ranges::count(looks, *b.shape) > 0;
}

/// Reads sets one after another.
class PieceReader {
 public:
  explicit PieceReader(Cell cell) : cell_(cell) {}

  /// `type:item+item*copies`, where the type is free unless it is given.
  std::optional<Error> read_set(std::string_view typed) {
    const std::size_t colon = typed.find(':');
    const Result<PieceType> type =
        colon == typed.npos ? kFree : parse_piece_type(typed.substr(0, colon), cell_);
    if (!type) return type.error();
    std::vector<std::string_view> items = split(typed.substr(colon + 1), "+");
    if (items.empty()) items.emplace_back();

    read_.spelling += text(set_ > 0 ? " " : "", type->name, ':');
    for (const std::string_view item : items) {
      if (auto error = read_item(item, *type)) return error;
      read_.spelling += '+';
    }
    read_.spelling.pop_back();
    ++set_;
    return std::nullopt;
  }

  const Pieces& read() const { return read_; }

 private:
  std::optional<Error> read_item(std::string_view typed, const PieceType& type) {
    const std::size_t star = typed.find('*');
    const std::uint64_t copies =
        star == typed.npos ? 1 : parse_whole(typed.substr(star + 1)).value_or(0);
    if (copies < 1 || copies > kMostPieces) {
      return Error{say("Found {typed}, but * is followed by a number of copies from 1 to {most}.",
                       in_quotes(typed), kMostPieces)};
    }
    Result<Pieces> pieces = parse_item(typed.substr(0, star), cell_, type);
    if (!pieces) return pieces.error();
    count_ += static_cast<int>(copies * pieces->value.size());
    if (count_ > kMostPieces) {
      return Error{say("Found {count:# piece|# pieces} or more, but the limit is {limit}.", count_,
                       kMostPieces)};
    }

    read_.spelling += text(pieces->spelling, star == typed.npos ? "" : typed.substr(star));
    for (Piece& piece : pieces->value) {
      piece.set = set_;
      piece.copies = static_cast<int>(copies);
      const std::vector<Shape> looks =
          piece.shape ? action_of(type, cell_).orbit(*piece.shape) : std::vector<Shape>();
      const auto twin = std::ranges::find_if(
          read_.value, [&](const Piece& other) { return alike(piece, looks, other); });
      if (twin == read_.value.end()) {
        read_.value.push_back(std::move(piece));
      } else {
        twin->copies += piece.copies;
      }
    }
    return std::nullopt;
  }

  Cell cell_;
  int set_ = 0;
  int count_ = 0;
  Pieces read_;
};

/// Whether every turn that a seam gives to a piece is one that its type allows anyway.
bool survives_seams(const PieceType& type, const Gluing& gluing) {
  return std::ranges::all_of(gluing.seams, [&](const Seam& seam) {
    const Crossing crossing{.exit = seam.from.side, .entry = seam.to.side, .flips = seam.flips};
    return type.contains(crossing.carry({}).symmetry());
  });
}

}  // namespace

Result<Shape> parse_shape(std::string_view rows, Cell cell) {
  const auto size = std::ranges::count(rows, '#');
  if (size == 0 || size > kLargestPiece) {
    return Error{say(
        "Found {cells:# cell|# cells} in {typed}, but a piece has from 1 to {most}, drawn as #.",
        size, in_quotes(rows), kLargestPiece)};
  }
  if (rows.find_first_not_of("#./") != rows.npos) {
    return Error{
        say("Found {typed}, but a piece has only # for a cell, . for a gap and / between rows.",
            in_quotes(rows))};
  }
  std::vector<Site> sites;
  for (const Field field : fields_drawn(rows)) sites.push_back(site_at(cell, field));
  if (Board::of(cell, sites).part_with(0, std::vector(sites.size(), true)).size() < sites.size()) {
    return Error{
        say("Found that {typed} falls apart, but the cells of a piece must be joined side to side.",
            in_quotes(rows))};
  }
  return Shape(cell, sites);
}

Result<Parsed<std::vector<Piece>>> parse_pieces(std::string_view typed, Cell cell) {
  const Result<std::string> sets = on_one_line(typed, cell);
  if (!sets) return sets.error();
  if (sets->empty())
    return Error{say("Found no pieces, but expected some, such as free:5 or L I P.")};
  if (*sets == kBars && cell == Cell::Square) return Pieces{marked_bars(), *sets};

  PieceReader reader(cell);
  for (const std::string_view set : split(*sets)) {
    if (auto error = reader.read_set(set)) return *error;
  }
  return reader.read();
}

Result<Puzzle> make_puzzle(Board board, std::vector<Piece> pieces, Apart apart) {
  for (const Piece& piece : pieces) {
    if (piece.type == kFree || !board.reorients()) continue;
    const Words why =
        board.bent
            ? "Found pieces of type {type}, but a piece can come back turned from a lap of this "
              "board’s centre, so only free pieces make sense there."_en
            : "Found pieces of type {type}, but a piece can come back mirrored on this surface, "
              "so only free pieces make sense there."_en;
    return Error{.message = say(why, piece.type.name), .param = "pieces"};
  }
  for (const Piece& piece : pieces) {
    if (survives_seams(piece.type, board.gluing)) continue;
    return Error{
        .message = say("Found pieces of type {type}, but a seam of {surface} turns a piece in a "
                       "way that this type does not allow. Use free or one-sided pieces.",
                       piece.type.name, board.gluing.name),
        .param = "pieces"};
  }
  Puzzle puzzle{std::move(board), std::move(pieces), apart};
  if (apart != Apart::None && puzzle.set_count() > kMostSetsApart) {
    return Error{.message = say("Found {sets:# set|# sets}, but at most {most} can be kept apart. "
                                "Join pieces into one set with +.",
                                puzzle.set_count(), kMostSetsApart),
                 .param = "apart"};
  }
  return puzzle;
}

}  // namespace halftwist::polyform
