#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "halftwist/polyform/puzzle.h"

namespace halftwist::polyform {

/// A reason, short enough to check by eye, why a layout cannot be finished.
struct Obstacle {
  enum class Kind : std::uint8_t { Area, Piece, Cell, Pocket, Colouring };

  Kind kind = Kind::Area;
  int piece = kNone;       ///< The piece that fits nowhere.
  std::vector<int> slots;  ///< The cell or pocket that cannot be filled, or the shaded cells.
};

/// The simplest obstacle, if there is one. Without one there may still be no tiling.
/// `placements` is the puzzle's whole list. Time O(placements + pieces × area).
std::optional<Obstacle> find_obstacle(const Layout& layout, std::span<const Placement> placements);

/// In words, for the layout in which it was found.
std::string explanation_of(const Obstacle& obstacle, const Layout& layout);

}  // namespace halftwist::polyform
