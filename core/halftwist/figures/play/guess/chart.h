#pragma once

#include <vector>

#include "halftwist/figures/floor/blind/atlas.h"
#include "halftwist/figures/play/guess/round.h"
#include "halftwist/player/figure.h"

namespace halftwist::guess {

/// The reader's own map. Where it lies and how large it is drawn come from what has been felt by
/// that step, and from nothing else.
class Chart {
 public:
  /// The round must outlive it.
  explicit Chart(const Round& round);

  /// If `drivable`, a tap beside the robot drives it there.
  void draw(Scene& scene, Rect area, const View& view, bool drivable) const;

  /// What the map has on one side of the robot.
  Ground beside(int step, Command command) const;

 private:
  Vector position(int step) const;
  void add_pad(Scene& scene, Point robot, float cell, const View& view) const;

  const Round& round_;
  blind::Atlas atlas_;
  std::vector<Rect> sights_;  ///< What must be in view at each step, in fields from the mat.
};

}  // namespace halftwist::guess
