// A page can stay free only where the core offers it pauses. These count them, and time nothing.
#include <doctest/doctest.h>

#include "tests/figures/figures.h"

using namespace halftwist;

namespace {

int pauses_in_opening(const char* figure, Arguments arguments) {
  Pausable<Result<Session>> opening = Session::opening(all_figures(), figure, std::move(arguments));
  int pauses = 0;
  while (!opening.advance()) ++pauses;
  REQUIRE(static_cast<bool>(opening.finish()));
  return pauses;
}

std::string empty_room(int side) {
  std::string room;
  for (int row = 0; row < side; ++row) room += std::string(side, '.') + '/';
  return room;
}

}  // namespace

TEST_CASE("a large model is built with many pauses") {
  CHECK(pauses_in_opening("drive", {{"commands", std::string(100'000, '>')}}) > 20);
  CHECK(pauses_in_opening("walk", {{"room", empty_room(128)}}) > 12);
  CHECK(pauses_in_opening("blind", {{"room", empty_room(64)}}) > 20);
  CHECK(pauses_in_opening("percolation", {{"size", "256"}}) > 60);
  CHECK(pauses_in_opening("polyforms", {{"cell", "hexagon"}, {"size", "7"}}) > 100);
  CHECK(pauses_in_opening("tiling", {{"board", "10x21"}, {"pieces", "free:6"}}) > 100);
}

TEST_CASE("one large trial of the threshold takes several slices") {
  for (const auto& [method, size] : {std::pair{"runs", "2048"}, {"plain", "256"}}) {
    const Session session =
        opened("threshold", {{"sizes", size}, {"trials", "1"}, {"method", method}});
    const std::unique_ptr<Task> task = session.figure().start(0);
    CHECK_FALSE(task->advance());
    while (!task->advance()) continue;
    CHECK(task->share_done() == 1);
  }
}
