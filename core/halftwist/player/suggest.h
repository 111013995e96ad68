#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/base/say.h"
#include "halftwist/math/result.h"

namespace halftwist {

/// Refuses a name that is not among `known`, and suggests the nearest that is.
/// `refusal` has a place for the name.
Error unknown_name(Words refusal, std::string_view typed, const std::vector<std::string>& known);

/// The same in English, for what only an author's script can get wrong, such as an "option".
Error unknown_name(std::string_view what, std::string_view typed,
                   const std::vector<std::string>& known);

}  // namespace halftwist
