#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "halftwist/base/pausable.h"
#include "halftwist/floor/event.h"
#include "halftwist/math/parity_forest.h"
#include "halftwist/math/random.h"

// Furniture leaves a full room field by field. When does the floor first have a loop that mirrors
// the robot, or some other event? Every surface here is a rectangle, with any gluing but the box.
namespace halftwist {

/// The share of floor at which a large square grid first connects (Jacobsen, arXiv:1507.03027).
inline constexpr double kCriticalShare = 0.59274605079;

/// The indices of all the fields, in a uniformly random order.
std::vector<int> shuffled_fields(Size size, Random& random);
/// The same order, with pauses.
Pausable<std::vector<int>> shuffle_fields(Size size, Random random);

/// Calls `visit(crossing)` for each side that is not a wall, in the order `^>v<`.
/// It spares hot loops the call to Surface::across, away from the edges.
template <class Visit>
void for_each_crossing(const Surface& surface, Field field, Visit visit) {
  for (const Side side : kSides) {
    const Field next = beside(field, side);
    if (surface.size().contains(next)) {
      visit(Crossing{side, next, opposite(side)});
    } else if (const std::optional<Crossing> crossing = surface.across(field, side)) {
      visit(*crossing);
    }
  }
}

/// Newman and Ziff's algorithm (2000), with parity: a floor that grows, and its clusters.
class GrowingFloor {
 public:
  /// All furniture. Time O(area).
  explicit GrowingFloor(const Surface& surface)
      : surface_(surface), forest_(surface.size().area()), laid_(surface.size().area()) {}

  /// Lays the field with that index, which must not be laid yet, and joins it to its neighbours.
  /// Returns whether a join contradicted the forest. Amortised O(α(area)).
  template <class Observer = ForestObserver>
  bool lay(int index, Observer&& observer = {}) {
    bool contradicted = false;
    laid_[index] = true;
    for_each_crossing(surface_, surface_.size().field(index), [&](const Crossing& crossing) {
      const int neighbour = surface_.size().index(crossing.to);
      if (!laid_[neighbour]) return;
      const Outcome outcome = forest_.unite(neighbour, index, crossing.flips, observer);
      if (outcome == Outcome::Contradicts) contradicted = true;
    });
    return contradicted;
  }

  /// Its items are the indices of the fields, laid or not.
  const ParityForest& forest() const { return forest_; }

 private:
  Surface surface_;
  ParityForest forest_;
  std::vector<bool> laid_;
};

/// How many fields of `order` are laid when the event first happens, if it ever does. The order may
/// stop short of the full floor, and has no field twice. Time O(area × α(area)).
Pausable<std::optional<int>> first_moment(const Surface& surface, Event event,
                                          const std::vector<int>& order);

}  // namespace halftwist
