#pragma once

#include <cstddef>
#include <string_view>

#include "halftwist/math/result.h"

namespace halftwist {

/// In bytes, of any one value, action or address. The scripts take it from here when they are
/// built.
inline constexpr std::size_t kLongestInput = 8'000'000;

/// The refusal of a text past that limit. `what` is a parameter's name, or "text".
Error too_long(std::string_view what);

}  // namespace halftwist
