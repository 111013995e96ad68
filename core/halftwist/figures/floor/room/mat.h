#pragma once

#include "halftwist/math/square_symmetry.h"
#include "halftwist/scene/scene.h"

namespace halftwist {

/// The room's dock, in a field that is `field` pixels wide: a mat with an F and HOME on it, which
/// lie as `turn` says. Its hem is blue, or orange if `mirrored`.
void draw_mat(Scene& scene, Point centre, float field, SquareSymmetry turn, bool mirrored);
/// A dock that looks the same from every side, and in a mirror.
void draw_round_mat(Scene& scene, Point centre, float field);

}  // namespace halftwist
