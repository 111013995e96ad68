#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "halftwist/floor/frame.h"

namespace halftwist::polyform {

/// What a polyform is made of.
enum class Cell : std::uint8_t { Square, Triangle, Hexagon, Octagon, Penny };

inline constexpr std::array kCells{Cell::Square, Cell::Triangle, Cell::Hexagon, Cell::Octagon,
                                   Cell::Penny};

/// As in the `cell` parameter.
std::string_view name_of(Cell cell);

inline constexpr int kMostDirections = 8;

/// How many directions lead from a cell to a neighbour. They are numbered clockwise from straight
/// up. A triangle has sides in every other one of its six.
constexpr int directions(Cell cell) {
  if (cell == Cell::Square) return 4;
  return cell == Cell::Octagon ? 8 : 6;
}

/// A point of the plane, with y running down. The centres of two neighbours are 1 apart.
struct Position {
  double x = 0;
  double y = 0;

  /// The unit step that lies this share of a full turn clockwise from straight up.
  static Position bearing(double turns);

  /// Turned clockwise about the origin by that share of a full turn.
  Position turned(double turns) const;
  double length() const;

  friend constexpr Position operator+(Position a, Position b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Position operator-(Position a, Position b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Position operator*(double k, Position a) { return {k * a.x, k * a.y}; }
};

/// Lengths that differ by less count as equal, so that centres can be typed with two decimals.
inline constexpr double kTolerance = 0.02;

bool coincide(Position a, Position b);

/// The length of a gap along whichever of an octagon's four axes makes it longest. Two octagons
/// overlap if this is under 1.
double octagon_widths(Position gap);

/// A turn or reflection of a cell: a floor's Frame, for any number of directions.
struct Turn {
  int up = 0;  ///< Where direction 0 goes.
  bool mirrored = false;

  friend constexpr bool operator==(Turn, Turn) = default;
};

/// All the turns and reflections of one kind of cell: a dihedral group.
class Dihedral {
 public:
  explicit constexpr Dihedral(Cell cell) : order_(directions(cell)) {}

  /// The turns, clockwise from the identity, then the reflections.
  std::vector<Turn> elements() const;
  constexpr Turn element(int number) const { return {number % order_, number >= order_}; }
  constexpr int number_of(Turn turn) const { return turn.up + (turn.mirrored ? order_ : 0); }

  constexpr int apply(Turn turn, int direction) const {
    return floor_mod(turn.up + (turn.mirrored ? -direction : direction), order_);
  }
  Position apply(Turn turn, Position position) const;

  /// First b, then a.
  constexpr Turn product(Turn a, Turn b) const {
    return {apply(a, b.up), a.mirrored != b.mirrored};
  }
  constexpr Turn inverse(Turn turn) const {
    return turn.mirrored ? turn : Turn{floor_mod(-turn.up, order_)};
  }

 private:
  int order_;
};

/// The matrix of a square's turn.
constexpr SquareSymmetry symmetry_of(Turn turn) {
  return Frame{kSides[turn.up], turn.mirrored}.symmetry();
}

}  // namespace halftwist::polyform
