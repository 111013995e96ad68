#include "halftwist/floor/blind/folded_map.h"

#include <utility>

#include "halftwist/floor/frame.h"

namespace halftwist {

int FoldedMap::find(Vector position) const {
  return by_name_.find(group_.name(position));
}

Ground FoldedMap::ground(Vector position) const {
  const int place = find(position);
  return place == kNowhere ? Ground::Unknown : places_[place].sighting.ground;
}

void FoldedMap::record(const Sighting& sighting, std::vector<Clash>& clashes) {
  const int place = find_or_add(sighting.at, sighting.step);
  const Sighting known = places_[place].sighting;
  if (known.ground != Ground::Unknown) {
    if (known.ground != sighting.ground) clashes.push_back({known, sighting});
    return;
  }
  places_[place].sighting = sighting;
  sightings_.push_back(sighting);
  if (sighting.ground == Ground::Blocked) return;

  ++floor_count_;
  const SquareSymmetry from_name = group_.carrying(places_[place].name, sighting.at).turn;
  for (const Side side : kSides) {
    const int neighbour = find_or_add(sighting.at + from_name(offset(side)), sighting.step);
    places_[place].neighbours[number(side)] = neighbour;
  }
}

Pausable<FoldedMap> FoldedMap::folded(PlaneGroup larger, std::vector<Clash>& clashes) const {
  FoldedMap map(std::move(larger));
  PauseCounter pauses(2'000);
  for (const Sighting& sighting : sightings_) {
    map.record(sighting, clashes);
    co_await pauses.turn();
  }
  co_return std::move(map);
}

int FoldedMap::find_or_add(Vector position, int step) {
  const Vector name = group_.name(position);
  int& place = by_name_[name];
  if (place == kNowhere) {
    place = static_cast<int>(places_.size());
    places_.push_back({name, {position}, step});
  }
  return place;
}

}  // namespace halftwist
