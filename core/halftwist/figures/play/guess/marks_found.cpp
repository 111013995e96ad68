#include "halftwist/figures/play/guess/marks_found.h"

#include "halftwist/math/symmetry_elements.h"

namespace halftwist::guess {

MarksFound::MarksFound(const PlaneGroup& group) : ways_of_repeating(group.shifts().rank()) {
  for (const Motion& motion : group.representatives()) {
    if (!motion.turn.reflects()) {
      ++turns;
      continue;
    }
    const ParallelAxes axes(group, motion);
    const auto add_to = [&](Lines& lines) {
      const Lines these = axes.spacing() > 0 ? Lines::Parallel : Lines::One;
      lines = lines == Lines::None ? these : Lines::Crossing;
    };
    // Every second line is a shift of the first, so two neighbours speak for all.
    const bool first = axes.mirror_at(axes.first());
    const bool second = axes.mirror_at(axes.first() + axes.spacing());
    if (first || second) add_to(mirrors);
    if (!first || !second) add_to(glides);
  }
}

}  // namespace halftwist::guess
