#include <numeric>

#include "halftwist/floor/percolation.h"

namespace halftwist {
namespace {

/// GrowingFloor with windings for bits. The item after the fields is the outside of the map.
class WindingFloor {
 public:
  WindingFloor(const Surface& surface, Event event)
      : surface_(surface),
        event_(event),
        watch_(event),
        forest_(surface.size().area() + 1),
        laid_(surface.size().area()) {}

  /// Returns whether the event has happened.
  bool lay(int index) {
    const Size size = surface_.size();
    const Field field = size.field(index);
    laid_[index] = true;
    for (const Side side : kSides) {
      const std::optional<Crossing> crossing = surface_.across(field, side);
      if (crossing && laid_[size.index(crossing->to)]) {
        const Winding step = winding_of(surface_, event_, field, *crossing);
        watch_.hear(forest_.unite(index, size.index(crossing->to), step));
      } else if (!crossing && leads_out(event_, side)) {
        watch_.hear(forest_.unite(index, size.area(), winding_out(side)));
      }
    }
    return watch_.happened();
  }

 private:
  const Surface& surface_;
  Event event_;
  EventWatch watch_;
  WindingForest forest_;
  std::vector<bool> laid_;
};

}  // namespace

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

Pausable<std::optional<int>> first_moment(const Surface& surface, Event event,
                                          const std::vector<int>& order) {
  // A bit is enough for Mirror, and takes half the memory of a winding.
  std::optional<GrowingFloor> with_bits;
  std::optional<WindingFloor> with_windings;
  if (event == Event::Mirror) {
    with_bits.emplace(surface);
  } else {
    with_windings.emplace(surface, event);
  }
  PauseCounter pauses(10'000);
  for (int laid = 0; laid < order.size(); ++laid) {
    if (with_bits ? with_bits->lay(order[laid]) : with_windings->lay(order[laid]))
      co_return laid + 1;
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
