#include "halftwist/player/film.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "tests/player/counter.h"

using namespace halftwist;

namespace {

std::vector<Shot> film_of_counter(int count, int most_shots) {
  return film(open_counter({{"count", text(count)}})->figure(), most_shots);
}

double length(const std::vector<Shot>& shots) {
  double seconds = 0;
  for (const Shot& shot : shots) seconds += shot.seconds;
  return seconds;
}

}  // namespace

TEST_CASE("a film keeps the figure's pace, and spends one frame on a rest") {
  const std::vector<Shot> shots = film_of_counter(4, 300);
  CHECK(length(shots) == doctest::Approx(5).epsilon(0.02));
  const Shot& longest = *std::ranges::max_element(shots, {}, &Shot::seconds);
  CHECK(longest.step == 2);
  CHECK(longest.progress == 1);
  CHECK(longest.seconds == doctest::Approx(1).epsilon(0.05));
}

TEST_CASE("a film runs forwards from the start to the end, within its frames") {
  for (const int count : {0, 1, 2, 7, 50}) {
    for (const int most : {2, 3, 10, 300}) {
      const std::vector<Shot> shots = film_of_counter(count, most);
      CHECK(shots.size() <= most);
      CHECK(shots.front().step == 0);
      CHECK(shots.back().step == count);
      CHECK(shots.back().progress == 1);
      const auto place = [](const Shot& shot) { return shot.step + shot.progress; };
      CHECK(std::ranges::is_sorted(shots, {}, place));
    }
  }
}

TEST_CASE("a replay that is too long for its frames is hurried") {
  CHECK(length(film_of_counter(50, 20)) < 2.5);
}
