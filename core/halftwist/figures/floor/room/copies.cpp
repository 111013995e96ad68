#include "halftwist/figures/floor/room/copies.h"

#include <cmath>

#include "halftwist/figures/common/seam.h"

namespace halftwist {

Margins Margins::beyond(const Gluing& gluing, Point seam) {
  const auto open = [&](Side across, Side down) {
    return Point{gluing.glues(across) ? seam.x : 0, gluing.glues(down) ? seam.y : 0};
  };
  return {open(Side::Left, Side::Top), open(Side::Right, Side::Bottom)};
}

Grid Margins::fit(Rect area, Size size, float largest_cell) const {
  Grid grid = Grid::fitted(area, size, mix(before, after, 0.5F), largest_cell);
  const Point aside = grid.cell / 2 * (before - after);
  grid.origin = grid.origin + Point{std::round(aside.x), std::round(aside.y)};
  return grid;
}

Rect Margins::round(const Grid& grid) const {
  return Rect::between(grid.origin - grid.cell * before,
                       grid.bounds().at(1, 1) + grid.cell * after);
}

void draw_among_copies(Scene& scene, const std::shared_ptr<const Scene>& ground,
                       const std::shared_ptr<const Scene>& over, Rect window, Rect map,
                       const Surface& surface, float veil) {
  const std::vector<Transform> copies = copies_in(window, map, surface);
  if (!copies.empty()) {
    const auto clip = scene.clipped(window);
    scene.place(ground, copies);
    if (over) scene.place(over, copies);
    scene.box(window, 0, {Role::Paper, veil});
    scene.box(map, 0, Role::Paper);
  }
  scene.append(*ground);
}

}  // namespace halftwist
