#pragma once

#include <functional>
#include <vector>

#include "halftwist/scene/space.h"

namespace halftwist {

/// A rectangle of flat paper, bent in space, as a grid of cells.
struct Sheet {
  struct Vertex {
    Point3 at;
    Point3 normal;  ///< Out of the front face.
  };

  Rect patch;  ///< The part of the paper that it is.
  int rows = 0;
  int cols = 0;
  std::vector<Vertex> vertices;  ///< rows + 1 rows of cols + 1.

  /// Asks `shape` where each corner of the grid goes.
  static Sheet bent(Rect patch, int rows, int cols,
                    const std::function<Point3(int row, int col)>& shape);

  const Vertex& vertex(int row, int col) const { return vertices[row * (cols + 1) + col]; }
  /// Where a point of the paper is. A little way off the patch, the sheet goes straight on.
  Point3 place(Point on_paper) const;
  /// Unit directions there: the paper's right, its up, and out of its front.
  Axes axes(Point on_paper) const;
};

/// A sheet of paper in space, or the pieces that it has been cut or creased into.
struct Mesh {
  Rect paper;  ///< The whole of it when flat, from the origin, in the same units as space.
  std::vector<Sheet> sheets;

  /// The piece that a point of the paper is on, or else the first.
  const Sheet& sheet_at(Point on_paper) const;
};

}  // namespace halftwist
