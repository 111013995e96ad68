#pragma once

#include <vector>

#include "halftwist/polyform/board.h"

namespace halftwist::polyform {

/// One free polyform, which a smaller group splits into several pieces.
class Family {
 public:
  /// A set of turns, as bits in the order of Dihedral::elements(). A fixed polyform is known by the
  /// turns that take the body to it, so the group can act on it without any geometry.
  using Turns = unsigned;

  /// One piece of some type.
  struct Member {
    Turn turn;  ///< The first of `turns`.
    Turns turns = 0;
  };

  /// Every free polyform, by size from 1 to `largest`, which is at most largest_listed(cell).
  using BySize = std::vector<std::vector<Family>>;
  static Pausable<BySize> all(Cell cell, int largest);

  Cell cell() const { return cell_; }
  /// Time O(size²).
  Board body() const;

  /// The pieces that the family falls into under a type that suits its cell.
  std::vector<Member> members(const PieceType& type) const;
  /// Which of those holds the body as one turn leaves it.
  int member_with(const std::vector<Member>& members, Turn turn) const;

  /// How many of its fixed polyforms a turn leaves unchanged.
  int unchanged_by(Turn turn) const;

 private:
  Family(const Shape& shape, std::vector<Turns> looks);
  explicit Family(std::vector<Position> pennies);

  Cell cell_ = Cell::Square;
  std::vector<Site> sites_;
  std::vector<Position> pennies_;
  std::vector<Turns> looks_;  ///< Its fixed polyforms.
};

/// Burnside's sum over some families, with a term for each of the type's turns.
BurnsideSum burnside_sum(const std::vector<Family>& families, const PieceType& type);

}  // namespace halftwist::polyform
