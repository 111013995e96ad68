#include "halftwist/scene/pace.h"

#include <doctest/doctest.h>

namespace halftwist {
namespace {

void run(Pace& pace, int frames, float seconds) {
  for (int frame = 0; frame < frames; ++frame) pace.observe(seconds);
}

/// How many frames at 60 a second it takes for shadows to come back.
int frames_to_recover(Pace& pace) {
  int frames = 0;
  for (; !pace.quality().cast_shadows && frames < 100'000; ++frames) pace.observe(1 / 60.0F);
  return frames;
}

TEST_CASE("a steady 30 frames a second, or a long frame now and then, costs nothing") {
  Pace pace;
  for (int second = 0; second < 60; ++second) {
    run(pace, 27, 1 / 30.0F);
    run(pace, 3, 0.25F);
    CHECK(pace.quality().cast_shadows);
    CHECK(pace.quality().resolution == 1);
  }
}

TEST_CASE("long frames cost shadows first, and then up to half of the resolution") {
  Pace pace;
  run(pace, 12, 0.1F);
  CHECK(!pace.quality().cast_shadows);
  CHECK(pace.quality().resolution == 1);
  run(pace, 1000, 0.1F);
  CHECK(pace.quality().ratio_for(3) == 1.5F);
  CHECK(pace.quality().ratio_for(1) == 1);
  run(pace, 1000, 1 / 60.0F);
  CHECK(pace.quality().cast_shadows);
  CHECK(pace.quality().resolution == 1);
}

TEST_CASE("shadows that made frames long again are slower to come back") {
  Pace pace;
  run(pace, 10, 0.1F);
  const int first = frames_to_recover(pace);
  run(pace, 10, 0.1F);
  CHECK(first > 0);
  CHECK(frames_to_recover(pace) > 1.5 * first);
}

}  // namespace
}  // namespace halftwist
