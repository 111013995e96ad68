#pragma once

#include <array>
#include <optional>
#include <vector>

#include "halftwist/floor/floor.h"
#include "halftwist/polyform/shape.h"

namespace halftwist::polyform {

inline constexpr int kNone = -1;

/// What lies through one side of a cell.
struct Link {
  int to = kNone;
  Turn carry;         ///< Takes this cell's directions to the neighbour's.
  bool seam = false;  ///< The two are joined by glue, and may be drawn far apart.
};

/// One cell of a board.
struct Slot {
  Position centre;
  /// Side d runs clockwise from corner d to the next. The sides that a triangle lacks have no
  /// length, and a penny's corners mean nothing.
  std::array<Position, kMostDirections> corners;
  /// By direction. A penny lists its contacts here in no order.
  std::array<Link, kMostDirections> links;
  bool open = true;  ///< Not a hole or furniture.
};

/// Where one cell of a piece lies, and which way round.
struct Seat {
  int slot = kNone;
  Turn turn;

  friend constexpr bool operator==(Seat, Seat) = default;
};

/// Cells glued side to side, as a floor's fields are. A piece is a small board too.
struct Board {
  Cell cell = Cell::Square;
  std::vector<Slot> slots;
  Gluing gluing = kFlat;
  bool bent = false;  ///< Too many or too few cells meet at some point, so a lap of it turns.

  /// Slots are numbered row by row, furniture too.
  static Board of(const Floor& floor);
  /// Cells in the plane, in this order, glued wherever they meet. Time O(cells²).
  static Board of(Cell cell, const std::vector<Site>& sites);
  /// The same from the centres of octagons or pennies, which must not overlap.
  static Board loose(Cell cell, const std::vector<Position>& centres);
  /// Rhombi of side × side squares, or triangles of side × side triangles, squeezed round a point.
  static Board fan(Cell cell, int wedges, int side);

  int size() const { return static_cast<int>(slots.size()); }
  int area() const;  ///< How many slots are open.

  /// Whether a piece can come back from a journey mirrored, or turned round a bent board's centre.
  bool reorients() const { return bent || gluing.one_sided(); }

  bool has_side(int slot, int direction) const;
  bool adjacent(int a, int b) const;

  /// The mean of the open cells' centres.
  Position middle() const;

  /// The slots that can be reached from one through those that are `passable`, nearest first.
  std::vector<int> part_with(int slot, std::vector<bool> passable) const;

  /// For each slot, the slots that share a side with it or, with `corners`, any point.
  std::vector<std::vector<int>> touching(bool corners) const;
};

/// Lays cell `from` of a connected piece on a seat, and unrolls the rest from there, side by side.
/// Returns each cell's seat, or nothing if the piece leaves the board, covers a slot twice, or
/// tears. Holes must fall on holes. Not for pennies. Time O(piece²).
std::optional<std::vector<Seat>> unroll(const Board& piece, int from, const Board& board,
                                        Seat seat);

/// A symmetry of a board.
struct BoardSymmetry {
  std::vector<int> image;   ///< Of each open slot.
  Turn turn;                ///< What it does to a piece, on a board that does not reorient.
  std::vector<Turn> turns;  ///< What it does to each slot's directions, on a glued board.
};

/// The board's symmetries, identity first: those of its picture if it is flat, and those of the
/// surface if it is glued. Large glued boards, which have thousands, get only the identity.
std::vector<BoardSymmetry> symmetries_of(const Board& board);

}  // namespace halftwist::polyform
