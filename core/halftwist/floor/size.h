#pragma once

#include <array>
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

/// A rectangle of fields, on the map or off it. The places along a side count clockwise from 0.
struct Block {
  Field corner;  ///< The top left field.
  Size size;

  /// A field as counted from the corner.
  constexpr Field within(Field field) const {
    return {field.row - corner.row, field.col - corner.col};
  }
  constexpr bool contains(Field field) const { return size.contains(within(field)); }

  /// With a margin of that many rows above and below, and that many columns left and right.
  constexpr Block grown(int rows, int cols) const {
    return {{corner.row - rows, corner.col - cols}, {size.rows + 2 * rows, size.cols + 2 * cols}};
  }

  constexpr int length(Side side) const {
    return side == Side::Top || side == Side::Bottom ? size.cols : size.rows;
  }
  /// The field at a place along a side.
  constexpr Field along(Side side, int place) const {
    const int bottom = size.rows - 1;
    const int right = size.cols - 1;
    return {corner.row + std::array{0, place, bottom, bottom - place}[number(side)],
            corner.col + std::array{place, right, right - place, 0}[number(side)]};
  }
  /// The place of a field that lies along a side.
  constexpr int place(Side side, Field field) const {
    const auto [row, col] = within(field);
    return std::array{col, row, size.cols - 1 - col, size.rows - 1 - row}[number(side)];
  }
};

}  // namespace halftwist
