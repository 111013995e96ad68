#include <algorithm>
#include <bit>

#include "halftwist/floor/percolation.h"
#include "halftwist/floor/threshold.h"

namespace halftwist {
namespace {

Field any_field(Size size, Random& random) {
  return {random.below(size.rows), random.below(size.cols)};
}

}  // namespace

HeadStart HeadStart::suiting(const Surface& surface, Event event) {
  // Beside a mirror the first field makes a loop, so there is nothing dull to skip.
  if (has_mirror_edge(surface.gluing())) return {};
  const Size size = surface.size();
  constexpr unsigned kCriticalDigits = 0b100101111;  // 303 / 512 = 0.5918.
  constexpr int kMostDigits = 9;
  const auto shorter = static_cast<unsigned>(std::min(size.rows, size.cols));
  const int digits = std::clamp(static_cast<int>(std::bit_width(shorter)) - 1, 4, kMostDigits);
  // Wrapping either way comes soonest, which is worth a step back where the steps are small.
  const unsigned sooner = event == Event::WrapAny && digits >= 8 ? 1 : 0;
  return {(kCriticalDigits >> (kMostDigits - digits)) - sooner, digits};
}

// Both of these note every field that they try, and count only those that will do: a branch on
// that would be a coin toss.
void go_back(PackedFloor& floor, int count, Random& random, std::vector<Field>& ahead) {
  const Size size = floor.surface().size();
  std::size_t next = ahead.size();
  ahead.resize(next + std::min(count, floor.laid()));
  while (next < ahead.size()) {
    const Field field = any_field(size, random);
    ahead[next] = field;
    next += floor.clear(field) ? 1 : 0;
  }
}

void look_ahead(const PackedFloor& floor, Random& random, std::vector<Field>& ahead) {
  constexpr int kFieldsInCache = 2'000'000;
  const Size size = floor.surface().size();
  const bool waits_on_memory = size.area() > kFieldsInCache;
  const int tries = waits_on_memory ? 80 : 24;
  ahead.resize(tries);
  int found = 0;
  for (int i = 0; i < tries; ++i) {
    const Field field = any_field(size, random);
    ahead[found] = field;
    found += floor.is_floor(field) ? 0 : 1;
  }
  ahead.resize(found);
  std::reverse(ahead.begin(), ahead.end());
  if (waits_on_memory) floor.prefetch(ahead);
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
