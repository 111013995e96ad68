#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "halftwist/math/result.h"
#include "halftwist/polyform/cell.h"

namespace halftwist::polyform {

/// Which symmetries make two polyforms the same: one of the eight kinds of subgroup of the square's
/// symmetries. The names are Alexandre Muñiz's, from "A Polyformist's Toolkit" on Puzzle Zapper.
struct PieceType {
  std::string_view name;
  std::string_view moves;  ///< What may be done to such a piece, to follow "may be".
  SquareSymmetry turn;     ///< With `mirror`, it generates the subgroup.
  SquareSymmetry mirror;   ///< The identity, where there is no mirror.

  bool contains(SquareSymmetry symmetry) const;
  /// Whether this type allows all that the other does.
  bool contains(const PieceType& other) const {
    return contains(other.turn) && contains(other.mirror);
  }

  /// Other cells than squares are free, one-sided or fixed. Pennies slide, so they are only free.
  bool suits(Cell cell) const;

  /// The subgroup, identity first, for a cell that the type suits.
  std::vector<Turn> turns(Cell cell) const;

  friend bool operator==(const PieceType& a, const PieceType& b) { return a.name == b.name; }
};

inline constexpr PieceType kFree{"free", "turned and flipped", kQuarterTurn, kFlipColumns};
inline constexpr PieceType kParallel{"parallel", "flipped left to right or top to bottom",
                                     kHalfTurn, kFlipColumns};
inline constexpr PieceType kDiagonal{"diagonal", "flipped over either diagonal", kHalfTurn,
                                     kFlipRisingDiagonal};
inline constexpr PieceType kOneSided{"one-sided", "turned but not flipped", kQuarterTurn,
                                     kIdentity};
inline constexpr PieceType kOrientedParallel{"oriented-parallel", "flipped only left to right",
                                             kIdentity, kFlipColumns};
inline constexpr PieceType kOrientedDiagonal{
    "oriented-diagonal", "flipped only over the rising diagonal", kIdentity, kFlipRisingDiagonal};
inline constexpr PieceType kPolarOneSided{"polar-one-sided", "given only a half turn", kHalfTurn,
                                          kIdentity};
inline constexpr PieceType kFixed{"fixed", "neither turned nor flipped", kIdentity, kIdentity};

/// Larger groups come first.
inline constexpr std::array kPieceTypes{
    kFree,          kParallel, kDiagonal, kOneSided, kOrientedParallel, kOrientedDiagonal,
    kPolarOneSided, kFixed};

/// The type with that name, in any letter case, if it suits the cell.
Result<PieceType> parse_piece_type(std::string_view typed, Cell cell);

}  // namespace halftwist::polyform
