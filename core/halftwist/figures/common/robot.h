#pragma once

#include <vector>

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

/// Blue, or orange if `turn` reflects.
void draw_robot(Scene& scene, Point centre, float radius, SquareSymmetry turn);

}  // namespace halftwist
