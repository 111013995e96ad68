#include "halftwist/scene/spot.h"

#include <algorithm>

namespace halftwist {

std::optional<Hit> Spot::hit(Point p) const {
  if (!area.contains(p) || (!outline.empty() && !polygon_contains(outline, p))) return std::nullopt;
  if (bent) {
    std::optional<Hit> found = bent->hit(p);
    if (found) found->spot = id;
    return found;
  }
  const int row = static_cast<int>((p.y - area.y) / area.height * rows);
  const int col = static_cast<int>((p.x - area.x) / area.width * cols);
  return Hit{id, std::min(row, rows - 1), std::min(col, cols - 1), p};
}

Point Spot::cursor_point(int row, int col) const {
  if (bent) return bent->middle(row, col);
  return anchor.value_or(area.cell(row, col, rows, cols).centre());
}

}  // namespace halftwist
