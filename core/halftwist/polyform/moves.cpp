#include "halftwist/polyform/moves.h"

#include "halftwist/math/random.h"

namespace halftwist::polyform {
namespace {

/// The first piece of a kind that has a copy left.
int first_in_hand(int kind, const std::vector<int>& kinds, const std::vector<int>& in_hand) {
  int piece = kind;
  while (kinds[piece] != kind || in_hand[piece] == 0) ++piece;
  return piece;
}

/// Only on a glued board, whose cells are squares, does it matter which way round the seat is.
Seat moved(Seat seat, const BoardSymmetry& symmetry) {
  if (symmetry.turns.empty()) return {symmetry.image[seat.slot], seat.turn};
  return {symmetry.image[seat.slot],
          Dihedral(Cell::Square).product(symmetry.turns[seat.slot], seat.turn)};
}

}  // namespace

Moves::Moves(const Layout& layout, std::span<const Placement> placements)
    : puzzle_(layout.puzzle()),
      placements_(placements),
      kinds_(kinds_of(puzzle_)),
      copies_(kinds_.size()),
      symmetries_(symmetries_of(puzzle_)) {
  if (!layout.placed().empty()) symmetries_.resize(1);
  const BoardSymmetry& identity = symmetries_[0].board;
  for (int piece = 0; piece < kinds_.size(); ++piece) {
    in_hand_.push_back(layout.copies_left(piece));
    if (in_hand_[piece] == 0) continue;
    copies_[first_in_hand(kinds_[piece], kinds_, in_hand_)] += in_hand_[piece];
  }

  for (const int number : usable_placements(layout, placements)) {
    const Placement& usable = placements[number];
    if (copies_[usable.piece] > 0) {
      numbers_.push_back(number);
    } else {
      const Memo::Word key = signature(usable.piece, usable, identity);
      twins_.remember(&key, number);
    }
  }

  const int bare = layout.vacant_area() - layout.area_in_hand();
  if (puzzle_.goal == Goal::Pack && bare > 0) {
    for (int slot = 0; slot < puzzle_.board.size(); ++slot) {
      if (layout.vacant(slot)) blanks_.push_back({static_cast<int>(kinds_.size()), {{slot}}});
    }
    copies_.push_back(bare);
  }

  images_.resize(size());
  for (int move = 0; move < size(); ++move) {
    const Memo::Word key = signature(placement(move).piece, placement(move), identity);
    moves_.remember(&key, move);
  }
}

Memo::Word Moves::signature(int piece, const Placement& placement,
                            const BoardSymmetry& symmetry) const {
  const bool blank = piece == kinds_.size();
  Memo::Word sum = 0;
  for (int cell = 0; cell < placement.seats.size(); ++cell) {
    const Seat seat = moved(placement.seats[cell], symmetry);
    sum += Random(blank ? seat.slot : print_of(puzzle_, placement.piece, cell, seat), piece).next();
  }
  return sum;
}

int Moves::image(int move, const PuzzleSymmetry& symmetry) {
  const Placement& own = placement(move);
  const int piece = is_blank(move) ? own.piece : symmetry.kinds[own.piece];
  const auto look_up = [&] {
    const Memo::Word key = signature(piece, own, symmetry.board);
    return static_cast<int>(moves_.find(&key).value_or(move));
  };
  if (symmetry.board.turns.empty()) return look_up();

  // A glued board has hundreds of symmetries, and where one cell goes says where the rest do.
  constexpr Dihedral kGroup(Cell::Square);
  const auto [slot, turn] = moved(own.seats[0], symmetry.board);
  const Memo::Word key = Memo::Word{1} * own.piece << 48 | Memo::Word{1} * piece << 32 | slot << 8 |
                         kGroup.number_of(turn);
  if (const auto known = by_first_seat_.find(&key)) return static_cast<int>(*known);
  const int found = look_up();
  by_first_seat_.remember(&key, found);
  return found;
}

const std::vector<int>& Moves::images(int move) {
  std::vector<int>& images = images_[move];
  if (!images.empty()) return images;
  images.resize(symmetries_.size(), move);
  for (int i = 1; i < images.size(); ++i) images[i] = image(move, symmetries_[i]);
  return images;
}

std::vector<int> Moves::dealt(const std::vector<int>& moves) const {
  std::vector<int> in_hand = in_hand_;
  std::vector<int> numbers;
  numbers.reserve(moves.size());
  for (const int move : moves) {
    if (is_blank(move)) continue;
    const Placement& own = placement(move);
    const int piece = first_in_hand(kinds_[own.piece], kinds_, in_hand);
    --in_hand[piece];
    numbers.push_back(numbers_[move]);
    if (piece == own.piece) continue;
    const Memo::Word key = signature(piece, own, symmetries_[0].board);
    numbers.back() = static_cast<int>(twins_.find(&key).value_or(numbers.back()));
  }
  return numbers;
}

}  // namespace halftwist::polyform
