#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/floor/size.h"
#include "halftwist/math/result.h"

namespace halftwist::forest {

/// Of the largest floor that the figure takes.
inline constexpr int kLongestSide = 16;

/// Reads different fields of a map, as `1,5 1,3`. Brackets, as in `(1, 5), (1, 3)`, do not count.
Result<std::vector<Field>> parse_lay(std::string_view typed, Size size);
/// With rows and columns counted from `first`.
std::string lay_text(const std::vector<Field>& fields, int first = 0);

struct LayFile {
  int side = 0;  ///< Of the square that its first line names, or 0 if it names none.
  std::vector<Field> fields;
};

/// The same, as algorithms courses keep it. A first line with one number gives the size in place of
/// `size`, and the pairs then count from 1 unless one has a 0. Repeats, comments and any text after
/// the last pair's line are skipped. Time O(length + area).
Result<LayFile> parse_lay_file(std::string_view typed, Size size, int longest_side);

}  // namespace halftwist::forest
