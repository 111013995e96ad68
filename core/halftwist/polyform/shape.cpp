#include "halftwist/polyform/shape.h"

#include <algorithm>
#include <cmath>

#include "halftwist/polyform/sorted.h"

namespace halftwist::polyform {
namespace {

/// `from`, moved that many steps in a direction.
Site moved(Cell cell, Site from, int direction, int steps = 1) {
  const int half = directions(cell) / 2;
  if (direction >= half) steps = -steps;
  const int axis = direction % half;
  if (half == 3 && axis == 2) {
    // Among six directions, the third is the second less the first.
    from[1] += steps;
    from[0] -= steps;
  } else {
    from[axis] += steps;
  }
  return from;
}

/// Of the sites on a triangle grid, 0 are corners, 1 point down and 2 point up.
int pointing(const Site& site) {
  return floor_mod(site[0] - site[1], 3);
}

bool overlap(Cell cell, const Site& a, const Site& b) {
  if (cell != Cell::Octagon) return a == b;
  return octagon_widths(centre_of(cell, a) - centre_of(cell, b)) < 1 - 1e-9;
}

}  // namespace

Site site_at(Cell cell, Field field) {
  const auto [row, col] = field;
  if (cell == Cell::Square) return {-row, col};
  if (cell == Cell::Octagon) return {-row, 0, col};
  if (cell == Cell::Triangle) return {floor_div(5 - 3 * row - col, 2), col};
  return {-row - (col + 1) / 2, col};
}

Position centre_of(Cell cell, const Site& site) {
  if (cell == Cell::Square) return {1.0 * site[1], -1.0 * site[0]};
  if (cell != Cell::Octagon) return {std::sqrt(0.75) * site[1], -site[0] - 0.5 * site[1]};
  const double slant = std::sqrt(0.5);
  return {site[2] + slant * (site[1] + site[3]), -site[0] + slant * (site[3] - site[1])};
}

bool has_side(Cell cell, const Site& site, int direction) {
  return cell != Cell::Triangle || pointing(site) - 1 == direction % 2;
}

Shape::Shape(Cell cell, const std::vector<Site>& sites) : cell_(cell) {
  sites_.reserve(sites.size());
  for (const Site& site : sites) insert_sorted(sites_, site);
  Site shift = sites_.front();
  if (cell == Cell::Triangle) shift[0] -= pointing(shift);
  for (Site& site : sites_) {
    for (int axis = 0; axis < 4; ++axis) site[axis] -= shift[axis];
  }
}

Shape Shape::turned(Turn turn) const {
  const Dihedral group(cell_);
  std::vector<Site> images(sites_.size());
  for (int axis = 0; axis < directions(cell_) / 2; ++axis) {
    const int direction = group.apply(turn, axis);
    for (int i = 0; i < size(); ++i) {
      images[i] = moved(cell_, images[i], direction, sites_[i][axis]);
    }
  }
  return {cell_, images};
}

std::vector<Shape> Shape::extensions() const {
  std::vector<Shape> larger;
  for (const Site& site : sites_) {
    for (int direction = 0; direction < directions(cell_); ++direction) {
      const Site added = moved(cell_, site, direction);
      const auto in_the_way = [&](const Site& other) { return overlap(cell_, added, other); };
      if (!has_side(cell_, site, direction) || std::ranges::any_of(sites_, in_the_way)) continue;
      std::vector<Site> sites = sites_;
      sites.push_back(added);
      larger.emplace_back(cell_, sites);
    }
  }
  return larger;
}

ShapeAction action_of(const PieceType& type, Cell cell) {
  return ShapeAction(type.turns(cell));
}

int largest_listed(Cell cell) {
  constexpr std::array kLargest{8, 10, 7, 7, 5};
  return kLargest[static_cast<int>(cell)];
}

Pausable<std::vector<Shape>> grown(const std::vector<Shape>& free) {
  const ShapeAction freely = action_of(kFree, free.front().cell());
  std::vector<Shape> larger;
  for (const Shape& shape : free) {
    for (const Shape& next : shape.extensions()) insert_sorted(larger, freely.canonical(next));
    co_await kPause;
  }
  co_return std::move(larger);
}

std::vector<Shape> catalogue(Cell cell, const PieceType& type, int size) {
  const ShapeAction freely = action_of(kFree, cell);
  std::vector<Shape> free{freely.canonical(Shape(cell, {site_at(cell, {0, 0})}))};
  for (int cells = 1; cells < size; ++cells) free = grown(free).finish();
  if (type == kFree) return free;

  const ShapeAction action = action_of(type, cell);
  std::vector<Shape> classes;
  for (const Shape& shape : free) {
    for (const Shape& image : freely.orbit(shape)) {
      if (action.canonical(image) == image) classes.push_back(image);
    }
  }
  return classes;
}

}  // namespace halftwist::polyform
