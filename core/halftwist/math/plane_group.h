#pragma once

#include <vector>

#include "halftwist/math/lattice.h"
#include "halftwist/math/square_symmetry.h"

namespace halftwist {

/// A group of symmetries of the square grid, learnt from examples. Every member is one of at most
/// eight representatives followed by a shift from a lattice, and that is all that is stored.
/// Equal groups have equal representatives and lattices, however they were learnt.
class PlaneGroup {
 public:
  /// Grows to the smallest group that also has this motion, and says whether it had to grow.
  /// Time O(log |shift|).
  bool learn(Motion motion);

  bool contains(Motion motion) const;

  /// One point of an orbit, the same from wherever in the orbit it is asked. Time O(1).
  Vector name(Vector point) const;

  /// A member that takes one point to another. They must have the same name.
  Motion carrying(Vector from, Vector to) const;

  /// The members that neither turn nor reflect.
  const Lattice& shifts() const { return shifts_; }
  /// A member for each turn or reflection that occurs, sorted by matrix, with its shift reduced.
  const std::vector<Motion>& representatives() const { return representatives_; }
  /// Whether some member reflects.
  bool mirrors() const;

  friend bool operator==(const PlaneGroup&, const PlaneGroup&) = default;

 private:
  const Motion* representative(SquareSymmetry turn) const;

  std::vector<Motion> representatives_ = std::vector<Motion>(1);
  Lattice shifts_;
};

}  // namespace halftwist
