#pragma once

#include <vector>

#include "halftwist/math/square_symmetry.h"

namespace halftwist {

/// The whole-number combinations of some vectors, kept in Hermite normal form: the rows (a, b) and
/// (0, d), with a > 0, d > 0 and 0 ≤ b < d, either of which may be missing. Equal lattices have
/// equal forms. The entries of the form must fit an int.
class Lattice {
 public:
  /// Takes in one more vector, by Euclid's algorithm on the rows. Time O(log |v|).
  void add(Vector v);

  /// The one point of v's class whose row is in [0, a) and whose column is in [0, d). Time O(1).
  Vector reduce(Vector v) const;

  /// The same, with those ranges moved back by half, so that the origin is in their middle.
  Vector centre(Vector v) const {
    const Vector half{first_.row / 2, period_ / 2};
    return reduce(v + half) - half;
  }

  bool contains(Vector v) const { return reduce(v) == Vector{}; }

  /// The lattice of the turned vectors.
  Lattice turned(SquareSymmetry turn) const;

  /// The rows that the form has: none, one or two.
  std::vector<Vector> basis() const;
  int rank() const { return (first_.row > 0 ? 1 : 0) + (period_ > 0 ? 1 : 0); }

  /// Whether it lacks a basis along the axes.
  bool slants() const { return first_.col != 0; }

  friend bool operator==(const Lattice&, const Lattice&) = default;

 private:
  Vector first_;    ///< (a, b), or zero.
  int period_ = 0;  ///< d, or zero.
};

}  // namespace halftwist
