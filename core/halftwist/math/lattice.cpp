#include "halftwist/math/lattice.h"

#include <cstdint>
#include <numeric>
#include <utility>

#include "halftwist/math/modular.h"

namespace halftwist {
namespace {

/// Two of these can still be added in an int.
constexpr int kLongestPeriod = (1 << 30) - 1;

/// v − times × step, give or take periods along the row. Far out, the product needs 64 bits.
Vector taking_off(Vector v, int times, Vector step, int period) {
  const std::int64_t col = v.col - std::int64_t{times} * step.col;
  return {v.row - times * step.row,
          static_cast<int>(period > 0 && step.col != 0 ? col % period : col)};
}

}  // namespace

void Lattice::add(Vector v) {
  // The columns can grow to the area of a cell, on the way or for good.
  using Row = std::pair<int, std::int64_t>;
  Row kept{first_.row, first_.col};
  Row other{v.row, v.col};
  while (other.first != 0) {
    const int times = kept.first / other.first;
    kept = {kept.first - times * other.first, kept.second - times * other.second};
    if (period_ > 0) kept.second %= period_;
    std::swap(kept, other);
  }
  if (kept.first < 0) kept = {-kept.first, -kept.second};
  const std::int64_t period = std::gcd(std::int64_t{period_}, other.second);
  if (period > kLongestPeriod) return;
  period_ = static_cast<int>(period);
  first_ = {kept.first,
            static_cast<int>(period > 0 ? (kept.second % period + period) % period : kept.second)};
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
