#pragma once

#include <cstdint>
#include <vector>

#include "halftwist/base/pausable.h"
#include "halftwist/floor/packed_floor.h"

// Trials of an event. Each returns how many fields were floor when it happened, in a uniformly
// random order. Every surface here is a rectangle that allows its event.
namespace halftwist {

/// Both methods have exactly the same law. What either gives for a seed never changes.
enum class Method : std::uint8_t {
  Runs,   ///< head_start_trial, or on 64 fields or fewer, where that gains nothing, Plain.
  Plain,  ///< Shuffle all the fields, and lay them from the first.
};

/// The chance of floor with which a trial starts, numerator / 2^digits. It changes the speed, and
/// never the law.
struct HeadStart {
  unsigned numerator = 0;
  int digits = 0;

  /// p_c, cut off after as many binary digits as leave it about one standard deviation short.
  static HeadStart suiting(const Surface& surface, Event event);
};

/// Hears of the order that a trial stands for. An observer hides the methods that it cares for.
struct TrialObserver {
  /// The order begins with the fields of this floor, on which the event has not happened.
  void started(const PackedFloor& /*floor*/) {}
  /// And it goes on with this field.
  void laid(Field /*field*/) {}
};

/// Clears so many random fields of floor, or all that there are, and adds them to `ahead`.
void go_back(PackedFloor& floor, int count, Random& random, std::vector<Field>& ahead);

/// Fills `ahead` with a few random fields of furniture, the first drawn last. Some may be repeats.
void look_ahead(const PackedFloor& floor, Random& random, std::vector<Field>& ahead);

/// Skips the dull first 59% of the order by drawing it all at once.
///
/// The law is exact. Given their number m, fields drawn independently are a uniform set of m, as
/// are the first m of a uniform order. Given that set, the rest of the order is uniform, and so is
/// the set's own order. So laying random furniture reads the order forwards from m, and clearing
/// random floor reads it backwards. An event never goes away as floor is added, so its first moment
/// is found by going back to any point before it, and then forwards over the same fields.
template <class Observer>
Pausable<int> head_start_trial(PackedFloor& floor, HeadStart start, Random& random,
                               Observer& observer) {
  constexpr int kFieldsBetweenPauses = 2'000'000;
  constexpr int kSingleFieldCost = 100;
  const int area = floor.surface().size().area();
  PauseCounter pauses(kFieldsBetweenPauses);
  floor.draw(random, start.numerator, start.digits);
  co_await pauses.turn(area);

  std::vector<Field> ahead;  // The next fields of the order, last first.
  for (int retreat = 1 + (2 * area >> start.digits); floor.label(); retreat *= 2) {
    go_back(floor, retreat, random, ahead);
    co_await pauses.turn(area);
  }
  observer.started(floor);

  while (true) {
    while (ahead.empty()) look_ahead(floor, random, ahead);
    const Field field = ahead.back();
    ahead.pop_back();
    if (floor.is_floor(field)) continue;
    observer.laid(field);
    if (floor.lay(field)) co_return floor.laid();
    co_await pauses.turn(kSingleFieldCost);
  }
}

/// The numbered trials of one experiment. Those of two sizes are independent.
class Trials {
 public:
  Trials(const Surface& surface, Event event, Method method, std::uint64_t seed)
      : floor_(surface, event), method_(method), seed_(seed) {}

  /// The result of a trial, which does not depend on those run before it. Time O(area × α(area)).
  /// Runs takes about a byte a field, and Plain 8 for Mirror or else 12. Only one may be under way.
  Pausable<int> begin(int trial);
  /// The same, without a pause.
  int operator()(int trial) { return begin(trial).finish(); }

 private:
  PackedFloor floor_;
  Method method_;
  std::uint64_t seed_;
};

}  // namespace halftwist
