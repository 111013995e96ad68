#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/math/result.h"

namespace halftwist {

/// Refuses a name that is not among `known`, and suggests the nearest that is.
/// `what` says what it was meant to name, such as "parameter".
Error unknown_name(std::string_view what, std::string_view typed,
                   const std::vector<std::string>& known);

}  // namespace halftwist
