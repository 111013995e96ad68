#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "halftwist/base/pausable.h"
#include "halftwist/polyform/board.h"

namespace halftwist::polyform {

struct Piece {
  Board body;                  ///< As it lies before any turn.
  std::optional<Shape> shape;  ///< Nothing for pennies, whose shape can change.
  PieceType type = kFree;
  int set = 0;
  int copies = 1;          ///< Copies cannot be told apart, so swapping two makes no new tiling.
  std::vector<int> marks;  ///< The cells of the body that carry a mark.

  int size() const { return body.size(); }
};

/// Which pieces may not touch.
enum class Apart : std::uint8_t {
  None,
  Edge,    ///< Two of one set, along an edge.
  Corner,  ///< Two of one set, even at a corner.
  Sets     ///< Two of different sets, along an edge.
};

/// What a solution must use up.
enum class Goal : std::uint8_t {
  Fill,   ///< Every cell and every piece.
  Pack,   ///< Every piece. Cells may stay bare.
  Choose  ///< Every cell. Pieces may be left over.
};

/// One piece lying on the board.
struct Placement {
  int piece = kNone;
  std::vector<Seat> seats;  ///< One for each cell of the piece's body.

  friend bool operator==(const Placement&, const Placement&) = default;
};

using Tiling = std::vector<Placement>;

struct Puzzle {
  Board board;
  std::vector<Piece> pieces;
  Apart apart = Apart::None;
  Goal goal = Goal::Fill;

  int piece_count() const;  ///< With all their copies.
  bool all_free() const;
  int set_count() const { return pieces.back().set + 1; }

  /// Whether pieces of these two sets must keep their distance.
  bool keeps_apart(int set, int other) const {
    return apart != Apart::None && (set == other) != (apart == Apart::Sets);
  }
};

inline constexpr int kMostPlacements = 50'000;

/// Every way for each piece to lie on the empty board that its type allows, piece by piece. Ways
/// with the same footprint count once. Refuses to list more than kMostPlacements.
Pausable<Result<std::vector<Placement>>> placements_of(const Puzzle& puzzle);

/// The pieces on the board so far.
class Layout {
 public:
  /// An empty board. The puzzle must outlive it.
  explicit Layout(const Puzzle& puzzle);

  /// Why a placement cannot be added.
  enum class Clash : std::uint8_t { None, UsedUp, Overlaps, Touches };
  Clash clash(const Placement& placement) const;

  void add(const Placement& placement);

  const Puzzle& puzzle() const { return *puzzle_; }
  const Tiling& placed() const { return placed_; }
  /// Which of placed() covers a slot, or kNone.
  int owner(int slot) const { return owner_[slot]; }
  bool vacant(int slot) const { return puzzle_->board.slots[slot].open && owner_[slot] == kNone; }
  int copies_left(int piece) const { return copies_left_[piece]; }
  int vacant_area() const;
  int area_in_hand() const;  ///< Of the pieces that are still to be laid.
  /// Whether those two areas allow the puzzle's goal.
  bool areas_agree() const;
  bool solved() const;  ///< Under the puzzle's goal.
  /// The slots that are too near this one under the puzzle's rule.
  const std::vector<int>& too_near(int slot) const { return too_near_[slot]; }

 private:
  const Puzzle* puzzle_;
  Tiling placed_;
  std::vector<int> owner_;
  std::vector<int> copies_left_;
  std::vector<std::vector<int>> too_near_;
};

/// The numbers of the placements that could be added to a layout.
std::vector<int> usable_placements(const Layout& layout, std::span<const Placement> placements);

/// The slots that a placement covers, in increasing order.
std::vector<int> slots_of(const Placement& placement);
/// Likewise for those under the piece's marks.
std::vector<int> marked_slots(const Puzzle& puzzle, const Placement& placement);

/// Whether a piece runs on through one side of a slot that it covers. On a glued board it can also
/// lie against itself there without being joined.
bool joined(const Puzzle& puzzle, const Placement& placement, int slot, int direction);

/// What a cell of a piece leaves on a seat, as a number: the slot, any mark and, on a glued board,
/// the sides through which the piece runs on.
int print_of(const Puzzle& puzzle, int piece, int cell, Seat seat);
/// The prints of all its cells, in increasing order. Two placements with one footprint are the same
/// shape on the unrolled board.
std::vector<int> footprint_of(const Puzzle& puzzle, const Placement& placement);

}  // namespace halftwist::polyform
