#pragma once

#include <string>
#include <string_view>

#include "halftwist/math/result.h"
#include "halftwist/polyform/cell.h"

namespace halftwist::polyform {

/// Rewrites a program's lists, such as `["##", "#."]` or `[(0,0), (0,1)]`, as drawn pieces, and
/// keeps the words round them.
Result<std::string> pieces_listed(std::string_view typed, Cell cell);

}  // namespace halftwist::polyform
