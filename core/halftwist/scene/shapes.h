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
  bool in_pairs = false;  ///< Each two points are an unbroken line of their own, as in hatching.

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

/// A small lit thing to stand on a Solid. A unit is a field's side. It stands on z = 0, with z up,
/// and faces +y.
struct Model {
  /// A flat, convex polygon, whose corners may run either way round. A mark that lies on another
  /// facet comes after it, and kMarkLift above it.
  struct Facet {
    std::vector<Point3> corners;
    Point3 normal;  ///< Outward. Facets are seen from both sides, so a leaf needs only one.
    Paint paint;    ///< Opaque, except in a Solid's `glass`.
    std::vector<Point3> normals;  ///< One for each corner of a part that looks round, or none.
    float detail = 0;             ///< It drops out where a unit has fewer pixels than this.
  };

  static constexpr float kMarkLift = 0.004F;

  std::vector<Facet> facets;
  float radius = 0.5F;  ///< No corner is farther from the z axis.
  float height = 1;     ///< No corner is higher.
};

/// A model in its place in space. It casts a shadow on the paper that it stands on.
struct Token {
  std::shared_ptr<const Model> model;  ///< Made once and shared, so that GL is sent it once.
  Point3 origin;
  Axes axes;  ///< At right angles, and of either hand. One shorter than 1 squashes the model.
  float scale = 1;
  bool mirrored = false;  ///< Blue and orange change places.
  bool beacon = false;    ///< It shows faintly through whatever hides it.

  Point3 place(Point3 in_model) const { return origin + scale * axes.outward(in_model); }
  /// The middle of its top.
  Point3 crown() const { return place({0, 0, model->height}); }
  /// The way that its top faces.
  Point3 up() const { return unit(axes.z); }
  /// The middle and the radius of a ball that holds it.
  Point3 middle() const { return place({0, 0, model->height / 2}); }
  float radius() const { return scale * length(Point{model->radius, model->height / 2}); }
  Palette colours(const Palette& palette) const { return mirrored ? palette.mirrored() : palette; }
  /// As it is in one of a Solid's copies.
  Token copied(const Transform& motion) const;
};

struct Solid;
std::string solid_svg(const Solid& solid, const Palette& palette);

/// Paper in space: lit, seen by a camera, and with two faces.
struct Solid {
  Rect rect;  ///< It is cut off at the sides of this.
  std::shared_ptr<const Mesh> mesh;
  Camera camera;
  /// What is on the front, and on the back as if seen through the front, over Role::Surface. Their
  /// bounds cover the mesh's paper, at about the size that it is seen where it is nearest. They may
  /// be one scene. A face is drawn again whenever it differs from the last frame's.
  std::array<std::shared_ptr<const Scene>, 2> faces;
  std::vector<Token> tokens;
  /// Motions of the x and y of space, for a mesh that lies flat. If there are any, the mesh and the
  /// tokens are shown at each, and nowhere else, and only the front face is used. In one that
  /// mirrors, blue and orange change places. Renderers leave out what cannot be seen.
  std::vector<Transform> copies;
  float copy_opacity = 1;  ///< Of every copy but the first. They fade to Role::Paper.
  float glassy = 0;  ///< From 0 to 1, how well what is inside shows through. Not for flat paper.
  /// Translucent facets, which are unlit, cast no shadow, and stand in space itself and not in each
  /// copy. Where two overlap, either may be painted last.
  Model glass;
  float opacity = 1;
  /// The SVG writer comes to it only through this, so a module that makes no Solid leaves it out.
  decltype(&solid_svg) svg = solid_svg;

  /// A token as it is in one of the copies, or in the only one.
  Token in_copy(const Token& token, int copy) const;
};

/// A Solid is several times the size of any other, and a scene holds thousands of shapes.
using SharedSolid = std::shared_ptr<const Solid>;

using Shape = std::variant<Box, Path, Label, Raster, Group, SharedSolid>;

}  // namespace halftwist
