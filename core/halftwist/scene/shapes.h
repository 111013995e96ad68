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

class Scene;

/// A line centred on its path, with round ends and joins. The default draws nothing.
struct Stroke {
  Paint paint;
  float width = 1;
  float dash = 0;  ///< The length of each dash and of each gap, or 0 for an unbroken line.

  friend bool operator==(const Stroke&, const Stroke&) = default;
};

/// A rectangle with round corners. A square whose radius is half its side is a circle.
struct Box {
  Rect rect;
  float radius = 0;
  Paint fill;
  Stroke stroke;

  friend bool operator==(const Box&, const Box&) = default;
};

/// A line through points or, if closed, a polygon, which may be concave but must not cross itself.
struct Path {
  std::vector<Point> points;
  bool closed = false;
  Paint fill;
  Stroke stroke;

  friend bool operator==(const Path&, const Path&) = default;
};

/// One line of text. `at` is level with the middle of its capitals.
struct Label {
  Point at;
  std::string words;
  TextStyle style;

  friend bool operator==(const Label&, const Label&) = default;
};

/// A grid too large to draw as boxes. Each cell, row by row, is an index into at most 256 paints.
struct Raster {
  Rect rect;
  int rows = 0;
  int cols = 0;
  std::shared_ptr<const std::vector<std::uint8_t>> cells;
  std::vector<Paint> paints;

  friend bool operator==(const Raster& a, const Raster& b);
};

/// One model, shown at each of its placements. If they mirror it, blue and orange change places.
struct Group {
  std::shared_ptr<const Scene> model;  ///< It holds no Solid.
  std::vector<Transform> placements;   ///< At least one. Either all of them mirror, or none does.
  float opacity = 1;

  Palette colours(const Palette& palette) const {
    return placements.front().mirrors() ? palette.mirrored() : palette;
  }
  /// Whether some placement brings that part of the model into `clip`.
  bool shows(Rect part, Rect clip) const;
  bool shows(const Box& box, Rect clip) const;

  friend bool operator==(const Group& a, const Group& b);
};

/// A small thing to stand on a Solid. Where it is hidden, its top shows faintly through.
struct Model {
  /// A flat polygon, all of which can be seen from halfway between its first and middle corners.
  struct Facet {
    std::vector<Point3> corners;
    Point3 normal;
    Paint paint;
  };

  Point3 crown;  ///< The middle of its top.
  std::vector<Facet> sides;
  std::vector<Facet> top;  ///< In one plane, later ones over earlier.
};

/// A model in its place in space.
struct Token {
  std::shared_ptr<const Model> model;
  Point3 origin;
  Axes axes;  ///< Of length 1 and at right angles, and of either hand.
  float scale = 1;
  bool mirrored = false;  ///< Blue and orange change places.

  Point3 place(Point3 in_model) const { return origin + scale * axes.outward(in_model); }
  Point3 crown() const { return place(model->crown); }
  /// The way that its top faces.
  Point3 up() const { return axes.outward(model->top.front().normal); }
  Palette colours(const Palette& palette) const { return mirrored ? palette.mirrored() : palette; }
};

/// Paper in space: lit, seen in perspective, and with two faces.
struct Solid {
  Rect rect;  ///< All of it falls within this.
  std::shared_ptr<const Mesh> mesh;
  Camera camera;
  /// What is on the front, and on the back as if seen through the front, over Role::Surface. Their
  /// bounds cover the mesh's paper, at about the size that it is seen.
  std::array<std::shared_ptr<const Scene>, 2> faces;
  std::vector<Token> tokens;
  bool glassy = false;  ///< What is inside shows through, where a renderer can do that.
  float opacity = 1;
};

/// A Solid is several times the size of any other, and a scene holds thousands of shapes.
using SharedSolid = std::shared_ptr<const Solid>;

using Shape = std::variant<Box, Path, Label, Raster, Group, SharedSolid>;

}  // namespace halftwist
