#pragma once

#include "halftwist/scene/mesh.h"

namespace halftwist {

/// A Möbius strip twists evenly. In the middle of its paper it leans back by this angle, so that
/// it lies level there, like a floor.
inline constexpr float kMobiusLean = -kPi / 2;

/// A Möbius strip slit along its middle, as two sheets: the top half of the paper, then the bottom
/// half, each joined to the other at both ends. As `cut` goes from 0 to 1 the halves part, and then
/// unfold, never passing through each other, into a round loop with four half twists.
Mesh cut_strip(Rect paper, float cut);

}  // namespace halftwist
