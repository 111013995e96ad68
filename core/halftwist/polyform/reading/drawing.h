#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/floor/size.h"
#include "halftwist/math/result.h"
#include "halftwist/polyform/cell.h"

// Pieces that are drawn in # and .
namespace halftwist::polyform {

/// Where the `#` are, in rows split by `/`.
std::vector<Field> fields_drawn(std::string_view rows);

/// The smallest such rows for one or more fields, in which triangles and hexagons lie as they did.
std::string rows_of(const std::vector<Field>& fields, Cell cell);

/// Whether a line could be one row of a drawing, perhaps with a type before it or a count after.
bool is_drawn_row(std::string_view line);

/// Whether the second row begins a drawing of its own, since the first has a count after it.
bool ends_drawing(std::string_view row, std::string_view next, bool first);

/// The connected parts of a drawing over several lines, each as its rows, in reading order.
Result<std::string> pieces_drawn(const std::vector<std::string_view>& lines, Cell cell);

}  // namespace halftwist::polyform
