#include <doctest/doctest.h>

#include <array>
#include <cmath>

#include "halftwist/math/random.h"
#include "halftwist/scene/light.h"
#include "halftwist/scene/shapes.h"

namespace halftwist {
namespace {

constexpr Rect kWindow{20, 30, 400, 300};

class Dice {
 public:
  float between(float low, float high) {
    return mix(low, high, static_cast<float>(random_.share()));
  }
  Point3 within(float most) {
    return {between(-most, most), between(-most, most), between(-most, most)};
  }
  /// One in four is orthographic.
  Camera camera() {
    return {.target = within(3),
            .axes = Axes{}.rotated(unit(within(1)), between(0, 6)),
            .centre = kWindow.at(between(0.2F, 0.8F), between(0.2F, 0.8F)),
            .scale = between(10, 90),
            .perspective = std::max(between(-0.2F, 0.6F), 0.0F),
            .reach = between(4, 20)};
  }

 private:
  Random random_{16};
};

std::array<float, 4> times(const Matrix4& matrix, std::array<float, 4> vector) {
  std::array<float, 4> result{};
  for (int i = 0; i < 16; ++i) result[i % 4] += matrix[i] * vector[i / 4];
  return result;
}

bool is_drawn(const Camera& camera, Point3 at) {
  return camera.depth(at) > Camera::kNearest && length(at - camera.target) < camera.reach &&
         kWindow.contains(camera.project(at));
}

TEST_CASE("a camera's matrices put a point where project() does, within GL's depths") {
  Dice dice;
  int drawn = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const Camera camera = dice.camera();
    const Point3 at = dice.within(6);
    const auto [x, y, z, w] = times(camera.projection_matrix(kWindow),
                                    times(camera.view_matrix(), {at.x, at.y, at.z, 1}));
    if (camera.depth(at) < 0.9F * Camera::kNearest) CHECK(z < -w);
    if (!is_drawn(camera, at)) continue;
    ++drawn;
    CHECK(length(kWindow.at((1 + x / w) / 2, (1 - y / w) / 2) - camera.project(at)) < 0.05F);
    CHECK(std::abs(z) <= w);
  }
  CHECK(drawn > 300);
}

TEST_CASE("a camera culls many balls, and none with a point that shows") {
  Dice dice;
  int culled = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const Camera camera = dice.camera();
    const Point3 middle = dice.within(10);
    const float radius = dice.between(0.1F, 3);
    if (camera.sees(middle, radius, kWindow)) continue;
    ++culled;
    for (int i = 0; i < 40; ++i) CHECK(!is_drawn(camera, middle + radius * unit(dice.within(1))));
  }
  CHECK(culled > 300);
}

TEST_CASE("a floor that runs behind the eye is cut off before it") {
  const Camera camera{.perspective = 0.5F};
  const std::vector<Point3> kept = camera.clipped({{0, -1, -3}, {1, -1, 5}, {-1, -1, 5}});
  REQUIRE(kept.size() == 3);
  CHECK(kept[0] == Point3{0, -1, -3});
  CHECK(camera.depth(kept[1]) == doctest::Approx(Camera::kNearest));
  CHECK(camera.depth(kept[2]) == doctest::Approx(Camera::kNearest));
}

TEST_CASE("in a copy that mirrors, a token changes hand and colour, and stays upright") {
  const Token token{.origin = {1, 2, 3}};
  const Token copy = token.copied({{1, 0}, {0, -1}, {7, 0}});
  CHECK(copy.place({1, 1, 1}) == Point3{9, -3, 4});
  CHECK(copy.mirrored);
  CHECK(copy.axes.left_handed());
}

TEST_CASE("what faces the eye has the colour that it has in a flat picture") {
  for (const Palette& palette : {Palette::light(), Palette::dark()}) {
    for (const std::uint32_t rgb : palette.colours) {
      CHECK(lit(rgb, {0, 0, 1}, sheen_on(palette), true) == rgb);
      CHECK(lit(rgb, {0, 0, 1}, sheen_on(palette), false) == rgb);
    }
  }
}

}  // namespace
}  // namespace halftwist
