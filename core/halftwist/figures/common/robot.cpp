#include "halftwist/figures/common/robot.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/floor/room/grid.h"

namespace halftwist {
namespace {

// clang-format off
constexpr auto kBody = std::to_array<Brick>({
  //  x    y   z  wide deep high round bevel           tint detail
  {   0,   5,  3,  70,  70,   9,  35,  0, Role::Slate},              // The bumper.
  {   0,   0,  3,  72,  72,  18,  36,  5, Role::Upright},
  {  -7,  -9, 21,   7,  34,   1,   1,  0, Role::OnStrong},           // The F.
  {   1,   5, 21,  23,   7,   1,   1,  0, Role::OnStrong},
  {  -1,  -8, 21,  19,   7,   1,   1,  0, Role::OnStrong},
  { -12,  22, 14,  21,  21,   8,  11,  0, Role::Upright,  -45, 30},  // The eyes, in their sockets.
  {  12,  22, 14,  21,  21,   8,  11,  0, Role::Upright,  -45, 30},
  { -12,  22, 20,  18,  18,  13,   9,  7, Role::Linen,     20},
  {  12,  22, 20,  18,  18,  13,   9,  7, Role::Linen,     20},
});
constexpr auto kPupils = std::to_array<Brick>({
  { -12,  22, 25,  10,  10,   9,   5,  3, Role::Slate},
  {  12,  22, 25,  10,  10,   9,   5,  3, Role::Slate},
});
constexpr auto kBrush = std::to_array<Brick>({
  //                                                    tint detail turn taper copies step
  {   0,  11,  1,   5,  21,   2,   2,  0, Role::Straw,  -30,  0,    0,  0,  6, 60},
  {   0,  11,  3,   3,  19,   1,   1,  0, Role::Straw,    0,  0,    0,  0,  6, 60},
  {   0,   0,  1,  11,  11,   7,   6,  2, Role::Straw},
});
// clang-format on

/// Rises from 0 to 1 and falls again, between two times.
float pulse(float time, float begin, float end) {
  return std::sin(kPi * phase(time, begin, end));
}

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
  // Its shape tells its hand, and dashes would only spoil that.
  for (std::vector<Point>& stroke : f_strokes()) {
    scene.line(placed(std::move(stroke), centre, height, turn),
               {paint.in_mono(Hatch::Solid), std::max(0.17F * height, 1.0F)});
  }
}

std::array<Limb, 3> limbs_of(Gait gait) {
  constexpr Point kBrushHub{-0.38F, -0.19F};
  constexpr float kSpinAMove = -kPi;  // Whole arms, so that one move runs into the next.
  const Point way = direction(offset(gait.gaze));
  Transform body;
  if (gait.bumps) {
    // It is pressed flat against what it has hit, and then thrown back.
    const float squash = 0.2F * pulse(gait.time, 0.3F, 0.75F);
    const float along = way.x != 0 ? squash : -squash;
    body = {{1 - along, 0},
            {0, 1 + along},
            (kRobotRadius * squash - 0.14F * pulse(gait.time, 0.55F, 1)) * way};
  }
  return {{{kBody, body},
           {kBrush, body * placement_at(kBrushHub, 1, kSpinAMove * gait.time)},
           {kPupils, body * placement_at(0.035F * way, 1)}}};
}

void draw_robot(Scene& scene, Point centre, float radius, SquareSymmetry turn, Look look, Gait gait,
                std::optional<bool> mirrored) {
  const bool orange = mirrored.value_or(turn.reflects());
  constexpr float kSmallestWithFace = 6.5F;
  if (look == Look::Plain || radius < kSmallestWithFace) {
    scene.polygon(placed(robot_outline(), centre, radius, turn), handedness(orange));
    draw_f(scene, centre, 0.95F * radius, turn, Role::OnStrong);
    return;
  }
  const float field = radius / kRobotRadius;
  const Transform placement{turned({field, 0}, turn), turned({0, field}, turn), centre};
  const std::array<Limb, 3> limbs = limbs_of(gait);
  draw_shadow(scene, kBody, placement * limbs[BodyLimb].placement);
  for (const LimbName name : {BrushLimb, BodyLimb, PupilsLimb}) {
    const Limb& limb = limbs[name];
    draw_bricks(scene, limb.bricks, placement * limb.placement, field, orange);
  }
}

}  // namespace halftwist
