#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/base/say.h"
#include "halftwist/math/result.h"
#include "halftwist/polyform/cell.h"

namespace halftwist::polyform {

/// Which symmetries make two polyforms the same: one of the eight kinds of subgroup of the square's
/// symmetries. The names are Alexandre Muñiz's, from "A Polyformist's Toolkit" on Puzzle Zapper.
struct PieceType {
  std::string_view name;
  Words rule;             ///< What may be done to such a piece.
  Words restriction;      ///< The same of one that has just been named, unless it is free.
  SquareSymmetry turn;    ///< With `mirror`, it generates the subgroup.
  SquareSymmetry mirror;  ///< The identity, where there is no mirror.

  /// The name for a reader. The catalogue has it as a choice of the parameter `type`.
  std::string label() const { return translated(name); }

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

inline constexpr PieceType kFree{"free", "A free piece may be turned and flipped."_en, Words{},
                                 kQuarterTurn, kFlipColumns};
inline constexpr PieceType kParallel{
    "parallel", "A parallel piece may be flipped left to right or top to bottom."_en,
    "It is parallel, so it may be flipped left to right or top to bottom."_en, kHalfTurn,
    kFlipColumns};
inline constexpr PieceType kDiagonal{
    "diagonal", "A diagonal piece may be flipped over either diagonal."_en,
    "It is diagonal, so it may be flipped over either diagonal."_en, kHalfTurn,
    kFlipRisingDiagonal};
inline constexpr PieceType kOneSided{
    "one-sided", "A one-sided piece may be turned but not flipped."_en,
    "It is one-sided, so it may be turned but not flipped."_en, kQuarterTurn, kIdentity};
inline constexpr PieceType kOrientedParallel{
    "oriented-parallel", "An oriented-parallel piece may be flipped only left to right."_en,
    "It is oriented-parallel, so it may be flipped only left to right."_en, kIdentity,
    kFlipColumns};
inline constexpr PieceType kOrientedDiagonal{
    "oriented-diagonal",
    "An oriented-diagonal piece may be flipped only over the rising diagonal."_en,
    "It is oriented-diagonal, so it may be flipped only over the rising diagonal."_en, kIdentity,
    kFlipRisingDiagonal};
inline constexpr PieceType kPolarOneSided{
    "polar-one-sided", "A polar-one-sided piece may be given only a half turn."_en,
    "It is polar-one-sided, so it may be given only a half turn."_en, kHalfTurn, kIdentity};
inline constexpr PieceType kFixed{"fixed", "A fixed piece may be neither turned nor flipped."_en,
                                  "It is fixed, so it may be neither turned nor flipped."_en,
                                  kIdentity, kIdentity};

/// Larger groups come first.
inline constexpr std::array kPieceTypes{
    kFree,          kParallel, kDiagonal, kOneSided, kOrientedParallel, kOrientedDiagonal,
    kPolarOneSided, kFixed};

/// The type with that name, in any letter case, if it suits the cell.
Result<PieceType> parse_piece_type(std::string_view typed, Cell cell);

}  // namespace halftwist::polyform
