#include "halftwist/math/plane_group.h"

#include <algorithm>

namespace halftwist {

bool PlaneGroup::learn(Motion motion) {
  if (contains(motion)) return false;
  const PlaneGroup before = *this;
  std::vector<Motion> generators = representatives_;
  for (const Vector shift : shifts_.basis()) generators.push_back({kIdentity, shift});
  generators.push_back(motion);

  // Schreier's lemma: a generator after a representative is either a new representative, or a
  // shift away from an old one, and those leftover shifts generate all the shifts in the group.
  for (std::size_t next = 0; next < representatives_.size(); ++next) {
    for (const Motion generator : generators) {
      const Motion product = generator * representatives_[next];
      if (const Motion* known = representative(product.turn)) {
        const Vector leftover = (known->inverse() * product).shift;
        shifts_.add(leftover);
        if (!shifts_.contains(leftover)) {
          *this = before;
          return false;
        }
      } else {
        representatives_.push_back(product);
      }
    }
  }

  for (auto next = representatives_.begin(); next != representatives_.end(); ++next) {
    std::iter_swap(next, std::min_element(next, representatives_.end()));
    next->shift = shifts_.reduce(next->shift);
  }
  return true;
}

bool PlaneGroup::contains(Motion motion) const {
  const Motion* known = representative(motion.turn);
  return known && shifts_.contains(motion.shift - known->shift);
}

Vector PlaneGroup::name(Vector point) const {
  Vector least = shifts_.reduce(point);
  for (const Motion& motion : representatives_) {
    if (motion.turn != kIdentity) least = std::min(least, shifts_.reduce(motion(point)));
  }
  return least;
}

Motion PlaneGroup::carrying(Vector from, Vector to) const {
  for (const Motion& motion : representatives_) {
    if (shifts_.contains(to - motion(from))) return {motion.turn, to - motion.turn(from)};
  }
  return {};
}

bool PlaneGroup::mirrors() const {
  return std::any_of(representatives_.begin(), representatives_.end(),
                     [](const Motion& motion) { return motion.turn.reflects(); });
}

const Motion* PlaneGroup::representative(SquareSymmetry turn) const {
  for (const Motion& motion : representatives_) {
    if (motion.turn == turn) return &motion;
  }
  return nullptr;
}

}  // namespace halftwist
