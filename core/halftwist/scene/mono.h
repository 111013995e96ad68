#pragma once

#include "halftwist/scene/scene.h"

namespace halftwist {

/// The hatch that stands for a paint: the one that it names, or else its role's. A blend has that
/// of its greater part, and a solid one that is faint becomes a mesh, and then dots.
Hatch hatch_of(Paint paint);

/// The same picture in Role::Ink and Role::Paper alone, without its spots and keys. Colours become
/// hatching, outlines and dashes, and each text gets a plain ground. A faded copy stays so, and
/// things that stand in space keep their roles.
Scene in_mono(const Scene& scene);

}  // namespace halftwist
