#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/floor/reading/legend.h"
#include "halftwist/math/result.h"
#include "halftwist/polyform/puzzle.h"

// Boards and pieces as text. docs/polyforms.md has the notation in full.
namespace halftwist::polyform {

inline constexpr int kMostCells = 512;   ///< Open cells of a board.
inline constexpr int kMostSlots = 1024;  ///< The same with holes and furniture.
inline constexpr int kLargestPiece = 32;
inline constexpr int kMostPieces = 128;
inline constexpr int kMostSetsApart = 4;

/// Something read from text, with the one spelling that reads back the same.
template <class Value>
struct Parsed {
  Value value;
  std::string spelling;
};

/// A size (`6x10`), a room (`..#/...`), `star`, `octagon`, `frames`, `rosette`, or the centres of
/// octagons or pennies (`6*(1,0)(2,0)`). Only a size or a room of squares can be glued.
Result<Parsed<Board>> parse_board(std::string_view typed, Cell cell, const Gluing& gluing = kFlat,
                                  const reading::Legend& legend = {});

/// Sets of pieces, such as `free:3+4 one-sided:##./.##*2 L`, or drawings and lists of them.
Result<Parsed<std::vector<Piece>>> parse_pieces(std::string_view typed, Cell cell);

/// The piece whose cells are drawn as `#` in rows split by `/`.
Result<Shape> parse_shape(std::string_view rows, Cell cell);

/// Checks that the parts go together.
Result<Puzzle> make_puzzle(Board board, std::vector<Piece> pieces, Apart apart = Apart::None);

}  // namespace halftwist::polyform
