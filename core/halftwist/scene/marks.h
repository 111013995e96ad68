#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "halftwist/scene/scene.h"

namespace halftwist {

std::vector<Point> corners_of(Rect rect);
/// The convex outline of a straight stroke with round ends.
std::vector<Point> stroke_outline(Point from, Point to, float width);

/// A face of a solid as plain polygons on its paper, which can be cut up and bent. Of the face's
/// rasters it takes the last, as the ground under all else, and it takes none of its clips.
class Marks {
 public:
  using Sink = std::function<void(const std::vector<Point>& corners, std::uint32_t rgb)>;

  struct PlacedLabel {
    const Label* label = nullptr;
    Transform to_paper;
  };

  /// The face must outlive it.
  Marks(const Scene& face, Rect paper, const Palette& palette);

  std::uint32_t ground_at(Point on_paper) const;
  /// All that reaches into a window which has been filled with `ground`, from the bottom up.
  /// Windows overlap, and translucent paint would darken there, so it is mixed with the ground
  /// first.
  void paint(Rect window, std::uint32_t ground, const Sink& sink) const;
  const std::vector<PlacedLabel>& labels() const { return labels_; }

 private:
  struct Mark {
    std::vector<Point> corners;
    Rect bounds;
    std::uint32_t rgb = 0;
    float alpha = 1;
    bool fill = false;  ///< It is the inside of a shape, and no part of a line.
  };

  void add(const Scene& scene, const Transform& to_paper, const Palette& palette, float opacity);
  void add(const Path& path, const Transform& to_paper, const Palette& palette, float opacity);
  /// The ground's nearest column and row.
  std::array<int, 2> tile_at(Point on_paper) const;

  Raster ground_;  ///< Whose `rect` is on the paper.
  std::vector<std::uint32_t> ground_colours_;
  std::uint32_t bare_;
  std::vector<Mark> marks_;
  std::vector<PlacedLabel> labels_;
};

}  // namespace halftwist
