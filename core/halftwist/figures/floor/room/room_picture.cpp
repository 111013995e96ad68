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

Paint RoomPicture::paint_of(const Room& room, Field field) const {
  if (room.at(field) == Tile::Outside) return {};
  if (room.at(field) == Tile::Furniture) return Role::Furniture;
  const Paint paint = ground ? ground(field) : Paint{};
  return paint.visible() ? paint : Role::Surface;
}

RoomPicture picture_of(const Journey& journey, int step, float progress) {
  // The wash shows the older part, and a million legs would take too long to draw.
  constexpr int kLongestTrail = 500;
  constexpr float kRecoil = 0.14F;
  const float moved = ease(progress);

  RoomPicture picture{.dock = journey.pose(0).frame};
  picture.ground = [&journey, step, moved](Field field) -> Paint {
    const int visit = journey.first_visit(field);
    if (visit > step) return {};
    const Role wash = handedness_wash(journey.first_frame(field).mirrored);
    return visit == step && moved < 1 ? blend(Role::Surface, wash, moved) : Paint(wash);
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
  if (step == 0 || progress >= 1) {
    picture.robots.push_back({journey.pose(step)});
  } else {
    picture.robots.push_back({journey.pose(step - 1), side_taken(journey, step),
                              bumped ? kRecoil * std::sin(kPi * progress) : moved});
  }
  return picture;
}

Paint reflected(Paint paint) {
  paint.role = reflected(paint.role);
  paint.other = reflected(paint.other);
  return paint;
}

}  // namespace halftwist
