#include "halftwist/floor/blind/wave.h"

#include <algorithm>

namespace halftwist {

void Wave::start(const FoldedMap& map, Vector position) {
  map_ = &map;
  origin_ = position;
  visits_.resize(map.places().size());
  queue_.assign(1, map.find(position));
  head_ = 0;
  visits_[queue_[0]] = {++search_, FoldedMap::kNowhere, 0};
}

std::optional<int> Wave::next_unknown(int limit) {
  while (head_ < queue_.size() && distance(queue_[head_]) <= limit) {
    const int here = queue_[head_++];
    const FoldedMap::Place& place = map_->places()[here];
    if (place.sighting.ground == Ground::Unknown) return here;
    if (place.sighting.ground == Ground::Blocked) continue;
    for (const int neighbour : place.neighbours) {
      if (visits_[neighbour].search == search_) continue;
      visits_[neighbour] = {search_, here, distance(here) + 1};
      queue_.push_back(neighbour);
    }
  }
  return std::nullopt;
}

std::vector<Command> Wave::find_way_to(int place) {
  while (visits_[place].search != search_) next_unknown();
  return route_to(place);
}

std::vector<Command> Wave::route_to(int place) const {
  std::vector<int> path(distance(place));
  for (int at = place; distance(at) > 0; at = visits_[at].from) path[distance(at) - 1] = at;

  // The robot may stand on a mirrored copy of the map, so each command is found in its own plane.
  std::vector<Command> route;
  Vector position = origin_;
  for (const int next : path) {
    route.push_back(*std::find_if(kCommands.begin(), kCommands.end(), [&](Command command) {
      return map_->find(position + offset(command)) == next;
    }));
    position = position + offset(route.back());
  }
  return route;
}

}  // namespace halftwist
