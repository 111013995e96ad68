#pragma once

#include <compare>

#include "halftwist/floor/frame.h"

namespace halftwist {

/// A square of the map, counted from the top left, from 0.
struct Field {
  int row = 0;
  int col = 0;

  friend constexpr auto operator<=>(Field, Field) = default;
};

/// The next square on the paper, whatever the gluing. It may lie off the map.
constexpr Field beside(Field field, Side side) {
  return {field.row + offset(side).row, field.col + offset(side).col};
}

/// The extent of a map, whose fields are numbered row by row.
struct Size {
  int rows = 0;
  int cols = 0;

  constexpr int area() const { return rows * cols; }
  constexpr int index(Field field) const { return field.row * cols + field.col; }
  constexpr Field field(int index) const { return {index / cols, index % cols}; }
  constexpr bool contains(Field field) const {
    return field.row >= 0 && field.row < rows && field.col >= 0 && field.col < cols;
  }

  friend constexpr bool operator==(Size, Size) = default;
};

}  // namespace halftwist
