#include "halftwist/floor/threshold.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "halftwist/floor/percolation.h"
#include "tests/floor/events.h"

using namespace halftwist;

namespace {

/// The exact chance of each result, from the share of the floors of each size that have the event.
std::vector<double> exact_law(const Surface& surface, Event event) {
  const int area = surface.size().area();
  std::vector<double> floors(area + 1);
  std::vector<double> with_event(area + 1);
  std::vector<bool> floor(area);
  for (unsigned set = 0; set < 1U << area; ++set) {
    for (int index = 0; index < area; ++index) floor[index] = (set >> index & 1) != 0;
    ++floors[std::popcount(set)];
    if (search_for(event, surface, floor)) ++with_event[std::popcount(set)];
  }
  std::vector<double> law(area + 1);
  for (int laid = 1; laid <= area; ++laid) {
    law[laid] = with_event[laid] / floors[laid] - with_event[laid - 1] / floors[laid - 1];
  }
  return law;
}

/// Writes down the order that a trial stands for.
struct Scribe : TrialObserver {
  Size size;
  std::vector<int> order;

  void started(const PackedFloor& floor) {
    size = floor.surface().size();
    for (int index = 0; index < size.area(); ++index) {
      if (floor.is_floor(size.field(index))) order.push_back(index);
    }
  }
  void laid(Field field) { order.push_back(size.index(field)); }
};

/// Each count must be within four and a half standard deviations of what the law expects.
template <class Trial>
void check_law(const std::vector<double>& law, Trial trial) {
  constexpr int kTrials = 5'000;
  std::vector<int> counts(law.size());
  for (int number = 0; number < kTrials; ++number) ++counts[trial(number)];
  for (int laid = 0; laid < law.size(); ++laid) {
    const double expected = kTrials * law[laid];
    CHECK(std::abs(counts[laid] - expected) <= 4.5 * std::sqrt(expected * (1 - law[laid])));
  }
}

}  // namespace

TEST_CASE("both methods follow the exact law of small floors, whatever the head start") {
  struct Known {
    Surface surface;
    Event event;
    double mean;
  };
  for (const auto& known : {Known{{kMobius, {3, 3}}, Event::Mirror, 515.0 / 756},
                            Known{{kKlein, {3, 3}}, Event::Mirror, 9.0 / 14},
                            Known{{kMobius, {4, 4}}, Event::Mirror, 11845.0 / 18018},
                            Known{{kKlein, {4, 4}}, Event::Mirror, 222931.0 / 360360},
                            Known{{kFlat, {3, 3}}, Event::Span, 0.613757},
                            Known{{kCylinder, {3, 3}}, Event::Span, 0.605820},
                            Known{{kCylinder, {3, 3}}, Event::Wrap, 0.642857},
                            Known{{kTorus, {3, 3}}, Event::Wrap, 0.634921},
                            Known{{kTorus, {3, 3}}, Event::WrapAny, 0.555556},
                            Known{{kTorus, {3, 3}}, Event::WrapBoth, 0.714286}}) {
    const std::vector<double> law = exact_law(known.surface, known.event);
    double mean = 0;
    for (int laid = 0; laid < law.size(); ++laid) mean += laid * law[laid];
    CHECK(mean / known.surface.size().area() == doctest::Approx(known.mean).epsilon(1e-6));

    check_law(law, Trials(known.surface, known.event, Method::Plain, 1));
    PackedFloor floor(known.surface, known.event);
    for (const unsigned sixteenths : {2U, 9U, 15U}) {
      check_law(law, [&](int number) {
        Random random(sixteenths, number);
        TrialObserver nobody;
        return head_start_trial(floor, {sixteenths, 4}, random, nobody).finish();
      });
    }
  }
}

