#include "halftwist/figures/play/atlas/plate.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/floor/blind/symmetry_marks.h"
#include "halftwist/floor/unrolling.h"

namespace halftwist::atlas {
namespace {

/// The side of a field in the motif, before it is placed.
constexpr float kMotifCell = 40;
/// Between walls, a pattern is at most this many rooms across.
constexpr int kWidestBand = 2;

/// How far a pattern goes in one direction, in rooms, counted from the home copy.
struct Reach {
  int first = 0;
  int count = 1;

  bool endless() const { return count > kWidestBand; }
  float middle() const { return endless() ? 1 : first + count / 2.0F; }
  void include(int room) {
    count = std::max(first + count, room + 1) - std::min(first, room);
    first = std::min(first, room);
  }
};

struct Extent {
  Reach down;
  Reach across;
};

Extent extent_of(const Surface& surface) {
  const int side = surface.size().rows;
  Extent extent;
  for (const Copy& copy : copies(surface, Block{{}, surface.size()}.grown(side, side))) {
    extent.down.include(copy.corner.row / side);
    extent.across.include(copy.corner.col / side);
  }
  return extent;
}

/// In pixels. A small plate shows just enough copies to be a pattern, and a large one shows more.
float room_side(Rect area, Extent extent) {
  const float span = std::sqrt(area.width * area.height);
  const float roomy = span / std::clamp(2 + span / 170, 2.4F, 6.0F);
  if (extent.down.endless() && extent.across.endless()) return roomy;
  const auto fitting = [](float pixels, Reach reach) {
    return reach.endless() ? pixels / 3.5F : 0.88F * pixels / reach.count;
  };
  const float side =
      std::min(fitting(area.height, extent.down), fitting(area.width, extent.across));
  const bool is_rosette = !extent.down.endless() && !extent.across.endless();
  return is_rosette ? std::min(side, 0.6F * std::min(area.width, area.height)) : side;
}

/// The rooms that show within `half` of the middle, in rooms.
Reach in_sight(Reach reach, float half) {
  if (!reach.endless()) return reach;
  const int each_way = static_cast<int>(std::ceil(half));
  return {static_cast<int>(reach.middle()) - each_way, 2 * each_way};
}

}  // namespace

void draw_plate(Scene& scene, Rect area, const Pattern& pattern, Moment moment, Overlays overlays) {
  if (area.width < 4 || area.height < 4) return;
  const Size size = pattern.floor.size();
  const Extent extent = extent_of(pattern.floor.surface);
  const float side = room_side(area, extent);
  const float cell = side / size.rows;
  const Point home = area.centre() - side * Point{extent.across.middle(), extent.down.middle()};
  const Reach down = in_sight(extent.down, area.height / side / 2);
  const Reach across = in_sight(extent.across, area.width / side / 2);
  const Block window{{down.first * size.rows, across.first * size.cols},
                     {down.count * size.rows, across.count * size.cols}};

  const auto motif = std::make_shared<Scene>(kMotifCell * size.cols, kMotifCell * size.rows);
  draw_motif(*motif, {{}, kMotifCell, size}, pattern, moment);
  const float scale = cell / kMotifCell;
  std::vector<Transform> placements;
  for (const Copy& copy : copies(pattern.floor.surface, window)) {
    const auto [turn, shift] = copy.on_points();
    placements.push_back({scale * turned({1, 0}, turn), scale * turned({0, 1}, turn),
                          home + cell * direction(shift)});
  }

  scene.box(area, 0, kGround, {Role::Line, 0.5F});
  const auto clip = scene.clipped(area);
  scene.place(motif, placements);
  if (overlays.marks) scene.box(area, 0, {Role::Surface, 0.7F});

  const Vector first{window.corner.row, window.corner.col};
  const Grid grid{home + cell * direction(first), cell, window.size};
  if (overlays.seams) {
    const Rect all = grid.bounds();
    const Stroke seam{blend(Role::Slate, Role::Linen, 0.45F), 1};
    for (int row = 0; row <= down.count; ++row) {
      scene.line({all.x, all.y + row * side}, {all.right(), all.y + row * side}, seam);
    }
    for (int col = 0; col <= across.count; ++col) {
      scene.line({all.x + col * side, all.y}, {all.x + col * side, all.bottom()}, seam);
    }
    scene.box({home.x, home.y, side, side}, 0, {}, {Role::Highlight, 2});
  }
  if (overlays.marks) {
    SymmetryMarks{.group = pattern.group, .grid = grid, .first = first, .with_cell = false}.draw(
        scene);
  }
}

}  // namespace halftwist::atlas
