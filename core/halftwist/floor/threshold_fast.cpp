#include <algorithm>
#include <array>
#include <bit>

#include "halftwist/floor/percolation.h"
#include "halftwist/floor/threshold.h"

namespace halftwist {
namespace {

Field any_field(Size size, Random& random) {
  return {random.below(size.rows), random.below(size.cols)};
}

}  // namespace

HeadStart HeadStart::suiting(const Surface& surface, Event /*event*/) {
  if (has_mirror_edge(surface.gluing())) return {};
  const Size size = surface.size();
  constexpr unsigned kCriticalDigits = 0b100101111;  // 303 / 512 = 0.5918.
  constexpr int kMostDigits = 9;
  const auto shorter = static_cast<unsigned>(std::min(size.rows, size.cols));
  const int digits = std::clamp(static_cast<int>(std::bit_width(shorter)) - 1, 4, kMostDigits);
  return {kCriticalDigits >> (kMostDigits - digits), digits};
}

Field random_field(const PackedFloor& floor, bool is_floor, Random& random) {
  while (true) {
    const Field field = any_field(floor.surface().size(), random);
    if (floor.is_floor(field) == is_floor) return field;
  }
}

void look_ahead(const PackedFloor& floor, Random random) {
  // Two fields in five are furniture.
  std::array<Field, kLookAhead * 5 / 2> tried;
  for (Field& field : tried) field = any_field(floor.surface().size(), random);
  int furniture = 0;
  for (const Field field : tried) {
    tried[furniture] = field;
    furniture += floor.is_floor(field) ? 0 : 1;
  }
  floor.prefetch(std::span(tried).first(furniture));
}

Pausable<int> Trials::begin(int trial) {
  const Surface& surface = floor_.surface();
  const Size size = surface.size();
  Random random(seed_, (static_cast<std::uint64_t>(size.rows << 16 | size.cols) << 32) + trial);
  if (method_ == Method::Plain || size.area() <= 64) {
    const std::vector<int> order = co_await shuffle_fields(size, random);
    co_return (co_await first_moment(surface, floor_.event(), order)).value_or(0);
  }
  TrialObserver nobody;
  co_return co_await head_start_trial(floor_, HeadStart::suiting(surface, floor_.event()), random,
                                      nobody);
}

}  // namespace halftwist
