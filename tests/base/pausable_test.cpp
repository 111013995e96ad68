#include "halftwist/base/pausable.h"

#include <doctest/doctest.h>

#include <memory>
#include <string>

using namespace halftwist;

namespace {

Pausable<int> sum_up_to(int last, std::string& log) {
  PauseCounter pauses(2);
  int sum = 0;
  for (int term = 1; term <= last; ++term) {
    sum += term;
    log += std::to_string(term);
    co_await pauses.turn();
  }
  co_return sum;
}

Pausable<int> sum_of_sums(std::string& log) {
  const int first = co_await sum_up_to(3, log);
  const int unpaused = co_await sum_up_to(1, log);
  co_await kPause;
  co_return first + unpaused + co_await sum_up_to(5, log);
}

Pausable<int> holding(std::shared_ptr<int> held, int depth) {
  if (depth > 0) co_return co_await holding(held, depth - 1);
  co_await kPause;
  co_return *held;
}

}  // namespace

TEST_CASE("a Pausable pauses wherever those that it awaits do, and nowhere else") {
  std::string log;
  Pausable<int> pausable = sum_of_sums(log);
  CHECK(log.empty());
  while (!pausable.advance()) log += '|';
  CHECK(log == "12|31|12|34|5");
  CHECK(pausable.finish() == 6 + 1 + 15);
  CHECK(already(7).advance());
}

TEST_CASE("an abandoned pausable lets go of all that it holds") {
  const auto held = std::make_shared<int>(1);
  {
    Pausable<int> pausable = holding(held, 2);
    CHECK_FALSE(pausable.advance());
    CHECK(held.use_count() == 4);
  }
  CHECK(held.use_count() == 1);
}
