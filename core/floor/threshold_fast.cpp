#include <algorithm>
#include <bit>

#include "halftwist/floor/percolation.h"
#include "halftwist/floor/threshold.h"

namespace halftwist {

HeadStart HeadStart::suiting(Size size) {
  constexpr unsigned kCriticalDigits = 0b100101111;  // 303 / 512 = 0.5918.
  constexpr int kMostDigits = 9;
  const auto shorter = static_cast<unsigned>(std::min(size.rows, size.cols));
  const int digits = std::clamp(static_cast<int>(std::bit_width(shorter)) - 1, 4, kMostDigits);
  return {kCriticalDigits >> (kMostDigits - digits), digits};
}

Field random_field(const PackedFloor& floor, bool is_floor, Random& random) {
  const Size size = floor.surface().size();
  while (true) {
    const Field field{random.below(size.rows), random.below(size.cols)};
    if (floor.is_floor(field) == is_floor) return field;
  }
}

Labour<int> Trials::begin(int trial) {
  const Surface& surface = floor_.surface();
  const Size size = surface.size();
  Random random(seed_, (static_cast<std::uint64_t>(size.rows << 16 | size.cols) << 32) + trial);
  if (method_ == Method::Plain || size.area() <= 64) {
    const std::vector<int> order = co_await shuffle_fields(size, random);
    co_return (co_await first_mirroring_loop(surface, order)).value_or(0);
  }
  TrialObserver nobody;
  co_return co_await head_start_trial(floor_, HeadStart::suiting(size), random, nobody);
}

}  // namespace halftwist
