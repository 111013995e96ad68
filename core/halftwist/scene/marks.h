#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "halftwist/scene/scene.h"

namespace halftwist {

std::vector<Point> corners_of(Rect rect);
Path path_of(const Box& box);
/// The convex outline of a straight stroke with round ends.
std::vector<Point> stroke_outline(Point from, Point to, float width);
/// Positive if the corners run clockwise on the screen.
float signed_area(std::span<const Point> corners);
/// The part of a polygon that is inside a convex one.
std::vector<Point> clipped(std::vector<Point> polygon, std::span<const Point> window);

/// Paint on a solid's paper, as a plain polygon that can be cut up and bent.
struct PaperMark {
  std::vector<Point> corners;
  Rect bounds;
  std::array<std::uint32_t, 2> rgb{};  ///< As it is, and in a mirror.
  float alpha = 1;
  int coat = 0;  ///< From 1. Marks of one coat may be painted in any order.
  /// In place of a polygon. `corners` are then where it is, a step right of that, and a step down.
  const Label* label = nullptr;
};

/// All that is on a face, from the bottom up. The face must outlive its labels' marks.
std::vector<PaperMark> marks_on(const Scene& face, Rect paper, const Palette& palette);

}  // namespace halftwist
