#include "halftwist/scene/quality_governor.h"

#include <doctest/doctest.h>

namespace halftwist {
namespace {

void run(QualityGovernor& governor, int frames, float seconds) {
  for (int frame = 0; frame < frames; ++frame) governor.observe(seconds);
}

/// How many frames at 60 a second it takes for shadows to come back.
int frames_to_recover(QualityGovernor& governor) {
  int frames = 0;
  for (; !governor.quality().cast_shadows && frames < 100'000; ++frames)
    governor.observe(1 / 60.0F);
  return frames;
}

TEST_CASE("a steady 30 frames a second, or a long frame now and then, costs nothing") {
  QualityGovernor governor;
  for (int second = 0; second < 60; ++second) {
    run(governor, 27, 1 / 30.0F);
    run(governor, 3, 0.25F);
    CHECK(governor.quality().cast_shadows);
    CHECK(governor.quality().resolution == 1);
  }
}

TEST_CASE("long frames cost shadows first, and then up to half of the resolution") {
  QualityGovernor governor;
  run(governor, 12, 0.1F);
  CHECK(!governor.quality().cast_shadows);
  CHECK(governor.quality().resolution == 1);
  run(governor, 1000, 0.1F);
  CHECK(governor.quality().ratio_for(3) == 1.5F);
  CHECK(governor.quality().ratio_for(1) == 1);
  run(governor, 1000, 1 / 60.0F);
  CHECK(governor.quality().cast_shadows);
  CHECK(governor.quality().resolution == 1);
}

TEST_CASE("shadows that made frames long again are slower to come back") {
  QualityGovernor governor;
  run(governor, 10, 0.1F);
  const int first = frames_to_recover(governor);
  run(governor, 10, 0.1F);
  CHECK(first > 0);
  CHECK(frames_to_recover(governor) > 1.5 * first);
}

}  // namespace
}  // namespace halftwist
