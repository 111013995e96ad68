#pragma once

#include <span>
#include <vector>

#include "halftwist/scene/geometry.h"

namespace halftwist {

struct Triangles {
  struct Vertex {
    Point at;
    float cover = 0;  ///< How much of the paint shows there, from 0 to 1.
  };

  std::vector<Vertex> vertices;
  std::vector<int> corners;  ///< Three vertices for each.
};

/// Turns outlines into triangles, with concave fills, and round ends and joins.
/// Edges are smoothed by a fringe, one device pixel wide, that fades to nothing.
///
/// An outline is first traced, and can then be filled or stroked until the next is traced.
/// Each fill or stroke overwrites the triangles of the last.
class Triangulator {
 public:
  explicit Triangulator(float pixel) : pixel_(pixel) {}

  /// A rectangle with round corners.
  void trace_box(Rect rect, float radius);
  /// A polygon that does not cross itself, with mitred corners.
  void trace_polygon(std::span<const Point> corners);
  /// A line with round ends and joins, fine enough for that width. It cannot be filled.
  void trace_line(std::span<const Point> points, bool closed, float width);
  std::vector<Point> traced() const;

  /// O(n) if it is convex, and otherwise O(n²) as a rule.
  const Triangles& fill();
  /// All of its solid triangles come before any of its fringe.
  const Triangles& stroke(float width);

 private:
  /// A cut across a line: its middle, and the ways to its two edges for a half-width of 1.
  /// Round a box or a polygon, `inner` leads inside.
  struct Rib {
    Point centre;
    Point inner;
    Point outer;
  };

  int pieces(float radius, float angle) const;
  void take_distinct(std::span<const Point> points, bool closed);
  void sweep(Rib rib, float inner_turn, float outer_turn, float radius);

  float pixel_;
  Triangles made_;
  std::vector<Point> points_;
  std::vector<Rib> ribs_;
  bool closed_ = false;
  bool convex_ = false;
};

}  // namespace halftwist
