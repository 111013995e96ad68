#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/scene/type.h"

namespace halftwist {

/// Like wrapped(), but it loses nothing: a word that is too long for a line goes on in the next.
std::vector<std::string> wrapped_whole(std::string_view words, const TextStyle& style, float width);

}  // namespace halftwist
