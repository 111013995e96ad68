#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "halftwist/polyform/memo.h"
#include "halftwist/polyform/puzzle_symmetry.h"

namespace halftwist::polyform {

/// What a search may do next on a layout, and how the puzzle's symmetries permute that. Of equal
/// pieces one moves for them all. Where cells may stay bare, the last moves each leave one so.
class Moves {
 public:
  /// `placements` is the puzzle's whole list. It and the puzzle must outlive the moves.
  Moves(const Layout& layout, std::span<const Placement> placements);

  int size() const { return static_cast<int>(numbers_.size() + blanks_.size()); }
  bool is_blank(int move) const { return move >= numbers_.size(); }
  /// A blank is a piece of one cell, numbered after the puzzle's own.
  const Placement& placement(int move) const {
    return is_blank(move) ? blanks_[move - numbers_.size()] : placements_[numbers_[move]];
  }
  /// How often each piece may move, and then how many blanks there are, if any.
  const std::vector<int>& copies() const { return copies_; }

  /// Once a piece has been laid there is only the identity.
  const std::vector<PuzzleSymmetry>& symmetries() const { return symmetries_; }
  /// What each symmetry makes of a move. It is worked out when first asked for.
  const std::vector<int>& images(int move);

  /// The placements that some moves stand for, dealt out among equal pieces.
  std::vector<int> dealt(const std::vector<int>& moves) const;

 private:
  /// A hash of a piece's number and a placement's footprint, as a symmetry moves it.
  Memo::Word signature(int piece, const Placement& placement, const BoardSymmetry& symmetry) const;
  int image(int move, const PuzzleSymmetry& symmetry);

  const Puzzle& puzzle_;
  std::span<const Placement> placements_;
  std::vector<int> kinds_;
  std::vector<int> in_hand_;  ///< The copies left of each piece.
  std::vector<int> copies_;
  std::vector<int> numbers_;  ///< The placement behind each move.
  std::vector<Placement> blanks_;
  std::vector<PuzzleSymmetry> symmetries_;
  std::vector<std::vector<int>> images_;
  Memo moves_{1};  ///< By signature,
  Memo twins_{1};  ///< and likewise the placements of the pieces that another moves for.
  Memo by_first_seat_{1};
};

}  // namespace halftwist::polyform
