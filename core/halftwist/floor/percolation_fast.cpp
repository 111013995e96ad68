#include <numeric>

#include "halftwist/floor/percolation.h"

namespace halftwist {

std::vector<int> shuffled_fields(Size size, Random& random) {
  std::vector<int> order(size.area());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  return order;
}

Pausable<std::vector<int>> shuffle_fields(Size size, Random random) {
  std::vector<int> order(size.area());
  std::iota(order.begin(), order.end(), 0);
  PauseCounter pauses(20'000);
  for (int i = 0; i < size.area(); ++i) {
    std::swap(order[i], order[i + random.below(size.area() - i)]);
    co_await pauses.turn();
  }
  co_return std::move(order);
}

Pausable<std::optional<int>> first_mirroring_loop(const Surface& surface,
                                                  const std::vector<int>& order) {
  GrowingFloor floor(surface);
  PauseCounter pauses(10'000);
  for (int laid = 0; laid < order.size(); ++laid) {
    if (floor.lay(order[laid])) co_return laid + 1;
    co_await pauses.turn();
  }
  co_return std::nullopt;
}

Pausable<std::vector<Crossing>> mirroring_loop(const Surface& surface,
                                               const std::vector<int>& order, int laid) {
  // A breadth-first search of the double cover, whose places are 2 × index + mirrored. A place
  // that has been reached holds the side that leads back.
  constexpr std::uint8_t kUnseen = 4;
  constexpr std::uint8_t kClosed = 5;
  const Size size = surface.size();
  const auto beyond = [size](int place, const Crossing& crossing) {
    return 2 * size.index(crossing.to) + (place % 2 ^ (crossing.flips ? 1 : 0));
  };
  std::vector<std::uint8_t> way_back(2 * size.area(), kClosed);
  PauseCounter pauses(10'000);
  for (int i = 0; i < laid; ++i) {
    way_back[2 * order[i]] = way_back[2 * order[i] + 1] = kUnseen;
    co_await pauses.turn();
  }

  const int home = 2 * order[laid - 1];
  const int home_mirrored = home + 1;
  way_back[home] = kClosed;
  std::vector<int> queue{home};
  for (int next = 0; next < queue.size() && way_back[home_mirrored] == kUnseen; ++next) {
    const int place = queue[next];
    for_each_crossing(surface, size.field(place / 2), [&](const Crossing& crossing) {
      const int reached = beyond(place, crossing);
      if (way_back[reached] != kUnseen) return;
      way_back[reached] = number(crossing.entry);
      queue.push_back(reached);
    });
    co_await pauses.turn();
  }

  std::vector<Crossing> loop;
  for (int place = home_mirrored; way_back[place] < kUnseen; place = beyond(place, loop.back())) {
    const auto back = surface.across(size.field(place / 2), kSides[way_back[place]]);
    loop.push_back(back.value_or(Crossing{}));
  }
  co_return std::move(loop);
}

}  // namespace halftwist
