#pragma once

#include <span>
#include <vector>

#include "halftwist/scene/space.h"

namespace halftwist {

/// A convex polygon as a camera sees it.
struct Pane {
  static constexpr int kPaper = -1;
  static constexpr int kHidden = -1;

  /// x and y are in the picture. z grows towards the eye, evenly across any flat polygon.
  std::vector<Point3> corners;
  float pixel = 1;           ///< How much z makes a pixel's length, hereabouts.
  int owner = kPaper;        ///< Or else the number of the thing that it is part of.
  bool turned_away = false;  ///< It is probably the back of something, and of no use as a sliver.
  bool sheer = false;        ///< It hides nothing.

  // What stack() finds.
  int layer = kHidden;
  bool veiled =
      false;  ///< Some of it is behind paper, or it is a thing's and behind another thing.
};

/// Gives each pane that shows a layer above those of the panes that it covers, so that painting
/// them layer by layer does a depth buffer's work. Sorting by distance alone would fail wherever a
/// small pane stands on a large one, so this looks at every pixel. Where panes pierce each other,
/// or overlap in a ring, the smallest overlap is the one painted wrongly. Time O(pixels covered).
void stack(std::span<Pane* const> panes);

}  // namespace halftwist
