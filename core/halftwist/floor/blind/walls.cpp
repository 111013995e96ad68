#include "halftwist/floor/blind/walls.h"

#include <algorithm>

namespace halftwist {
namespace {

int towards(Side side, Vector name) {
  return offset(side).row * name.row + offset(side).col * name.col;
}

}  // namespace

void Walls::update(const FoldedMap& map) {
  for (; seen_ < map.sightings().size(); ++seen_) {
    const Sighting& sighting = map.sightings()[seen_];
    const Vector name = map.group().name(sighting.at);
    for (const Side side : kSides) {
      Edge& edge = edges_[number(side)];
      if (seen_ > 0 && towards(side, name) <= edge.furthest_floor) continue;
      if (sighting.ground == Ground::Floor) {
        edge = {towards(side, name), 0};
      } else {
        ++edge.bumps_beyond;
      }
    }
  }
}

int Walls::bumps_beside(Vector name) const {
  int most = 0;
  for (const Side side : kSides) {
    const Edge& edge = edges_[number(side)];
    if (towards(side, name) > edge.furthest_floor) most = std::max(most, edge.bumps_beyond);
  }
  return most;
}

bool Walls::closes(Side side) const {
  return edges_[number(side)].bumps_beyond >= kConvincing ||
         edges_[number(opposite(side))].bumps_beyond >= kConvincing;
}

}  // namespace halftwist
