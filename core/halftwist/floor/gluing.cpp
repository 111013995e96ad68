#include "halftwist/floor/gluing.h"

#include <algorithm>

#include "halftwist/base/text.h"

namespace halftwist {
namespace {

/// Walks round the corner at one end of a side, through that side first, up to a wall or until it
/// is back as it began.
Gluing::Corner walk_round(const Seams& seams, Side first, bool at_clockwise_end) {
  Side side = first;
  bool at_end = at_clockwise_end;
  for (int quarters = 1;; ++quarters) {
    const Seam* seam = seams.on({side});
    if (seam == nullptr) return {quarters, true};
    const bool arrives_at_end = at_end == seam->flips;
    side = turned(seam->partner({side}).side, arrives_at_end ? 1 : -1);
    at_end = !arrives_at_end;
    if (side == first && at_end == at_clockwise_end) return {quarters, false};
  }
}

}  // namespace

Gluing::Corner Gluing::corner_after(Side side) const {
  Corner corner = walk_round(seams, side, true);
  if (corner.walled) corner.quarters += walk_round(seams, turned(side, 1), false).quarters - 1;
  return corner;
}

bool Gluing::unrolls() const {
  // Laps of each corner must make up a full turn, and no wall may bend back into the floor.
  return !folds_net && std::ranges::all_of(kSides, [this](Side side) {
    const Corner corner = corner_after(side);
    return (corner.walled ? 2 : 4) % corner.quarters == 0;
  });
}

Result<Gluing> parse_gluing(std::string_view typed) {
  const std::string name = lowered(trimmed(typed));
  // Some keyboards type ö as an o and a combining diaeresis.
  for (const std::string_view spelling : {"mobius", "möbius", "mo\u0308bius", "moebius"}) {
    if (name == spelling || name == text(spelling, " strip")) return kMobius;
  }

  std::vector<std::string> names;
  for (const Gluing& gluing : kGluings) {
    if (name == gluing.name || name == lowered(gluing.title)) return gluing;
    names.emplace_back(gluing.name);
  }
  return Error{text("Found ", in_quotes(typed), ", but a surface is ", listed(names, " or "), '.')};
}

}  // namespace halftwist
