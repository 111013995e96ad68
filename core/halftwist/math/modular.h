#pragma once

namespace halftwist {

/// The remainder in [0, n), for n > 0. C++'s own `%` is negative for negative a.
constexpr int floor_mod(int a, int n) {
  const int remainder = a % n;
  return remainder < 0 ? remainder + n : remainder;
}

/// The quotient rounded down, for n > 0.
constexpr int floor_div(int a, int n) {
  return (a - floor_mod(a, n)) / n;
}

}  // namespace halftwist
