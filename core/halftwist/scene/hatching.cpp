#include "halftwist/scene/hatching.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "halftwist/scene/marks.h"

namespace halftwist {
namespace {

/// A family of parallel lines. Lengths are in pixels.
struct Ruling {
  enum Kind : std::uint8_t { Lines, Crossed, Dotted };

  Point along;
  float pitch = 0;
  float width = 0;
  Kind kind = Lines;
  float dash = 0;
};

constexpr float kRootHalf = 0.70710678F;
constexpr Point kRising{kRootHalf, -kRootHalf};
constexpr Point kFalling{kRootHalf, kRootHalf};

// In the order of Hatch, from Dots. Each repeats after whole pixels, or a screen would show bands.
constexpr auto kRulings = std::to_array<Ruling>({
    {kRising, 6 * kRootHalf, 1.1F, Ruling::Dotted, 2},
    {kRising, 8 * kRootHalf, 2.8F, Ruling::Dotted, 2},
    {kRising, 6 * kRootHalf, 0.8F, Ruling::Lines, 5.5F},
    {kFalling, 6 * kRootHalf, 0.8F, Ruling::Lines, 7},
    {{1, 0}, 4, 0.8F, Ruling::Lines, 11},
    {{0, 1}, 4, 0.8F, Ruling::Lines, 9},
    {{1, 0}, 5, 0.7F, Ruling::Crossed, 14},
    {kRising, 8 * kRootHalf, 0.7F, Ruling::Crossed, 4},
    {kRising, 6 * kRootHalf, 1.7F, Ruling::Lines, 3},
    {kRising, 4 * kRootHalf, 0.7F, Ruling::Crossed, 2},
});

const Ruling& ruling_of(Hatch hatch) {
  return kRulings[static_cast<int>(hatch) - static_cast<int>(Hatch::Dots)];
}

int cell_at(const Raster& raster, int row, int col) {
  return (*raster.cells)[std::clamp(row, 0, raster.rows - 1) * raster.cols +
                         std::clamp(col, 0, raster.cols - 1)];
}

/// Lays one hatch within an outline and, if there is a raster, only on its cells that name it.
class Ruler {
 public:
  Ruler(Hatch hatch, std::span<const Point> outline, const Raster* raster, float pixel)
      : hatch_(hatch),
        ruling_(ruling_of(hatch)),
        outline_(outline),
        raster_(raster),
        pixel_(pixel),
        pitch_(pixel * ruling_.pitch) {}

  Path rule() {
    rule_along(ruling_.along);
    if (ruling_.kind == Ruling::Crossed) rule_along(perpendicular(ruling_.along));
    return {std::move(ends_), false, {}, {Role::Ink, pixel_ * ruling_.width}, true};
  }

 private:
  void rule_along(Point along) {
    along_ = along;
    const Point across = perpendicular(along);
    float least = dot(outline_[0], across);
    float most = least;
    for (const Point corner : outline_) {
      least = std::min(least, dot(corner, across));
      most = std::max(most, dot(corner, across));
    }
    // Half a pixel puts level and plumb lines on the middles of pixels.
    for (int line = static_cast<int>(std::floor(least / pitch_)); line * pitch_ < most; ++line) {
      const float offset = line * pitch_ + pixel_ / 2;
      origin_ = offset * across;
      find_crossings(across, offset);
      for (std::size_t i = 1; i < crossings_.size(); i += 2) {
        raster_ != nullptr ? add_on_cells(crossings_[i - 1], crossings_[i])
                           : add(crossings_[i - 1], crossings_[i]);
      }
    }
  }

  void find_crossings(Point across, float offset) {
    crossings_.clear();
    Point from = outline_.back();
    for (const Point to : outline_) {
      const float before = dot(from, across) - offset;
      const float after = dot(to, across) - offset;
      if ((before > 0) != (after > 0)) {
        const float at = dot(mix(from, to, before / (before - after)), along_);
        crossings_.insert(std::upper_bound(crossings_.begin(), crossings_.end(), at), at);
      }
      from = to;
    }
  }

  bool is_on_cell(float at) const {
    const Rect rect = raster_->rect;
    const Point p = place(at) - rect.at(0, 0);
    const int cell = cell_at(*raster_, static_cast<int>(p.y / rect.height * raster_->rows),
                             static_cast<int>(p.x / rect.width * raster_->cols));
    return raster_->paints[cell].hatch == hatch_;
  }

  /// It feels its way by pixels, so the work does not grow with the number of cells.
  void add_on_cells(float from, float to) {
    float begin = from;
    for (int pixels = 0; from + pixels * pixel_ < to; ++pixels) {
      const float at = from + pixels * pixel_;
      if (is_on_cell(at + pixel_ / 2)) continue;
      add(begin, at);
      begin = at + pixel_;
    }
    add(begin, to);
  }

  /// Round ends reach beyond their points, so it stops short.
  void add(float from, float to) {
    const float cap = pixel_ * ruling_.width / 2;
    from += cap;
    to -= cap;
    if (ruling_.kind != Ruling::Dotted) {
      if (from < to) add_line(from, to);
      return;
    }
    // Some viewers leave out a line of no length.
    for (int dot = static_cast<int>(std::ceil(from / pitch_)); dot * pitch_ < to; ++dot) {
      add_line(dot * pitch_, dot * pitch_ + 0.1F * pixel_);
    }
  }

  void add_line(float from, float to) {
    ends_.push_back(place(from));
    ends_.push_back(place(to));
  }

  Point place(float at) const { return origin_ + at * along_; }

  Hatch hatch_;
  const Ruling& ruling_;
  std::span<const Point> outline_;
  const Raster* raster_;
  float pixel_;
  float pitch_;
  std::vector<Point> ends_;

  // The line in hand.
  Point origin_;
  Point along_;
  std::vector<float> crossings_;
};

}  // namespace

float dash_of(Hatch hatch) {
  return is_ruled(hatch) ? ruling_of(hatch).dash : 0;
}

Path hatching(Hatch hatch, std::span<const Point> outline, float pixel) {
  return Ruler(hatch, outline, nullptr, pixel).rule();
}

Path hatching(Hatch hatch, const Raster& raster, float pixel) {
  return Ruler(hatch, corners_of(raster.rect), &raster, pixel).rule();
}

std::vector<Point> borders(const Raster& raster) {
  std::vector<Point> ends;
  for (int row = 0; row < raster.rows; ++row) {
    for (int col = 0; col < raster.cols; ++col) {
      const int own = cell_at(raster, row, col);
      const Rect cell = raster.rect.cell(row, col, raster.rows, raster.cols);
      for (const int down : {0, 1}) {
        const int next = cell_at(raster, row + down, col + 1 - down);
        if (next == own || !is_ruled(std::max(raster.paints[own].hatch, raster.paints[next].hatch)))
          continue;
        ends.push_back(cell.at(1 - down, down));
        ends.push_back(cell.at(1, 1));
      }
    }
  }
  return ends;
}

}  // namespace halftwist
