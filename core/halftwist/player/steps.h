#pragma once

#include <string_view>

#include "halftwist/player/figure.h"

namespace halftwist {

/// A step as an author types it: a whole number, "end", a share such as "60%", or the id of a mark,
/// which means the first of its kind. The first two may lie past the figure's last step.
Result<int> parse_step(std::string_view typed, const Figure& figure);

}  // namespace halftwist
