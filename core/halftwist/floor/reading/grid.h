#pragma once

#include <string_view>
#include <vector>

#include "halftwist/floor/reading/legend.h"
#include "halftwist/floor/size.h"

namespace halftwist::reading {

/// Stands for a cell of a spreadsheet with nothing in it. No text has this character.
inline constexpr char32_t kEmptyCell = 0x110000;

/// A character for each field, row by row. The rows may differ in length.
using Grid = std::vector<Characters>;

/// What the spaces of a drawing are for.
enum class Spaces : std::uint8_t {
  Padding,  ///< Indents do not count, and spaces may set single characters apart.
  Gaps      ///< They hold a place, so only the common indent is dropped.
};

/// Finds the rows and fields of a drawing, a spreadsheet or a program's list, without its heading.
/// A grid that is returned has from 1 to Room::kLongestSide rows and columns.
Result<Grid> read_grid(std::string_view typed, Spaces spaces, const Legend& legend = {});

/// "Row 2, column 3: " and the problem, a whole sentence. A grid's lines are its rows.
Error error_at(Field field, std::string_view problem);

}  // namespace halftwist::reading
