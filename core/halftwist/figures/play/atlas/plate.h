#pragma once

#include "halftwist/figures/play/atlas/motif.h"

namespace halftwist::atlas {

/// What is laid over a pattern.
struct Overlays {
  bool marks = false;  ///< Its mirrors, glides and centres.
  bool seams = false;  ///< The outline of each copy of the room.
};

/// The room unrolled as far as `area` or its walls allow: one motif, placed in every copy.
void draw_plate(Scene& scene, Rect area, const Pattern& pattern, Moment moment, Overlays overlays);

}  // namespace halftwist::atlas
