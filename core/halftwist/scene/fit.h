#pragma once

#include <string_view>
#include <vector>

#include "halftwist/scene/shapes.h"

// Room for a text that may be longer than its English.
namespace halftwist {

/// The style at the largest size in which the line is no wider than `width`, but never larger than
/// it was, nor more than two sizes smaller. Labels side by side look best in the least of theirs.
TextStyle sized_to_fit(std::string_view line, TextStyle style, float width);

/// The words as lines that are aligned within the box. They wrap if the box is tall enough, else
/// drop a size or two, and are cut short only if neither is enough.
std::vector<Label> fitted(Rect box, std::string_view words, TextStyle style);

}  // namespace halftwist
