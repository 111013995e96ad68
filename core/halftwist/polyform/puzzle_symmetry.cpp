#include "halftwist/polyform/puzzle_symmetry.h"

#include <algorithm>

#include "halftwist/polyform/sorted.h"

namespace halftwist::polyform {
namespace {

/// Compares a puzzle's pieces by the ways in which they may lie.
class Likeness {
 public:
  explicit Likeness(const Puzzle& puzzle) : puzzle_(puzzle) {
    for (const Piece& piece : puzzle.pieces) {
      lies_.push_back(piece.shape ? action_of(piece.type, piece.body.cell).orbit(*piece.shape)
                                  : std::vector<Shape>());
      kinds_.push_back(first_like(piece, lies_.back()));
    }
  }

  const std::vector<int>& kinds() const { return kinds_; }

  /// The kind that each piece becomes, or nothing if that changes some set.
  std::vector<int> turned_kinds(Turn turn) const {
    std::vector<int> images = kinds_;
    for (int number = 0; number < kinds_.size(); ++number) {
      const Piece& piece = puzzle_.pieces[number];
      if (piece.type == kFree) continue;
      std::vector<Shape> turned;
      for (const Shape& shape : lies_[number]) insert_sorted(turned, shape.turned(turn));
      images[number] = first_like(piece, turned);
      if (copies_in(piece.set, images[number]) != copies_in(piece.set, kinds_[number])) return {};
    }
    return images;
  }

 private:
  /// The first piece that is equal to this one, if this one had those lies.
  int first_like(const Piece& piece, const std::vector<Shape>& lies) const {
    for (int number = 0; number < lies_.size(); ++number) {
      const Piece& other = puzzle_.pieces[number];
      if (puzzle_.apart != Apart::None && other.set != piece.set) continue;
      if (other.marks != piece.marks || lies_[number] != lies) continue;
      if (piece.shape || std::ranges::equal(piece.body.slots, other.body.slots, coincide,
                                            &Slot::centre, &Slot::centre)) {
        return number;
      }
    }
    return kNone;
  }

  int copies_in(int set, int kind) const {
    int copies = 0;
    for (int number = 0; number < kinds_.size(); ++number) {
      const Piece& piece = puzzle_.pieces[number];
      if (piece.set == set && kinds_[number] == kind) copies += piece.copies;
    }
    return copies;
  }

  const Puzzle& puzzle_;
  std::vector<std::vector<Shape>> lies_;
  std::vector<int> kinds_;
};

}  // namespace

std::vector<int> kinds_of(const Puzzle& puzzle) {
  return Likeness(puzzle).kinds();
}

std::vector<PuzzleSymmetry> symmetries_of(const Puzzle& puzzle) {
  const Likeness likeness(puzzle);
  std::array<std::optional<std::vector<int>>, 2 * kMostDirections> by_turn;
  std::vector<PuzzleSymmetry> shared;
  for (BoardSymmetry& symmetry : symmetries_of(puzzle.board)) {
    auto& kinds = by_turn[Dihedral(puzzle.board.cell).number_of(symmetry.turn)];
    if (!kinds) kinds = likeness.turned_kinds(symmetry.turn);
    if (!kinds->empty()) shared.push_back({std::move(symmetry), *kinds});
  }
  return shared;
}

}  // namespace halftwist::polyform
