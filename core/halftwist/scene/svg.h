#pragma once

#include <string>
#include <string_view>

#include "halftwist/scene/scene.h"

namespace halftwist {

/// The scene as a complete SVG document with no scripts, styles or outside references, so that it
/// is as safe inline as in a file. `title` is what a screen reader says.
std::string to_svg(const Scene& scene, const Palette& palette, std::string_view title);

}  // namespace halftwist
