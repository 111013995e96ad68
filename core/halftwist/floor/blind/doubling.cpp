#include "halftwist/floor/blind/doubling.h"

#include <cstdlib>

namespace halftwist {

Pausable<std::vector<Command>> DoublingExplorer::plan(const FoldedMap& map, Vector position) {
  for (;; radius_ *= 2) {
    wave_.start(map, position);
    while (const std::optional<int> place = wave_.next_unknown()) {
      if (within(radius_, map.group(), map.places()[*place].name)) co_return wave_.route_to(*place);
    }
  }
}

bool DoublingExplorer::within(int radius, const PlaneGroup& group, Vector position) const {
  const Vector name = group.name(position);
  return std::abs(name.row) <= radius && std::abs(name.col) <= radius;
}

}  // namespace halftwist
