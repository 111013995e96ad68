#include "halftwist/math/lattice.h"

#include <cstdint>
#include <numeric>
#include <utility>

#include "halftwist/math/modular.h"

namespace halftwist {
namespace {

/// v − times × step, give or take periods along the row. Far out, the product needs 64 bits.
Vector taking_off(Vector v, int times, Vector step, int period) {
  const std::int64_t col = v.col - std::int64_t{times} * step.col;
  return {v.row - times * step.row,
          static_cast<int>(period > 0 && step.col != 0 ? col % period : col)};
}

}  // namespace

void Lattice::add(Vector v) {
  while (v.row != 0) {
    first_ = taking_off(first_, first_.row / v.row, v, period_);
    std::swap(first_, v);
  }
  if (first_.row < 0) first_ = -first_;
  period_ = std::gcd(period_, v.col);
  if (period_ > 0) first_.col = floor_mod(first_.col, period_);
}

Vector Lattice::reduce(Vector v) const {
  if (first_.row > 0) v = taking_off(v, floor_div(v.row, first_.row), first_, period_);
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
