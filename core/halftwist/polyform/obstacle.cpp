#include "halftwist/polyform/obstacle.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/polyform/sorted.h"

namespace halftwist::polyform {
namespace {

using Kind = Obstacle::Kind;
using Shading = std::vector<bool>;

/// Which totals up to `most` can be made by taking, for each copy in hand, one of its piece's
/// `amounts`.
std::vector<bool> totals(const Layout& layout, const std::vector<std::vector<int>>& amounts,
                         int most) {
  std::vector<bool> possible(most + 1);
  possible[0] = true;
  for (int piece = 0; piece < amounts.size(); ++piece) {
    for (int copy = 0; copy < layout.copies_left(piece); ++copy) {
      for (int total = most; total >= 0; --total) {
        possible[total] = std::ranges::any_of(amounts[piece], [&](int amount) {
          return amount <= total && possible[total - amount];
        });
      }
    }
  }
  return possible;
}

/// Shades every other cell, as nearly as the board allows.
Shading chequered(const Board& board) {
  Shading shaded(board.size());
  Shading unseen(board.size(), true);
  for (int first = 0; first < board.size(); ++first) {
    if (!unseen[first]) continue;
    for (const int slot : board.part_with(first, unseen)) {
      for (const Link& link : board.slots[slot].links) {
        if (link.to != kNone && !unseen[link.to]) shaded[slot] = !shaded[link.to];
      }
      unseen[slot] = false;
    }
  }
  return shaded;
}

/// The classic colourings: the chessboard and, for squares, stripes and blocks of four.
std::vector<Shading> shadings(const Board& board) {
  std::vector<Shading> all{chequered(board)};
  if (board.cell != Cell::Square || board.bent) return all;
  all.resize(4);
  for (const Slot& slot : board.slots) {
    const int row = static_cast<int>(std::lround(slot.centre.y));
    const int col = static_cast<int>(std::lround(slot.centre.x));
    all[1].push_back(col % 2 != 0);
    all[2].push_back(row % 2 != 0);
    all[3].push_back((row / 2 + col / 2) % 2 != 0);
  }
  return all;
}

class Inspection {
 public:
  Inspection(const Layout& layout, std::span<const Placement> placements)
      : layout_(layout),
        pieces_(layout.puzzle().pieces),
        board_(layout.puzzle().board),
        vacant_(board_.size()),
        spares_(layout.area_in_hand() > layout.vacant_area()) {
    for (const int number : usable_placements(layout, placements)) {
      usable_.push_back(&placements[number]);
    }
    for (int slot = 0; slot < board_.size(); ++slot) vacant_[slot] = layout.vacant(slot);
  }

  std::optional<Obstacle> wrong_area() const {
    if (layout_.areas_agree()) return std::nullopt;
    return Obstacle{Kind::Area};
  }

  std::optional<Obstacle> homeless_piece() const {
    if (spares_) return std::nullopt;
    for (int piece = 0; piece < pieces_.size(); ++piece) {
      if (layout_.copies_left(piece) == 0) continue;
      if (std::ranges::count(usable_, piece, &Placement::piece) > 0) continue;
      return Obstacle{Kind::Piece, piece};
    }
    return std::nullopt;
  }

  std::optional<Obstacle> unreachable_cell() const {
    std::vector<bool> bare = vacant_;
    for (const Placement* placement : usable_) {
      for (const Seat seat : placement->seats) bare[seat.slot] = false;
    }
    for (int slot = 0; slot < board_.size(); ++slot) {
      if (bare[slot]) return Obstacle{Kind::Cell, kNone, {slot}};
    }
    return std::nullopt;
  }

  std::optional<Obstacle> awkward_pocket() const {
    std::vector<std::vector<int>> in_or_out;
    in_or_out.reserve(pieces_.size());
    for (const Piece& piece : pieces_) in_or_out.push_back({0, piece.size()});
    const std::vector<bool> fillable = totals(layout_, in_or_out, layout_.vacant_area());

    std::optional<Obstacle> smallest;
    std::vector<bool> unseen = vacant_;
    for (int first = 0; first < board_.size(); ++first) {
      if (!unseen[first]) continue;
      const std::vector<int> pocket = board_.part_with(first, unseen);
      for (const int slot : pocket) unseen[slot] = false;
      if (fillable[pocket.size()] || (smallest && smallest->slots.size() <= pocket.size())) {
        continue;
      }
      smallest = {Kind::Pocket, kNone, pocket};
    }
    return smallest;
  }

  std::optional<Obstacle> wrong_colours(const Shading& shaded) const {
    std::vector<std::vector<int>> amounts(pieces_.size(), std::vector<int>(spares_ ? 1 : 0, 0));
    for (const Placement* placement : usable_) {
      int amount = 0;
      for (const Seat seat : placement->seats) amount += shaded[seat.slot] ? 1 : 0;
      insert_sorted(amounts[placement->piece], amount);
    }
    std::vector<int> slots;
    for (int slot = 0; slot < board_.size(); ++slot) {
      if (vacant_[slot] && shaded[slot]) slots.push_back(slot);
    }
    if (totals(layout_, amounts, static_cast<int>(slots.size())).back()) return std::nullopt;
    return Obstacle{Kind::Colouring, kNone, slots};
  }

 private:
  const Layout& layout_;
  const std::vector<Piece>& pieces_;
  const Board& board_;
  std::vector<bool> vacant_;
  bool spares_;  ///< Pieces will be left over, if the areas agree.
  std::vector<const Placement*> usable_;
};

}  // namespace

std::optional<Obstacle> find_obstacle(const Layout& layout, std::span<const Placement> placements) {
  const Inspection inspection(layout, placements);
  if (auto obstacle = inspection.wrong_area()) return obstacle;
  if (auto obstacle = inspection.homeless_piece()) return obstacle;
  // The rest are about cells that must be covered.
  if (layout.area_in_hand() < layout.vacant_area()) return std::nullopt;
  if (auto obstacle = inspection.awkward_pocket()) return obstacle;
  if (auto obstacle = inspection.unreachable_cell()) return obstacle;
  for (const Shading& shading : shadings(layout.puzzle().board)) {
    if (auto obstacle = inspection.wrong_colours(shading)) return obstacle;
  }
  return std::nullopt;
}

std::string explanation_of(const Obstacle& obstacle, const Layout& layout) {
  if (obstacle.kind == Kind::Area) {
    return say(layout.puzzle().goal == Goal::Pack
                   ? "The pieces have {cells:# cell|# cells} in all, but the board has {vacant} to "
                     "hold them."_en
                   : "The pieces have {cells:# cell|# cells} in all, but the board has {vacant} to "
                     "fill."_en,
               layout.area_in_hand(), layout.vacant_area());
  }
  if (obstacle.kind == Kind::Piece) {
    const PieceType& type = layout.puzzle().pieces[obstacle.piece].type;
    return sentences(
        {say("Piece {piece} fits nowhere.", obstacle.piece + 1), say(type.restriction)});
  }
  if (obstacle.kind == Kind::Cell) return say("No piece can cover the marked cell.");
  if (obstacle.kind == Kind::Pocket) {
    return say(
        "The marked pocket has {cells:# cell|# cells}, and no choice of the pieces adds up to "
        "that.",
        obstacle.slots.size());
  }
  return say(
      "Shade {count} of the cells as shown. However the pieces lie, the shaded cells that they "
      "cover never add up to {count}.",
      obstacle.slots.size());
}

}  // namespace halftwist::polyform
