#include "halftwist/floor/percolation.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "halftwist/floor/cluster_history.h"
#include "tests/floor/clusters.h"

using namespace halftwist;

namespace {

struct Sample {
  Surface surface;
  std::vector<int> order;
};

Sample random_sample(int number) {
  Random random(3, number);
  const Size size{random.between(1, 7), random.between(1, 7)};
  return {{kRectangleGluings[number % kRectangleGluings.size()], size},
          shuffled_fields(size, random)};
}

Clusters clusters_at(const Sample& sample, int step) {
  std::vector<bool> floor(sample.order.size());
  for (int i = 0; i < step; ++i) floor[sample.order[i]] = true;
  return search_clusters(sample.surface, floor);
}

std::vector<std::uint8_t> colours_at(const ClusterHistory& history, const Sample& sample,
                                     int step) {
  std::vector<std::uint8_t> colours(sample.order.size(), ClusterHistory::Furniture);
  history.recolour(colours, 0, step);
  return colours;
}

}  // namespace

TEST_CASE("a seed gives the same order with pauses as without") {
  Random random(5);
  CHECK(shuffle_fields({150, 200}, Random(5)).finish() == shuffled_fields({150, 200}, random));
}

TEST_CASE("the history shows every step's clusters as a search finds them") {
  for (int number = 0; number < 120; ++number) {
    const Sample sample = random_sample(number);
    const ClusterHistory history = ClusterHistory::record(sample.surface, sample.order).finish();
    for (int step = 0; step <= sample.order.size(); ++step) {
      const Clusters found = clusters_at(sample, step);
      const std::vector<std::uint8_t> colours = colours_at(history, sample, step);
      int clusters = 0;
      int largest = 0;
      for (int index = 0; index < colours.size(); ++index) {
        const int head = found.head[index];
        REQUIRE((head < 0) == (colours[index] == ClusterHistory::Furniture));
        if (head >= 0) REQUIRE(colours[index] == colours[head]);
        if (head != index) continue;
        ++clusters;
        largest = std::max<int>(largest, std::ranges::count(found.head, head));
      }
      REQUIRE(history.census(step).clusters == clusters);
      REQUIRE(history.census(step).largest == largest);
      REQUIRE(std::ranges::count(colours, ClusterHistory::Largest) == largest);
    }
  }
}

TEST_CASE("a step has the same colours by whatever way it is reached") {
  for (int number = 0; number < 60; ++number) {
    Random random(9, number);
    const Size size{random.between(4, 24), random.between(4, 24)};
    const Sample sample{{kRectangleGluings[number % kRectangleGluings.size()], size},
                        shuffled_fields(size, random)};
    const ClusterHistory history = ClusterHistory::record(sample.surface, sample.order).finish();
    std::vector<std::uint8_t> colours = colours_at(history, sample, 0);
    for (int step = 0; step < size.area();) {
      const int next = std::clamp(step + random.between(-2, 2 + size.area() / 16), 0, size.area());
      history.recolour(colours, step, next);
      REQUIRE(colours == colours_at(history, sample, next));
      step = next;
    }
  }
}
