#pragma once

#include <string>

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/math/symmetry_elements.h"
#include "halftwist/scene/scene.h"

namespace halftwist {

/// A group's elements over a grid, with the crystallographers' marks: a solid line for a mirror, a
/// dashed one for a glide, a lens for a half turn, and a square for a quarter turn. One cell of the
/// lattice is outlined. Marks too close to tell apart are left out.
struct SymmetryMarks {
  const PlaneGroup& group;
  Grid grid;              ///< The marks fill it.
  Vector first;           ///< The point of the group's plane that is the grid's top left field.
  Vector inside{-1, -1};  ///< In halves, a point in the cell: the top left corner of field (0, 0).
  bool with_cell = true;

  /// What `before` lacks is on its way in, and has come `arrived` of the way.
  void draw(Scene& scene, const PlaneGroup& before, float arrived) const;
  void draw(Scene& scene) const { draw(scene, group, 1); }

  /// A sentence on the mark that touches a field of the grid, for a tooltip, or "".
  std::string describe(Field field) const;
};

/// The marks that a group has, each with its words, in rows from the top of `area`. Returns their
/// height. With no scene, it only measures.
float draw_symmetry_legend(Scene* scene, Rect area, const PlaneGroup& group, bool with_cell = true);

}  // namespace halftwist
