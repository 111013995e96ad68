#include "halftwist/floor/forest_cost.h"

#include <doctest/doctest.h>

#include <numeric>

#include "halftwist/floor/percolation.h"
#include "tests/floor/plain_forest.h"

using namespace halftwist;

TEST_CASE("forest costs: each order lays every field once, and costs what plain union-find does") {
  for (int number = 0; number < 120; ++number) {
    Random random(19, number);
    const int side = random.between(1, 13);
    const Size size{side, side};
    const ForestTricks tricks{number % 2 == 0, number % 4 < 2};
    std::vector<int> all(size.area());
    std::iota(all.begin(), all.end(), 0);
    for (const std::vector<int>& order :
         {comb_order(side), pairs_order(side, random), shuffled_fields(size, random)}) {
      REQUIRE(std::ranges::is_permutation(order, all));
      PlainForest twin{tricks};
      for (const int index : order) twin.lay(Surface(kFlat, size), size.field(index));
      CHECK(count_hops(side, order, tricks).finish() == twin.hops);
    }
  }
}

TEST_CASE("forest costs: the worst orders grow as the manual says") {
  const auto worst = [](int side, ForestTricks tricks) {
    const ForestCost cost = measure_forest(side, tricks, 0).finish();
    CHECK(cost.worst >= cost.random);
    return static_cast<double>(cost.worst) / (side * side);
  };
  CHECK(worst(32, {.compress = false, .by_size = false}) > 0.45 * 32 * 32);
  for (const ForestTricks one : {ForestTricks{true, false}, ForestTricks{false, true}}) {
    for (const int side : {8, 16, 32}) CHECK(worst(2 * side, one) > worst(side, one) + 1);
  }
  CHECK(worst(64, {}) < 4);
}
