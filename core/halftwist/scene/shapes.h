#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "halftwist/scene/colour.h"
#include "halftwist/scene/geometry.h"
#include "halftwist/scene/mesh.h"
#include "halftwist/scene/type.h"

// Everything that a picture is made of. The shell and the SVG writer each draw all of these.
namespace halftwist {

/// A line centred on its path, with round ends and joins. The default draws nothing.
struct Stroke {
  Paint paint;
  float width = 1;
  float dash = 0;  ///< The length of each dash and of each gap, or 0 for an unbroken line.
};

/// A rectangle with round corners. A square whose radius is half its side is a circle.
struct Box {
  Rect rect;
  float radius = 0;
  Paint fill;
  Stroke stroke;
};

/// A line through points or, if closed, a polygon, which may be concave but must not cross itself.
struct Path {
  std::vector<Point> points;
  bool closed = false;
  Paint fill;
  Stroke stroke;
};

/// One line of text. `at` is level with the middle of its capitals.
struct Label {
  Point at;
  std::string words;
  TextStyle style;
};

/// A grid too large to draw as boxes. Each cell, row by row, is an index into at most 256 paints.
struct Raster {
  Rect rect;
  int rows = 0;
  int cols = 0;
  std::shared_ptr<const std::vector<std::uint8_t>> cells;
  std::vector<Paint> paints;
};

/// A straight stroke with round ends on the paper of a Solid, in the paper's own units.
struct Decal {
  Point from;
  Point to;
  float radius = 0;
  Paint paint;
};

/// A small thing that stands on a Solid. Where it is hidden, its top shows faintly through.
struct Token {
  /// A flat polygon, all of which can be seen from halfway between its first and middle corners.
  struct Facet {
    std::vector<Point3> corners;
    Point3 normal;
    Paint paint;
  };

  Point3 at;  ///< The middle of its top.
  std::vector<Facet> sides;
  std::vector<Facet> top;  ///< In one plane, later ones over earlier.
};

/// Tiled paper in space: lit, seen in perspective, and with two faces.
struct Solid {
  struct Face {
    Raster tiles;               ///< They cover the mesh's paper.
    std::vector<Decal> decals;  ///< Later ones over earlier.
  };

  Rect rect;  ///< All of it falls within this.
  std::shared_ptr<const Mesh> mesh;
  Camera camera;
  std::array<Face, 2> faces;  ///< The front, then the back.
  Stroke grout;               ///< Between the tiles, in the paper's units.
  std::vector<Token> tokens;
  bool glassy =
      false;  ///< The shape of what is inside shows through, where a renderer can do that.
  float opacity = 1;
};

/// A Solid is several times the size of any other, and a scene holds thousands of shapes.
using SharedSolid = std::shared_ptr<const Solid>;

using Shape = std::variant<Box, Path, Label, Raster, SharedSolid>;

}  // namespace halftwist
