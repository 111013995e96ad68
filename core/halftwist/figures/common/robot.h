#pragma once

#include <array>
#include <optional>
#include <vector>

#include "halftwist/figures/common/bricks.h"
#include "halftwist/figures/floor/room/look.h"
#include "halftwist/floor/frame.h"
#include "halftwist/math/square_symmetry.h"
#include "halftwist/scene/scene.h"

// The letter F looks different under each of the square's symmetries, so the robot and the dock
// wear one, and colour never has to speak alone.
namespace halftwist {

/// The strokes of an upright F that is 1 high, round the origin.
std::vector<std::vector<Point>> f_strokes();
/// The outline of an upright robot of radius 1, whose nose is its `^`.
std::vector<Point> robot_outline();

void draw_f(Scene& scene, Point centre, float height, SquareSymmetry turn, Paint paint);

/// What a robot is doing, in its own terms. It never turns, so its eyes show the way that it goes.
struct Gait {
  Command gaze = Command::Up;
  float time = 0;  ///< How far its move has gone, from 0 to 1.
  bool bumps = false;
};

/// The radius of the room's robot, in fields.
inline constexpr float kRobotRadius = 0.36F;

/// A part of the room's robot that moves by itself, and where it is in the robot's own field.
struct Limb {
  Bricks bricks;
  Transform placement;
};

enum LimbName : std::uint8_t { BodyLimb, BrushLimb, PupilsLimb };

/// In the order of LimbName. The brush is on its own left.
std::array<Limb, 3> limbs_of(Gait gait);

/// Blue, or orange if it is `mirrored`, which unless it is given is whether `turn` reflects.
void draw_robot(Scene& scene, Point centre, float radius, SquareSymmetry turn,
                Look look = Look::Room, Gait gait = {}, std::optional<bool> mirrored = {});

}  // namespace halftwist
