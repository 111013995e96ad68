#include "halftwist/figures/floor/room/outlook.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "halftwist/figures/floor/room/embedding.h"

namespace halftwist {
namespace {

// The seconds that a dial takes from end to end.
constexpr float kUnrolling = 0.8F;
constexpr float kRollingUp = 1.8F;
constexpr float kDoubling = 0.5F;
constexpr float kBoarding = 0.9F;
constexpr float kDropping = 1;
constexpr float kOpening = 0.6F;

/// Spends some of the seconds, or all of them.
void turn(float& dial, float goal, float duration, float& seconds) {
  const float needed = std::abs(goal - dial) * duration;
  dial = seconds >= needed ? goal : mix(dial, goal, seconds / needed);
  seconds = std::max(seconds - needed, 0.0F);
}

bool part_way(float dial) {
  return dial > 0 && dial < 1;
}

}  // namespace

Outlook Outlook::of(RoomView view, float blend) {
  switch (view) {
    case RoomView::Plane:
      return {.plane = blend};
    case RoomView::Space:
      return {.space = blend};
    case RoomView::Cover:
      return {.cover = blend};
    case RoomView::Robot:
      return {.ride = blend};
    case RoomView::Eye:
      return {.ride = std::min(2 * blend, 1.0F), .drop = std::max(2 * blend - 1, 0.0F)};
    default:
      return {};
  }
}

RoomView Outlook::nearest() const {
  if (ride > 0.5F) return drop > 0.5F ? RoomView::Eye : RoomView::Robot;
  if (space > 0.5F) return RoomView::Space;
  if (cover > 0.5F) return RoomView::Cover;
  return plane > 0.5F ? RoomView::Plane : RoomView::Map;
}

void Outlook::approach(const Outlook& goal, float seconds) {
  // Back along whichever path the goal is not on,
  if (goal.drop == 0) turn(drop, 0, kDropping, seconds);
  if (goal.space == 0) turn(space, 0, kRollingUp, seconds);
  if (goal.cover == 0) turn(cover, 0, kDoubling, seconds);
  // (over the robot, the map and the plane are one and the same)
  if (ride == 1) plane = goal.plane;
  turn(ride, goal.ride, kBoarding, seconds);
  if (ride == 1) plane = goal.plane;
  // and out along its own.
  turn(plane, goal.plane, kUnrolling, seconds);
  turn(drop, goal.drop, kDropping, seconds);
  turn(space, goal.space, kRollingUp, seconds);
  turn(cover, goal.cover, kDoubling, seconds);
}

void Outlook::suit(const Gluing& gluing) {
  if (!gluing.unrolls()) plane = ride = drop = 0;
  if (!has_embedding(gluing)) space = 0;
}

Outlooks Outlooks::of(const Vantage& vantage) {
  return std::bit_cast<Outlooks>(vantage);
}

Vantage Outlooks::vantage() const {
  return std::bit_cast<Vantage>(*this);
}

void Outlooks::approach(const Outlooks& goal, float seconds, int step) {
  if (anchor == 0 || (!part_way(first.ride) && !part_way(second.ride))) anchor = step + 1;
  first.approach(goal.first, seconds);
  // A second view opens as it will be, and closes as it was.
  if (apart == 0) second = goal.second;
  if (goal.apart > 0) second.approach(goal.second, seconds);
  turn(apart, goal.apart, kOpening, seconds);
  if (first == goal.first && apart == goal.apart && (apart == 0 || second == goal.second)) {
    *this = goal;
  }
}

}  // namespace halftwist
