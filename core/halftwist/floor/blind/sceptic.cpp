#include "halftwist/floor/blind/sceptic.h"

#include <algorithm>

#include "halftwist/math/modular.h"

namespace halftwist {
namespace {

constexpr std::size_t kMostObjections = 16;

/// 0, −1, 1, −2, 2, …
int outwards(int turn) {
  return turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2;
}

}  // namespace

bool refutes(const FoldedMap& map, const Sighting& sighting, const Motion& guess) {
  const Ground there = map.ground(guess(sighting.at));
  return there != Ground::Unknown && there != sighting.ground;
}

bool Sceptic::recalls_objection(const Motion& guess) {
  for (auto objection = objections_.begin(); objection != objections_.end(); ++objection) {
    if (!holds(*objection, guess)) continue;
    std::rotate(objections_.begin(), objection, objection + 1);
    return true;
  }
  return false;
}

bool Sceptic::finds_objection(const Motion& guess) {
  const int count = static_cast<int>(map_.sightings().size());
  for (int tried = 0; tried < count; ++tried) {
    const int index = floor_mod(last_found_ + outwards(tried), count);
    const Sighting& sighting = map_.sightings()[index];
    if (!refutes(map_, sighting, guess)) continue;
    last_found_ = index;
    const Vector image = guess(sighting.at);
    remember({{image, map_.ground(image)}, true});
    remember({sighting, false});
    return true;
  }
  return false;
}

bool Sceptic::holds(const Objection& objection, const Motion& guess) const {
  if (!objection.is_image) return refutes(map_, objection.landmark, guess);
  const int place = map_.find(guess.inverse()(objection.landmark.at));
  if (place == FoldedMap::kNowhere) return false;
  // A guess need not respect the folds, so only the sighting itself can speak for its place.
  const Sighting& source = map_.places()[place].sighting;
  return source.ground != Ground::Unknown && source.ground != objection.landmark.ground &&
         refutes(map_, source, guess);
}

void Sceptic::remember(const Objection& objection) {
  if (objections_.size() == kMostObjections) objections_.pop_back();
  objections_.insert(objections_.begin(), objection);
}

}  // namespace halftwist
