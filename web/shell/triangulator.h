#pragma once

#include <imgui.h>

#include <span>
#include <vector>

#include "halftwist/scene/geometry.h"

namespace halftwist::shell {

/// Turns outlines into triangles, adding what Dear ImGui's own lack: concave fills, and round ends
/// and joins. Edges are smoothed by a fringe, one device pixel wide, that fades to nothing.
///
/// An outline is first traced, and can then be filled or stroked until the next is traced.
class Triangulator {
 public:
  Triangulator(ImDrawList& list, float pixel) : list_(list), pixel_(pixel) {}

  /// A rectangle with round corners.
  void trace_box(Rect rect, float radius);
  /// A polygon that does not cross itself, with mitred corners.
  void trace_polygon(std::span<const Point> corners);
  /// A line with round ends and joins, fine enough for that width. It cannot be filled.
  void trace_line(std::span<const Point> points, bool closed, float width);
  std::vector<Point> traced() const;

  /// O(n) if it is convex, and otherwise O(n²) as a rule.
  void fill(ImU32 colour);
  /// All of its solid triangles come before any of its fringe.
  void stroke(float width, ImU32 colour);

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

  ImDrawList& list_;
  float pixel_;
  std::vector<Point> points_;
  std::vector<Rib> ribs_;
  bool closed_ = false;
  bool convex_ = false;
};

/// The dashes of a line, each `dash` long and as far apart.
std::vector<std::vector<Point>> dashes(std::span<const Point> points, bool closed, float dash);

}  // namespace halftwist::shell
