#pragma once

#include <string>
#include <string_view>

#include "halftwist/player/figure.h"

namespace halftwist {

/// Round a still picture, on every side.
inline constexpr float kStillMargin = 12;

/// The figure at a step, with its margin, and a caption under it. It has that `size`,
/// of which the caption takes up to half, unless it `may_grow` taller to hold it.
Scene captioned_still(const Figure& figure, int step, Point size, std::string_view caption,
                      bool may_grow);

}  // namespace halftwist
