#include "halftwist/floor/blind/plane_index.h"

#include <doctest/doctest.h>

#include <map>

#include "halftwist/math/random.h"

using namespace halftwist;

TEST_CASE("a plane index agrees with a map, near the origin and far from it") {
  for (const int reach : {5, 60, 1'000'000}) {
    Random random(reach);
    PlaneIndex index;
    std::map<Vector, int> twin;
    for (int number = 0; number < 3000; ++number) {
      const Vector point{random.between(-reach, reach), random.between(-reach, reach)};
      REQUIRE(index.find(point) == (twin.contains(point) ? twin[point] : PlaneIndex::kNothing));
      index[point] = twin[point] = number;
    }
    for (const auto& [point, number] : twin) REQUIRE(index.find(point) == number);
  }
}
