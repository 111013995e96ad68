#include "halftwist/math/lattice.h"

#include <numeric>
#include <utility>

#include "halftwist/math/modular.h"

namespace halftwist {

void Lattice::add(Vector v) {
  while (v.row != 0) {
    first_ = first_ - (first_.row / v.row) * v;
    std::swap(first_, v);
  }
  if (first_.row < 0) first_ = -first_;
  period_ = std::gcd(period_, v.col);
  if (period_ > 0) first_.col = floor_mod(first_.col, period_);
}

Vector Lattice::reduce(Vector v) const {
  if (first_.row > 0) v = v - floor_div(v.row, first_.row) * first_;
  if (period_ > 0) v.col = floor_mod(v.col, period_);
  return v;
}

Lattice Lattice::turned(SquareSymmetry turn) const {
  Lattice image;
  image.add(turn(first_));
  image.add(turn({0, period_}));
  return image;
}

std::vector<Vector> Lattice::basis() const {
  std::vector<Vector> rows;
  if (first_.row > 0) rows.push_back(first_);
  if (period_ > 0) rows.push_back({0, period_});
  return rows;
}

}  // namespace halftwist
