#include "halftwist/polyform/redelmeier.h"

namespace halftwist::polyform {

void count_fixed(int size, int part, int parts, std::span<std::int64_t> counts) {
  // The polyominoes of this size are dealt out in turn, each with all that grow from it.
  constexpr int kDealtSize = 8;
  int dealt = 0;

  Redelmeier growth(square_at({0, 0}));
  const auto visit = [&](std::span<const int> chosen, std::span<const int> untried) {
    const int squares = static_cast<int>(chosen.size());
    if (squares == kDealtSize && dealt++ % parts != part) return false;
    if (squares >= kDealtSize || part == 0) ++counts[squares];
    if (squares + 2 != size) return squares < size;

    // The last two squares are counted, not placed: two untried, or one and a fresh neighbour.
    const int choices = static_cast<int>(untried.size());
    int pairs = choices * (choices - 1) / 2;
    for (const int square : untried) pairs += growth.fresh_beside(square);
    counts[size - 1] += choices;
    counts[size] += pairs;
    return false;
  };
  growth.grow([](int square) { return square; }, visit);
}

}  // namespace halftwist::polyform
