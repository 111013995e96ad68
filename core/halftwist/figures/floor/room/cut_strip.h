#pragma once

#include "halftwist/scene/mesh.h"

namespace halftwist {

/// How a Möbius strip's half twist is shared out, from −½ at the left edge of the paper to ½ at the
/// right. Most is near the seam, which leaves a plain band in front.
constexpr float twisted_share(float along) {
  return mix(along, 4 * along * along * along, 0.45F);
}

/// A Möbius strip slit along its middle, as two sheets: the top half of the paper, then the bottom
/// half, each joined to the other at both ends. As `cut` goes from 0 to 1 the halves part, and then
/// unfold, never passing through each other, into a round loop with four half twists.
Mesh cut_strip(Rect paper, float cut);

}  // namespace halftwist
