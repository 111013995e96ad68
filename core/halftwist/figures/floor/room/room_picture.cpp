#include "halftwist/figures/floor/room/room_picture.h"

#include <algorithm>
#include <cmath>

#include "halftwist/scene/geometry.h"

namespace halftwist {
namespace {

Side side_taken(const Journey& journey, int step) {
  return journey.pose(step - 1).frame.side_of(journey.command(step));
}

}  // namespace

Paint RoomPicture::paint_of(const Room& room, Field field, Look shown) const {
  if (room.at(field) == Tile::Outside) return {};
  if (room.at(field) == Tile::Furniture) return Role::Furniture;
  const bool plain = shown == Look::Plain;
  const Paint paint = ground && (plain || !ground_is_wash) ? ground(field) : Paint{};
  if (paint.visible()) return paint;
  if (plain) return Role::Surface;
  return !dusty || dusty(field) ? Role::Dust : Role::Swept;
}

Jolt RoomPicture::jolt(const Floor& floor) const {
  for (const Robot& robot : robots) {
    const std::optional<Crossing> crossing = floor.surface.across(robot.pose.field, robot.side);
    if (!robot.gait.bumps || !crossing) continue;
    const float since = std::max(2 * robot.gait.time - 1, 0.0F);
    return {crossing->to,
            -0.11F * (1 - since) * std::sin(3 * kPi * since) * direction(crossing->entry)};
  }
  return {};
}

RoomPicture picture_of(const Journey& journey, int step, float progress, bool steady) {
  // The wash shows the older part, and a million legs would take too long to draw.
  constexpr int kLongestTrail = 500;
  constexpr float kRecoil = 0.14F;
  const float moved = steady ? progress : ease(progress);

  RoomPicture picture{.dock = journey.pose(0).frame};
  picture.ground = [&journey, step, moved](Field field) -> Paint {
    const int visit = journey.first_visit(field);
    if (visit > step) return {};
    const Role wash = handedness_wash(journey.first_frame(field).mirrored);
    return visit == step && moved < 1 ? blend(Role::Surface, wash, moved) : Paint(wash);
  };
  picture.ground_is_wash = true;
  picture.dusty = [&journey, done = step > 0 && progress < 1 ? step - 1 : step](Field field) {
    return journey.first_visit(field) > done;
  };
  for (int past = std::max(1, step - kLongestTrail); past <= step; ++past) {
    if (journey.bumped(past)) continue;
    const Pose from = journey.pose(past - 1);
    picture.trail.push_back({from.field, side_taken(journey, past), handedness(from.frame.mirrored),
                             past == step ? moved : 1});
  }

  const bool bumped = step > 0 && journey.bumped(step);
  if (bumped && progress > 0.4F)
    picture.bump = {journey.pose(step).field, side_taken(journey, step)};
  const Command gaze = step > 0 ? journey.command(step) : Command::Up;
  if (step == 0 || progress >= 1) {
    picture.robots.push_back({.pose = journey.pose(step), .gait = {gaze}});
  } else {
    picture.robots.push_back({journey.pose(step - 1),
                              side_taken(journey, step),
                              bumped ? kRecoil * std::sin(kPi * progress) : moved,
                              {gaze, progress, bumped}});
  }
  return picture;
}

Paint reflected(Paint paint) {
  paint.role = reflected(paint.role);
  paint.other = reflected(paint.other);
  return paint;
}

}  // namespace halftwist
