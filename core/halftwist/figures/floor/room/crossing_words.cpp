#include "halftwist/figures/floor/room/crossing_words.h"

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/room/journey_report.h"

namespace halftwist {
namespace {

/// For a crossing that changes the robot's frame.
Words what_happens(EdgeKind kind, const Crossing& crossing, Pose before) {
  const bool mirrored = crossing.carry(before.frame).mirrored;
  if (kind == EdgeKind::Mirror) {
    return mirrored ? "The mirror puts the robot back in the same field, mirrored."_en
                    : "The mirror puts the robot back in the same field, unmirrored."_en;
  }
  if (kind == EdgeKind::Fold) {
    return crossing.to == before.field
               ? "At the middle of the fold, the robot comes back into the same field."_en
               : "The robot leaves by one half of the fold and comes in by the other."_en;
  }
  if (!crossing.flips) return "The robot itself never turns."_en;
  return mirrored ? "The robot crosses the twist and arrives mirrored."_en
                  : "The robot crosses the twist and arrives unmirrored."_en;
}

}  // namespace

EdgeKind kind_crossed(const Surface& surface, const Crossing& crossing) {
  return surface.net() != nullptr ? EdgeKind::Glued : surface.gluing().kind(crossing.exit);
}

std::string describe_crossing(const Surface& surface, Pose before, const Crossing& crossing) {
  const Frame after = crossing.carry(before.frame);
  if (before.frame == after) {
    return say("The robot leaves by one seam and comes in by its partner, unchanged.");
  }
  return sentences({say(what_happens(kind_crossed(surface, crossing), crossing, before)),
                    describe_change(before.frame, after, Look::Plain)});
}

Mark crossing_mark(const Surface& surface, const Crossing& crossing, int step) {
  const EdgeKind kind = kind_crossed(surface, crossing);
  if (kind == EdgeKind::Mirror) return {step, "mirror", say("Goes through a mirror")};
  if (kind == EdgeKind::Fold) return {step, "fold", say("Crosses a fold")};
  return crossing.flips ? Mark{step, "twist", say("Crosses the twist")}
                        : Mark{step, "seam", say("Crosses a seam")};
}

}  // namespace halftwist
