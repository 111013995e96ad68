#pragma once

#include <optional>
#include <string>
#include <vector>

#include "halftwist/figures/polyform/tiling/state.h"
#include "halftwist/player/figure.h"
#include "halftwist/polyform/board.h"

// Changing the board of the `tiling` figure by hand.
namespace halftwist::polyform {

/// A board as a grid of cells and holes, which can be painted and resized.
class Sketch {
 public:
  /// Nothing for a board that keeps to no grid.
  static std::optional<Sketch> of(const Params& params);

  Size grid() const { return grid_; }
  bool is_cell(int index) const { return marks_[index] == '.'; }
  /// A slot for each field of the grid, where it lies on the real board. They are not linked.
  Board slots() const;

  /// The size that resized() changes. It is the grid's, but a parallelogram counts rhombi.
  Size size() const { return typed_size_.value_or(grid_); }
  /// How much wider a column makes the board, and how much taller a row.
  Position pitch() const;

  /// Both give a value for `board`.
  std::string painted(const std::vector<Field>& fields, bool cells) const;
  std::string resized(Size size) const;

 private:
  static Sketch of_size(Cell cell, Size size);
  std::string spelling() const;

  Cell cell_ = Cell::Square;
  Size grid_;
  std::string marks_;  ///< Row by row, as in `board`.
  std::optional<Size> typed_size_;
  int overhang_ = 0;  ///< The columns to the left of a parallelogram's top row.
};

/// The actions that change the board.
Result<Edit> make_holes(const Request& request, const TilingState& state);
Result<Edit> make_cells(const Request& request, const TilingState& state);
Result<Edit> resize_board(const Request& request, const TilingState& state);

}  // namespace halftwist::polyform
