#pragma once

#include <cstdint>

#include "halftwist/scene/colour.h"
#include "halftwist/scene/space.h"

// How a Solid is lit. shaders/solid.frag does the same for GL.
namespace halftwist {

/// The way to the lamp that lights every Solid, along the camera's axes.
inline constexpr Point3 kLamp{-0.45F, 0.6F, 0.66F};

/// How strongly a beacon shows through what hides it.
inline constexpr float kHiddenOpacity = 0.45F;

/// Dark paper has no room to get darker, so it is shaped by adding light. This is how much, 0 or 1.
float sheen_on(const Palette& palette);

/// A colour under the lamp, where the unit normal of the side that shows is along the camera's
/// axes. What faces the eye keeps its colour. Paper is shaded more gently than the things on it.
std::uint32_t lit(std::uint32_t rgb, Point3 normal, float sheen, bool paper = true);

}  // namespace halftwist
