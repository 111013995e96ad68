#include "halftwist/floor/unrolling.h"

#include <algorithm>

namespace halftwist {
namespace {

Vector vector_to(Field field) {
  return {field.row, field.col};
}

/// Only a square map is ever turned sideways, so every copy has the map's size.
Copy moved(Size size, const Motion& motion) {
  const Vector first = motion({0, 0});
  const Vector last = motion({size.rows - 1, size.cols - 1});
  return {motion, {std::min(first.row, last.row), std::min(first.col, last.col)}, size};
}

}  // namespace

Motion Copy::on_points() const {
  const Vector diagonal = motion.turn({1, 1});
  return {motion.turn, motion.shift + Vector{diagonal.row < 0 ? 1 : 0, diagonal.col < 0 ? 1 : 0}};
}

Motion motion_across(Field from, const Crossing& crossing) {
  const SquareSymmetry turn = crossing.carry({}).symmetry().inverse();
  return {turn, vector_to(beside(from, crossing.exit)) - turn(vector_to(crossing.to))};
}

std::vector<Copy> copies(const Surface& surface, Block window) {
  const Size size = surface.size();
  std::vector<Copy> found{moved(size, {})};
  if (surface.gluing().folds_net) return found;
  const bool unrolls = surface.gluing().unrolls();

  // Copies do not overlap, so a grid of map-sized slots has the corner of at most one in each.
  const Block corners{{window.corner.row - size.rows + 1, window.corner.col - size.cols + 1},
                      {window.size.rows + size.rows - 1, window.size.cols + size.cols - 1}};
  const Size slots{corners.size.rows / size.rows + 1, corners.size.cols / size.cols + 1};
  std::vector<int> holders(slots.area(), -1);
  const auto holder = [&](const Copy& copy) -> int& {
    const Field within = corners.within(copy.corner);
    return holders[slots.index({within.row / size.rows, within.col / size.cols})];
  };

  holder(found[0]) = 0;
  for (std::size_t next = 0; next < (unrolls ? found.size() : 1); ++next) {
    for (const Side side : kSides) {
      // Across a shifted seam, the two ends of an edge touch different copies.
      for (const int place : {0, Block{{}, size}.length(side) - 1}) {
        const Field field = Block{{}, size}.along(side, place);
        const std::optional<Crossing> crossing = surface.across(field, side);
        if (!crossing) continue;
        const Copy copy = moved(size, found[next].motion * motion_across(field, *crossing));
        if (!corners.contains(copy.corner) || holder(copy) >= 0) continue;
        holder(copy) = static_cast<int>(found.size());
        found.push_back(copy);
      }
    }
  }

  std::vector<Copy> in_order;
  for (const int index : holders) {
    if (index >= 0) in_order.push_back(found[index]);
  }
  return in_order;
}

}  // namespace halftwist
