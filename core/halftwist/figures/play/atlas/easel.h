#pragma once

#include "halftwist/figures/play/atlas/motif.h"
#include "halftwist/player/figure.h"

namespace halftwist::atlas {

/// The room, with the edges of one gluing, as the reader draws in it.
class Easel {
 public:
  /// Its spots have the ids below this.
  static constexpr int kSpots = 3;

  /// The pattern must outlive the spots.
  Easel(Rect area, const Pattern& pattern);

  /// The drawing as it would be if a drag ended now, or nothing if the drag is not on the easel.
  std::optional<Drawing> preview(const Gesture& drag) const;

  /// `shown` is its own pattern, or that of a preview.
  void draw(Scene& scene, const View& view, const Pattern& shown, Moment moment) const;

 private:
  void add_spots(Scene& scene, int step) const;
  /// The fields that a stroke changes: those that are as its first one is.
  std::vector<Field> painted(const Gesture& stroke) const;
  /// The commands that lead the robot along a drag, as far as the first edge that it leaves by.
  std::vector<Command> led(const Gesture& drag) const;

  Grid grid_;
  const Pattern* pattern_;
};

}  // namespace halftwist::atlas
