#pragma once

#include <array>
#include <compare>

namespace halftwist {

/// A point or a displacement on the square grid. Rows run down and columns run right.
struct Vector {
  int row = 0;
  int col = 0;

  friend constexpr auto operator<=>(Vector, Vector) = default;
  friend constexpr Vector operator+(Vector a, Vector b) { return {a.row + b.row, a.col + b.col}; }
  friend constexpr Vector operator-(Vector a, Vector b) { return {a.row - b.row, a.col - b.col}; }
  friend constexpr Vector operator-(Vector a) { return {-a.row, -a.col}; }
  friend constexpr Vector operator*(int k, Vector a) { return {k * a.row, k * a.col}; }
};

/// One of the eight ways to turn or reflect a square, as a matrix on (row, column).
/// The default is the identity, and the order is that of the entries.
struct SquareSymmetry {
  int m00 = 1;
  int m01 = 0;
  int m10 = 0;
  int m11 = 1;

  /// The symmetry that takes one step down to `down`, and one step right to `right`.
  static constexpr SquareSymmetry taking(Vector down, Vector right) {
    return {down.row, right.row, down.col, right.col};
  }

  constexpr Vector operator()(Vector v) const {
    return {m00 * v.row + m01 * v.col, m10 * v.row + m11 * v.col};
  }

  constexpr bool reflects() const { return m00 * m11 - m01 * m10 < 0; }
  constexpr SquareSymmetry inverse() const { return {m00, m10, m01, m11}; }

  /// First b, then a.
  friend constexpr SquareSymmetry operator*(SquareSymmetry a, SquareSymmetry b) {
    return taking(a(b({1, 0})), a(b({0, 1})));
  }
  friend constexpr auto operator<=>(SquareSymmetry, SquareSymmetry) = default;
};

inline constexpr SquareSymmetry kIdentity{1, 0, 0, 1};
inline constexpr SquareSymmetry kQuarterTurn{0, 1, -1, 0};  ///< Clockwise.
inline constexpr SquareSymmetry kHalfTurn{-1, 0, 0, -1};
inline constexpr SquareSymmetry kFlipRows{-1, 0, 0, 1};     ///< The mirror is horizontal.
inline constexpr SquareSymmetry kFlipColumns{1, 0, 0, -1};  ///< The mirror is vertical.
inline constexpr SquareSymmetry kFlipFallingDiagonal{0, 1, 1, 0};
inline constexpr SquareSymmetry kFlipRisingDiagonal{0, -1, -1, 0};

/// The four turns, then the four reflections.
inline constexpr std::array<SquareSymmetry, 8> kSquareSymmetries{
    kIdentity,    kQuarterTurn,        kHalfTurn, kQuarterTurn.inverse(),
    kFlipColumns, kFlipRisingDiagonal, kFlipRows, kFlipFallingDiagonal};

/// A symmetry of the whole grid: v ↦ turn(v) + shift.
struct Motion {
  SquareSymmetry turn;
  Vector shift;

  constexpr Vector operator()(Vector v) const { return turn(v) + shift; }
  constexpr Motion inverse() const { return {turn.inverse(), -turn.inverse()(shift)}; }

  /// First b, then a.
  friend constexpr Motion operator*(Motion a, Motion b) { return {a.turn * b.turn, a(b.shift)}; }
  friend constexpr auto operator<=>(Motion, Motion) = default;
};

}  // namespace halftwist
