#pragma once

#include <array>
#include <compare>
#include <vector>

#include "halftwist/base/pausable.h"
#include "halftwist/floor/size.h"
#include "halftwist/math/group_action.h"
#include "halftwist/polyform/piece_type.h"

namespace halftwist::polyform {

/// Exactly where a cell lies: how many steps from the origin in directions 0, 1, 2 and 3. Only
/// octagons need the last two, since they keep to no lattice. For triangles the origin is a corner.
using Site = std::array<int, 4>;

/// The site of a row and column of typed text. Triangles point up and down by turns, starting up.
/// Hexagons and pennies drop by half a cell in odd columns.
Site site_at(Cell cell, Field field);

Position centre_of(Cell cell, const Site& site);

/// False only for three of a triangle's six directions.
bool has_side(Cell cell, const Site& site, int direction);

/// Cells in the plane. Two shapes are equal when one slides onto the other.
class Shape {
 public:
  /// From at least one site. Time O(size²).
  Shape(Cell cell, const std::vector<Site>& sites);

  Cell cell() const { return cell_; }
  int size() const { return static_cast<int>(sites_.size()); }
  /// In increasing order, with the first as near the origin as can be.
  const std::vector<Site>& sites() const { return sites_; }

  Shape turned(Turn turn) const;

  /// Every way to add one cell at a side without overlap. Some may be equal.
  std::vector<Shape> extensions() const;

  friend auto operator<=>(const Shape&, const Shape&) = default;

 private:
  Cell cell_;
  std::vector<Site> sites_;
};

struct ByTurning {
  Shape operator()(Turn turn, const Shape& shape) const { return shape.turned(turn); }
};
using ShapeAction = GroupAction<Turn, ByTurning>;

/// A type's group, acting on shapes.
ShapeAction action_of(const PieceType& type, Cell cell);

/// The largest polyforms that are listed one by one. Each limit keeps a list near a thousand.
int largest_listed(Cell cell);

/// The free polyforms with one more cell than these, each as its least shape, in order.
Pausable<std::vector<Shape>> grown(const std::vector<Shape>& free);

/// The least shape of each class of connected shapes. The classes that make up one free polyform
/// are next to each other. For any cell but pennies, and sizes from 1 to largest_listed(cell).
std::vector<Shape> catalogue(Cell cell, const PieceType& type, int size);

}  // namespace halftwist::polyform
