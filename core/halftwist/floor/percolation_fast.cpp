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
    laid_[index] = true;
    for (const Side side : kSides) join(index, side);
    return watch_.happened();
  }

 private:
  [[gnu::noinline]] void join(int index, Side side) {
    const Size size = surface_.size();
    const Field field = size.field(index);
    const std::optional<Crossing> crossing = surface_.across(field, side);
    const int other = crossing ? size.index(crossing->to) : size.area();
    if (crossing ? !laid_[other] : !leads_out(event_, side)) return;
    const Winding step =
        crossing ? winding_of(surface_, event_, field, *crossing) : winding_out(side);
    watch_.hear(forest_.unite(index, other, step));
  }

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

}  // namespace halftwist