TEST_CASE("the plain algorithm, replaying a fast trial's order, stops at the same field") {
  for (int number = 0; number < 600; ++number) {
    Random random(2, number);
    // Widths on both sides of one, two and three words.
    const int cols = std::max(1, 64 * random.below(4) + random.between(-3, 4));
    const auto [surface, event] = random_question(random, {random.between(1, 40), cols});
    PackedFloor floor(surface, event);
    for (const HeadStart start : {HeadStart::suiting(surface, event),
                                  HeadStart{static_cast<unsigned>(random.below(16)), 4}}) {
      Scribe scribe;
      const int result = head_start_trial(floor, start, random, scribe).finish();
      REQUIRE(scribe.order.size() == result);
      REQUIRE(first_moment(surface, event, scribe.order).finish() == result);
      std::vector<bool> seen(surface.size().area());
      for (const int index : scribe.order) seen[index] = true;
      REQUIRE(std::count(seen.begin(), seen.end(), true) == result);
    }
  }
}

TEST_CASE("a packed floor is drawn with the chance that is asked for") {
  PackedFloor floor(Surface(kMobius, {1000, 1000}), Event::Mirror);
  Random random(4);
  floor.draw(random, 303, 9);
  CHECK(std::abs(floor.laid() - 1e6 * 303 / 512) < 2000);  // Four standard deviations.
}

TEST_CASE("a trial does not depend on those before it") {
  const Surface surface(kKlein, {20, 70});
  Trials in_turn(surface, Event::Mirror, Method::Runs, 9);
  for (int number = 0; number < 50; ++number) {
    CHECK(in_turn(number) == Trials(surface, Event::Mirror, Method::Runs, 9)(number));
  }
}

TEST_CASE("a method's results for a seed never change, since links depend on them") {
  const auto total = [](Method method, const Gluing& gluing, Size size, int count) {
    Trials trials({gluing, size}, Event::Mirror, method, 1);
    int sum = 0;
    for (int number = 0; number < count; ++number) sum += trials(number);
    return sum;
  };
  CHECK(total(Method::Plain, kMobius, {8, 8}, 100) == 4007);
  CHECK(total(Method::Runs, kMobius, {8, 8}, 100) == 4007);
  CHECK(total(Method::Plain, kKlein, {30, 70}, 20) == 25524);
  CHECK(total(Method::Runs, kMobius, {9, 9}, 100) == 5115);
  CHECK(total(Method::Runs, kKlein, {30, 70}, 100) == 129152);
  CHECK(total(Method::Runs, kProjective, {128, 128}, 20) == 195244);
  CHECK(total(Method::Runs, kMobius, {1024, 1024}, 2) == 1253596);
  CHECK(total(Method::Runs, kKlein, {1501, 2000}, 4) == 7114301);
}

TEST_CASE("nor do the results of the other events") {
  const auto total = [](Method method, const Gluing& gluing, Event event, Size size) {
    Trials trials({gluing, size}, event, method, 1);
    int sum = 0;
    for (int number = 0; number < 20; ++number) sum += trials(number);
    return sum;
  };
  CHECK(total(Method::Plain, kFlat, Event::Span, {30, 70}) == 23550);
  CHECK(total(Method::Plain, kTorus, Event::WrapBoth, {30, 70}) == 25601);
  CHECK(total(Method::Runs, kFlat, Event::Span, {30, 70}) == 23423);
  CHECK(total(Method::Runs, kCylinder, Event::Span, {64, 64}) == 48324);
  CHECK(total(Method::Runs, kCylinder, Event::Wrap, {64, 64}) == 49176);
  CHECK(total(Method::Runs, kTorus, Event::Wrap, {128, 128}) == 195487);
  CHECK(total(Method::Runs, kTorus, Event::WrapAny, {256, 256}) == 772075);
  CHECK(total(Method::Runs, shifted_torus(9), Event::WrapBoth, {30, 70}) == 25972);
  CHECK(total(Method::Runs, spelt("aawf"), Event::Mirror, {64, 64}) == 48699);
  CHECK(total(Method::Runs, spelt("wmww"), Event::Mirror, {64, 64}) == 1064);
}
