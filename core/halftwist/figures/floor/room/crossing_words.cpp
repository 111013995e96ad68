#include "halftwist/figures/floor/room/crossing_words.h"

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/journey_report.h"

namespace halftwist {

EdgeKind kind_crossed(const Surface& surface, const Crossing& crossing) {
  return surface.net() != nullptr ? EdgeKind::Glued : surface.gluing().kind(crossing.exit);
}

std::string describe_crossing(const Surface& surface, Pose before, const Crossing& crossing) {
  const Frame after = crossing.carry(before.frame);
  const std::string change = describe_change(before.frame, after, Look::Plain);
  const EdgeKind kind = kind_crossed(surface, crossing);
  if (kind == EdgeKind::Mirror) {
    return text(after.mirrored ? "The mirror puts the robot back in the same field, mirrored. "
                               : "The mirror puts the robot back in the same field, unmirrored. ",
                change);
  }
  if (kind == EdgeKind::Fold) {
    return text(crossing.to == before.field
                    ? "At the middle of the fold, the robot comes back into the same field. "
                    : "The robot leaves by one half of the fold and comes in by the other. ",
                change);
  }
  if (crossing.flips) {
    return text(after.mirrored ? "The robot crosses the twist and arrives mirrored. "
                               : "The robot crosses the twist and arrives unmirrored. ",
                change);
  }
  if (before.frame == after) {
    return "The robot leaves by one seam and comes in by its partner, unchanged.";
  }
  return text("The robot never turns, but on the map its nose now points ", map_direction(after.up),
              '.');
}

Mark crossing_mark(const Surface& surface, const Crossing& crossing, int step) {
  const EdgeKind kind = kind_crossed(surface, crossing);
  if (kind == EdgeKind::Mirror) return {step, "mirror", "Goes through a mirror"};
  if (kind == EdgeKind::Fold) return {step, "fold", "Crosses a fold"};
  return crossing.flips ? Mark{step, "twist", "Crosses the twist"}
                        : Mark{step, "seam", "Crosses a seam"};
}

}  // namespace halftwist
