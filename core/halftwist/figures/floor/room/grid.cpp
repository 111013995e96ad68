#include "halftwist/figures/floor/room/grid.h"

#include <algorithm>
#include <cmath>

namespace halftwist {

Grid Grid::fitted(Rect area, Size size, Point margin, float largest_cell) {
  constexpr float kSmallestCell = 0.01F;
  float cell = std::min({area.width / (size.cols + 2 * margin.x),
                         area.height / (size.rows + 2 * margin.y), largest_cell});
  // Whole pixels keep every gap between tiles the same width.
  cell = cell >= 2 * kSmallestDetailed ? std::floor(cell) : std::max(cell, kSmallestCell);
  const Rect bounds = Rect::around(area.centre(), cell * size.cols, cell * size.rows);
  return {{std::round(bounds.x), std::round(bounds.y)}, cell, size};
}

Rect Grid::rect(Field field) const {
  return {origin.x + cell * field.col, origin.y + cell * field.row, cell, cell};
}

Field Grid::field_at(Point p) const {
  return {static_cast<int>(std::floor((p.y - origin.y) / cell)),
          static_cast<int>(std::floor((p.x - origin.x) / cell))};
}

Rect Grid::tile(Field field) const {
  return rect(field).inset(cell >= 20 ? 1 : 0.5F);
}

}  // namespace halftwist
