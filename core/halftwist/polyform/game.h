#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/polyform/puzzle.h"

namespace halftwist::polyform {

/// A puzzle in a player's hands: where a piece lands when it is put down, and layouts as text.
/// Placements are given by their number in the list.
class Game {
 public:
  static Pausable<Result<Game>> of(Puzzle puzzle);

  const Puzzle& puzzle() const { return *puzzle_; }
  const std::vector<Placement>& placements() const { return placements_; }

  Layout layout(const std::vector<int>& placed) const;

  /// A piece in the hand.
  struct Held {
    int piece = 0;
    Turn turn;     ///< As it looks in the picture. It must be one that the piece's type allows.
    int grip = 0;  ///< The cell of its body that it is held by.
  };

  /// Held by its most central cell.
  Held hold(int piece, Turn turn) const;
  /// A placed piece, held by its cell on a slot.
  Held take(int placement, int slot) const;

  /// Where the piece goes if it is put down over a slot: with the grip there if that fits, or else
  /// the nearest cell that does. A polypenny slides into the nearest shape that it can take.
  Result<int> drop(const Layout& layout, const Held& held, int slot) const;

  /// The placements of a piece that could be added and that cover all these slots.
  std::vector<int> covering(const Layout& layout, int piece, const std::vector<int>& slots) const;

  /// `3:0,1,2 5:7,8`: each piece's number, from 1, with the slots under its cells. Where a
  /// piece can cover them in several ways, `:2` after them is the second way, and so on.
  std::string to_text(const std::vector<int>& placed) const;
  Result<std::vector<int>> parse(std::string_view typed) const;

 private:
  Turn upright_at(int slot) const;
  /// The placements of its piece that cover the same slots and mark the same ones.
  std::vector<int> ways_like(const Placement& placement) const;
  std::optional<int> number_of(const Placement& placement) const;
  std::optional<int> slide(const Layout& layout, int piece, int slot) const;

  std::shared_ptr<const Puzzle> puzzle_;  ///< Layouts point to it, wherever the game moves.
  std::vector<Placement> placements_;
};

}  // namespace halftwist::polyform
