#pragma once

#include <array>
#include <cstdint>

#include "halftwist/math/group_action.h"
#include "halftwist/polyform/piece_type.h"

// Counting polyominoes of every type without listing them.
namespace halftwist::polyform {

inline constexpr int kLargestCounted = 16;

/// How many fixed polyominoes of each size each kind of symmetry leaves unchanged. That is all
/// that Burnside's lemma needs, for any type.
struct Census {
  enum Row : std::uint8_t {
    All,
    QuarterTurn,
    HalfTurn,
    AxisMirror,
    DiagonalMirror,
    BrokenHalfTurn,    ///< Those of HalfTurn, of odd size, with a gap in the central column.
    BrokenAxisMirror,  ///< Likewise for the vertical mirror.
    Rows
  };

  std::array<std::array<std::int64_t, kLargestCounted + 1>, Rows> counts{};

  std::int64_t unchanged_by(SquareSymmetry symmetry, int size) const;

  /// A term for each of the type's turns, in their order.
  BurnsideSum sum(const PieceType& type, int size) const;

  Census& operator+=(const Census& part);
};

/// The census of all sizes up to `size` is the sum of this many parts, taken in any order.
int census_parts(int size);

/// One part, which takes a few milliseconds at most. For sizes from 1 to kLargestCounted.
Census census_part(int size, int part);

}  // namespace halftwist::polyform
