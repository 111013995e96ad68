#pragma once

#include "halftwist/scene/mesh.h"

namespace halftwist {

/// The angle by which a Möbius strip's front leans down, from the left edge of its paper at −½ to
/// the right at ½. It twists evenly, and its middle lies nearly level, like a floor.
constexpr float mobius_twist(float along) {
  return kPi * (along - 0.4F);
}

/// A Möbius strip slit along its middle, as two sheets: the top half of the paper, then the bottom
/// half, each joined to the other at both ends. As `cut` goes from 0 to 1 the halves part, and then
/// unfold, never passing through each other, into a round loop with four half twists.
Mesh cut_strip(Rect paper, float cut);

}  // namespace halftwist
