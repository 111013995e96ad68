#pragma once

#include <optional>
#include <string_view>

#include "halftwist/floor/reading/legend.h"
#include "halftwist/floor/size.h"

namespace halftwist::reading {

/// What stands above a grid.
struct Heading {
  std::optional<Size> size;
  /// The header of Nathan Sturtevant's Moving AI maps, which says which number is the height.
  bool moving_ai = false;

  /// A refusal, unless the size that was stated is that of the grid.
  std::optional<Error> check(Size found) const;
};

/// Removes from the start of `rest` any titles in words, a Moving AI header, two numbers, and the
/// `grid =` of a program. A line that could be a row of the grid stays.
Heading take_heading(std::string_view& rest, const Legend& legend);

}  // namespace halftwist::reading
