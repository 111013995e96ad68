#include "halftwist/polyform/puzzle.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/polyform/sorted.h"

namespace halftwist::polyform {
namespace {

using Seats = std::vector<Seat>;

/// Whether the next penny of a piece can go on a slot: it must touch just what it should.
bool continues(const Board& piece, const Board& board, const Seats& laid, int slot) {
  const int penny = static_cast<int>(laid.size());
  for (int earlier = 0; earlier < penny; ++earlier) {
    const int other = laid[earlier].slot;
    if (other == slot || piece.adjacent(earlier, penny) != board.adjacent(other, slot)) {
      return false;
    }
  }
  return board.slots[slot].open;
}

/// The ways to slide a polypenny onto the board with its first penny on a slot.
std::vector<Seats> slidings(const Board& piece, const Board& board, int first_slot) {
  std::vector<Seats> ways{{{first_slot}}};
  for (int penny = 1; penny < piece.size(); ++penny) {
    const int earlier = piece.slots[penny].links[0].to;
    std::vector<Seats> longer;
    for (const Seats& laid : ways) {
      for (const Link& link : board.slots[laid[earlier].slot].links) {
        if (link.to == kNone || !continues(piece, board, laid, link.to)) continue;
        longer.emplace_back(laid).push_back({link.to});
      }
    }
    ways = std::move(longer);
  }
  return ways;
}

std::vector<Seats> ways_from(const Piece& piece, std::span<const Turn> turns, const Board& board,
                             int first_slot) {
  if (board.cell == Cell::Penny) return slidings(piece.body, board, first_slot);
  std::vector<Seats> ways;
  for (const Turn turn : turns) {
    std::optional<Seats> seats = unroll(piece.body, 0, board, {first_slot, turn});
    if (seats) ways.push_back(*std::move(seats));
  }
  return ways;
}

}  // namespace

int Puzzle::piece_count() const {
  int count = 0;
  for (const Piece& piece : pieces) count += piece.copies;
  return count;
}

bool Puzzle::all_free() const {
  return std::ranges::count(pieces, kFree, &Piece::type) == pieces.size();
}

Pausable<Result<std::vector<Placement>>> placements_of(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  std::vector<Placement> placements;
  PauseCounter pauses(50);
  for (int piece = 0; piece < puzzle.pieces.size(); ++piece) {
    const std::vector<Turn> turns = puzzle.pieces[piece].type.turns(board.cell);
    std::vector<std::vector<std::vector<int>>> footprints(board.size());  // By their least slot.
    for (int slot = 0; slot < board.size(); ++slot) {
      if (!board.slots[slot].open) continue;
      for (Seats& seats : ways_from(puzzle.pieces[piece], turns, board, slot)) {
        Placement placement{piece, std::move(seats)};
        std::vector<std::vector<int>>& seen = footprints[slots_of(placement).front()];
        if (insert_sorted(seen, footprint_of(puzzle, placement))) {
          placements.push_back(std::move(placement));
        }
      }
      co_await pauses.turn();
    }
    if (placements.size() > kMostPlacements) {
      co_return Error{
          say("Found more than {limit:# place|# places} in all for these pieces on this board, "
              "which is the limit.",
              kMostPlacements)};
    }
  }
  co_return std::move(placements);
}

Layout::Layout(const Puzzle& puzzle)
    : puzzle_(&puzzle), owner_(puzzle.board.size(), kNone), too_near_(puzzle.board.size()) {
  for (const Piece& piece : puzzle.pieces) copies_left_.push_back(piece.copies);
  if (puzzle.apart != Apart::None) too_near_ = puzzle.board.touching(puzzle.apart == Apart::Corner);
}

Layout::Clash Layout::clash(const Placement& placement) const {
  if (copies_left_[placement.piece] == 0) return Clash::UsedUp;
  for (const Seat seat : placement.seats) {
    if (!vacant(seat.slot)) return Clash::Overlaps;
  }
  const auto set_of = [&](const Placement& laid) { return puzzle_->pieces[laid.piece].set; };
  for (const Seat seat : placement.seats) {
    for (const int near : too_near_[seat.slot]) {
      if (owner_[near] == kNone) continue;
      if (puzzle_->keeps_apart(set_of(placement), set_of(placed_[owner_[near]]))) {
        return Clash::Touches;
      }
    }
  }
  return Clash::None;
}

void Layout::add(const Placement& placement) {
  for (const Seat seat : placement.seats) owner_[seat.slot] = static_cast<int>(placed_.size());
  --copies_left_[placement.piece];
  placed_.push_back(placement);
}

int Layout::vacant_area() const {
  int area = 0;
  for (int slot = 0; slot < owner_.size(); ++slot) area += vacant(slot) ? 1 : 0;
  return area;
}

int Layout::area_in_hand() const {
  int area = 0;
  for (int piece = 0; piece < copies_left_.size(); ++piece) {
    area += copies_left_[piece] * puzzle_->pieces[piece].size();
  }
  return area;
}

bool Layout::areas_agree() const {
  const int spare = area_in_hand() - vacant_area();
  return spare == 0 || puzzle_->goal == (spare > 0 ? Goal::Choose : Goal::Pack);
}

bool Layout::solved() const {
  return (puzzle_->goal == Goal::Pack || vacant_area() == 0) &&
         (puzzle_->goal == Goal::Choose || area_in_hand() == 0);
}

std::vector<int> usable_placements(const Layout& layout, std::span<const Placement> placements) {
  std::vector<int> usable;
  for (int number = 0; number < placements.size(); ++number) {
    if (layout.clash(placements[number]) == Layout::Clash::None) usable.push_back(number);
  }
  return usable;
}

std::vector<int> marked_slots(const Puzzle& puzzle, const Placement& placement) {
  std::vector<int> slots;
  for (const int mark : puzzle.pieces[placement.piece].marks) {
    insert_sorted(slots, placement.seats[mark].slot);
  }
  return slots;
}

std::vector<int> slots_of(const Placement& placement) {
  std::vector<int> slots;
  slots.reserve(placement.seats.size());
  for (const Seat seat : placement.seats) insert_sorted(slots, seat.slot);
  return slots;
}

bool joined(const Puzzle& puzzle, const Placement& placement, int slot, int direction) {
  const auto& [piece, seats] = placement;
  const int beyond = puzzle.board.slots[slot].links[direction].to;
  if (puzzle.board.cell == Cell::Penny) return std::ranges::count(seats, beyond, &Seat::slot) > 0;
  const auto seat = std::ranges::find(seats, slot, &Seat::slot);
  const Dihedral group(puzzle.board.cell);
  const int side = group.apply(group.inverse(seat->turn), direction);
  return puzzle.pieces[piece].body.slots[seat - seats.begin()].links[side].to != kNone;
}

int print_of(const Puzzle& puzzle, int piece, int cell, Seat seat) {
  const Piece& own = puzzle.pieces[piece];
  const bool marked = std::ranges::count(own.marks, cell) > 0;
  int print = (2 * seat.slot + (marked ? 1 : 0)) << kMostDirections;
  if (!puzzle.board.gluing.has_seams()) return print;
  constexpr Dihedral kGroup(Cell::Square);
  for (int side = 0; side < directions(Cell::Square); ++side) {
    if (own.body.slots[cell].links[side].to != kNone) print |= 1 << kGroup.apply(seat.turn, side);
  }
  return print;
}

std::vector<int> footprint_of(const Puzzle& puzzle, const Placement& placement) {
  std::vector<int> prints;
  prints.reserve(placement.seats.size());
  for (int cell = 0; cell < placement.seats.size(); ++cell) {
    insert_sorted(prints, print_of(puzzle, placement.piece, cell, placement.seats[cell]));
  }
  return prints;
}

}  // namespace halftwist::polyform
