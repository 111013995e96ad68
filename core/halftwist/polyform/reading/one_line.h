#pragma once

#include <string>
#include <string_view>

#include "halftwist/math/result.h"
#include "halftwist/polyform/cell.h"

namespace halftwist::polyform {

/// Pieces as people keep them, in drawings, in lists and under headings, rewritten as sets on one
/// line: in lower case, with one space between sets and none inside them.
Result<std::string> on_one_line(std::string_view typed, Cell cell);

}  // namespace halftwist::polyform
