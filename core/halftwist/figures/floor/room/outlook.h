#pragma once

#include "halftwist/figures/floor/room/view_params.h"
#include "halftwist/floor/gluing.h"
#include "halftwist/player/figure.h"

// Where a room is seen from, at rest or part way between any two views.
namespace halftwist {

/// Each dial runs from 0 to 1, not eased, and with all at 0 the view is the map. The paths that
/// leave the map are: to the plane, into space, to the double, and from map or plane to the robot
/// and then down to the floor.
struct Outlook {
  float plane = 0;
  float space = 0;
  float cover = 0;
  float ride = 0;
  float drop = 0;  ///< Only once `ride` is 1.

  static Outlook of(RoomView view, float blend = 1);

  /// The view that it is most like.
  RoomView nearest() const;
  /// Goes on along those paths for some seconds.
  void approach(const Outlook& goal, float seconds);
  /// Gives up at once the views that a surface does not have.
  void suit(const Gluing& gluing);

  friend bool operator==(const Outlook&, const Outlook&) = default;
};

/// What a room figure keeps in its Vantage.
struct Outlooks {
  Outlook first;
  Outlook second;
  float apart = 0;  ///< How far the second has opened beside the first.
  /// One more than the step at which the view set out to or from the robot, or 0. Until it arrives
  /// it follows the robot over the plane from there, and so does not jump back at a seam.
  float anchor = 0;

  static Outlooks of(const Vantage& vantage);
  Vantage vantage() const;

  void approach(const Outlooks& goal, float seconds, int step);
};

}  // namespace halftwist
