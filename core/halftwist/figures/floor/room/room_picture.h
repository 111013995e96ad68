#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/room/annotations.h"
#include "halftwist/figures/floor/room/furniture.h"
#include "halftwist/figures/floor/room/look.h"
#include "halftwist/floor/floor.h"
#include "halftwist/floor/journey.h"
#include "halftwist/scene/colour.h"

namespace halftwist {

/// What is on a floor at one moment, in the floor's own terms. Paper paints it.
struct RoomPicture {
  /// A line from the middle of a field through one side, and on to the middle of the next.
  /// Blue and orange change places where it crosses a twist.
  struct Leg {
    Field from;
    Side side = Side::Top;
    Role role = Role::Upright;
    float share = 1;  ///< How much of it is drawn.
  };

  /// A robot on its way through a side, or at rest at `pose` when share is 0.
  struct Robot {
    Pose pose;
    Side side = Side::Top;
    float share = 0;
    Gait gait;
  };

  struct Edge {
    Field field;
    Side side = Side::Top;
  };

  struct Ring {
    Field field;
    Role role = Role::Alarm;
  };

  using Ground = std::function<Paint(Field)>;

  /// The colour of a floor field. Left out, or where it gives no paint, the floor is bare.
  /// A picture may use some 250 different paints.
  Ground ground;
  std::vector<Leg> trail;
  std::vector<Robot> robots;
  std::optional<Edge> bump;
  std::vector<Ring> rings;  ///< Fields to draw the eye to.
  Frame dock;               ///< How the F on the start field lies,
  bool round_dock = false;  ///< unless the dock is a plain circle.
  Annotations annotations;

  Look look = Look::Room;
  /// Which of the fields that `ground` gives no paint have dust on them. Left out, all of them
  /// have. If it is given, a robot sweeps the field that it is entering.
  std::function<bool(Field)> dusty;
  /// `ground` only says what has been cleaned, so the room look, which has dust, leaves it out.
  /// Clear this when you give a journey's picture a ground that means something else.
  bool ground_is_wash = false;
  /// In space the two faces are the sheets of the double cover, so a robot and its trail are on
  /// one face only, and do not stand through the paper.
  bool two_sheets = false;

  /// Copies of the room go on beyond its seams, so a robot drives off it whole, and one face shows
  /// both hands. Only a part of it is drawn, so the look does not depend on its size.
  bool unrolled = false;

  /// The look that it has where the shorter side of a field is that many pixels.
  Look look_at(Size size, float pixels) const {
    return look_for(look, unrolled ? 0 : size.area(), pixels);
  }
  /// A tile's paint, as tiles.h means it.
  Paint paint_of(const Room& room, Field field, Look shown) const;
  /// The shaking of the furniture that a robot is bumping into, if one is.
  Jolt jolt(const Floor& floor) const;
};

/// A journey on its way into `step`: the fields cleaned, washed by the robot's handedness on
/// first arriving, the latest stretch of trail, the robot, and its bump. It refers to the journey.
/// A `steady` move is not eased.
RoomPicture picture_of(const Journey& journey, int step, float progress, bool steady = false);

/// The paint as seen in a mirror: blue for orange, and orange for blue.
Paint reflected(Paint paint);

}  // namespace halftwist
