#include "halftwist/figures/common/robot.h"

#include <algorithm>

#include "halftwist/figures/floor/room/grid.h"

namespace halftwist {
namespace {

std::vector<Point> placed(std::vector<Point> points, Point centre, float scale,
                          SquareSymmetry turn) {
  for (Point& p : points) p = centre + scale * turned(p, turn);
  return points;
}

}  // namespace

std::vector<std::vector<Point>> f_strokes() {
  return {{{-0.24F, 0.5F}, {-0.24F, -0.5F}, {0.34F, -0.5F}}, {{-0.24F, -0.02F}, {0.2F, -0.02F}}};
}

std::vector<Point> robot_outline() {
  constexpr int kChords = 28;
  constexpr float kNoseHalfAngle = 0.5F;
  std::vector<Point> outline{{0, -1.4F}};
  for (int i = 0; i <= kChords; ++i) {
    const float round =
        mix(kNoseHalfAngle, 2 * kPi - kNoseHalfAngle, static_cast<float>(i) / kChords);
    outline.push_back(polar({}, 1, kPi / 2 - round));
  }
  return outline;
}

void draw_f(Scene& scene, Point centre, float height, SquareSymmetry turn, Paint paint) {
  for (std::vector<Point>& stroke : f_strokes()) {
    scene.line(placed(std::move(stroke), centre, height, turn),
               {paint, std::max(0.17F * height, 1.0F)});
  }
}

void draw_robot(Scene& scene, Point centre, float radius, SquareSymmetry turn) {
  scene.polygon(placed(robot_outline(), centre, radius, turn), handedness(turn.reflects()));
  draw_f(scene, centre, 0.95F * radius, turn, Role::OnStrong);
}

}  // namespace halftwist
