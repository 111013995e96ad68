#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/floor/size.h"
#include "halftwist/math/result.h"

namespace halftwist::forest {

/// Reads different fields of a map, as `1,5 1,3`. Brackets, as in `(1, 5), (1, 3)`, do not count.
Result<std::vector<Field>> parse_lay(std::string_view typed, Size size);
std::string lay_text(const std::vector<Field>& fields);

}  // namespace halftwist::forest
