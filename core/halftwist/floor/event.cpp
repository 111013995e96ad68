#include "halftwist/floor/event.h"

#include <algorithm>

#include "halftwist/base/say.h"

namespace halftwist {
namespace {

/// Whether a side is glued to the opposite one with no flip, whatever the shift.
bool wraps(const Gluing& gluing, Side side) {
  const Seam* seam = gluing.seams.on({side});
  return seam != nullptr && !seam->flips && seam->has({opposite(side)});
}

/// The rows by which a step to the right drops as it crosses the seam, the shorter way round.
int drop_of(const Surface& surface) {
  const int rows = surface.size().rows;
  const int drop = surface.across({0, surface.size().cols - 1}, Side::Right)->to.row;
  return 2 * drop > rows ? drop - rows : drop;
}

}  // namespace

bool allows(const Gluing& gluing, Event event) {
  if (gluing.folds_net) return false;
  if (event == Event::Mirror) return gluing.one_sided();
  const bool walled = !gluing.glues(Side::Top) && !gluing.glues(Side::Bottom);
  const bool cylinder = wraps(gluing, Side::Left) && walled;
  const bool torus = wraps(gluing, Side::Left) && wraps(gluing, Side::Top);
  if (event == Event::Span) return cylinder || !gluing.has_seams();
  return torus || (cylinder && event == Event::Wrap);
}

std::string surfaces_for(Event event) {
  if (event == Event::Mirror) {
    return say(
        "A mirroring loop needs an edge that mirrors the robot, as on mobius, klein or "
        "projective.");
  }
  if (event == Event::Span) {
    return say("Spanning needs a wall at the top and at the bottom: it takes flat or cylinder.");
  }
  if (event == Event::Wrap) {
    return say(
        "Wrapping needs the left edge glued straight to the right: it takes cylinder or torus.");
  }
  return say("Wrapping either way or both ways needs two straight seams: it takes torus.");
}

bool has_mirror_edge(const Gluing& gluing) {
  return std::ranges::any_of(gluing.seams,
                             [](const Seam& seam) { return seam.flips && seam.from == seam.to; });
}

Winding winding_of(const Surface& surface, Event event, Field from, const Crossing& crossing) {
  if (!crossing.seam) return {};
  if (event == Event::Mirror) return {.across = static_cast<std::int16_t>(crossing.flips ? 1 : 0)};
  const auto [down, across] = offset(crossing.exit);
  // A step that stays in its row is on a surface with no shift.
  const int drop = across == 0 || from.row == crossing.to.row ? 0 : across * drop_of(surface);
  const int overshoot = from.row + down + drop - crossing.to.row;
  return {static_cast<std::int16_t>(across),
          static_cast<std::int16_t>(overshoot / surface.size().rows)};
}

}  // namespace halftwist
