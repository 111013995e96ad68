#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "halftwist/polyform/census.h"

namespace halftwist::polyform {

/// Squares are numbered in reading order on a grid that no counted polyomino can leave.
inline constexpr int kGridSide = 4 * kLargestCounted;
inline constexpr std::array kGridSteps{1, kGridSide, -1, -kGridSide};

constexpr int square_at(Vector place) {
  return (place.row + kGridSide / 2) * kGridSide + place.col + kGridSide / 2;
}
constexpr Vector place_of(int square) {
  return {square / kGridSide - kGridSide / 2, square % kGridSide - kGridSide / 2};
}

/// Visits every connected set of squares that starts at a root, once each, and stores none of them
/// (D. H. Redelmeier, "Counting polyominoes: yet another attack", 1981). A set grows by one of the
/// untried squares beside it, and a square that has been tried is never offered again below.
class Redelmeier {
 public:
  explicit Redelmeier(int root) : queue_{root} { std::fill_n(offered_.begin(), root + 1, 1); }

  /// `fold(square)` is the square that stands for it, and `visit(chosen, untried)` returns whether
  /// to grow a set further, which it must not beyond kLargestCounted squares.
  void grow(const auto& fold, const auto& visit) {
    std::array<int, kLargestCounted> chosen{};
    std::array<int, kLargestCounted + 1> next{0};
    std::array<int, kLargestCounted + 1> end{1};
    for (int size = 0; size >= 0;) {
      if (next[size] == end[size]) {
        const int kept = size > 0 ? end[size - 1] : end[size];
        for (int i = kept; i < end[size]; ++i) offered_[queue_[i]] = 0;
        --size;
        continue;
      }
      const int square = chosen[size] = queue_[next[size]++];
      int last = end[size];
      for (const int step : kGridSteps) {
        const int beside = fold(square + step);
        queue_[last] = beside;
        last += 1 - offered_[beside];
        offered_[beside] = 1;
      }
      const int first = next[size++];
      const bool grows = visit(std::span<const int>(chosen.data(), size),
                               std::span<const int>(&queue_[first], last - first));
      next[size] = grows ? first : last;
      end[size] = last;
    }
  }

  /// How many squares choosing this one would newly offer, without folding.
  int fresh_beside(int square) const {
    int fresh = 0;
    for (const int step : kGridSteps) fresh += 1 - offered_[square + step];
    return fresh;
  }

 private:
  std::array<int, 4 * kLargestCounted + 2> queue_;
  std::array<std::uint8_t, static_cast<std::size_t>(kGridSide) * kGridSide> offered_{};
};

/// Adds one of `parts` shares of the fixed polyominoes of each size up to `size` to `counts`.
/// Several parts need a size of 10 or more.
void count_fixed(int size, int part, int parts, std::span<std::int64_t> counts);

}  // namespace halftwist::polyform
