#pragma once

#include <cstdint>
#include <vector>

#include "halftwist/scene/shapes.h"
#include "web/shell/gl_program.h"

namespace halftwist::shell {

/// A mesh or a model as GL holds it, and the places where it shows in the solid being drawn.
class Geometry {
 public:
  /// As shaders/solid.vert reads it.
  struct Instance {
    Axes axes;
    Point3 origin;
    float mirrored = 0;
    float pixels = 0;  ///< To a unit of the model.
    float opacity = 1;
    float shadow = 0;  ///< How dark, from 0 to 1.
  };

  /// A beacon shows through scenery, but not through its own limbs.
  enum Part : std::uint8_t { Scenery, Beacon, Limb };

  void load(const Mesh& mesh);
  void load(const Model& model, const Palette& palette);

  /// Instances are added, sent, drawn in any number of passes, and cleared.
  void add(const Instance& instance, Part part = Scenery);
  void send();
  void clear();
  bool empty() const { return instances_.empty(); }
  bool is_scenery() const { return scenery_; }

  void draw() const;
  void draw_beacons() const;
  /// The patch that darkens the paper under each, and if they `cast`, their facets too.
  void draw_shadows(bool cast) const;

 private:
  struct Vertex {
    Point3 at;
    Point3 normal;
    Point share;  ///< Of the paper's width and height.
    Point3 mirrored_paint;
    float detail = 0;
    Rgba paint{};
  };

  static void add_patch(const Model& model, std::vector<Vertex>& vertices,
                        std::vector<int>& indices);
  void load(const std::vector<Vertex>& vertices, const std::vector<int>& indices);

  VertexArray array_{{3, 3, 2, 3, 1}, {3, 3, 3, 3, 4}, GL_STATIC_DRAW};
  int patch_indices_ = 0;  ///< They come first.
  int indices_ = 0;

  /// Beacons come first and then the others that have shadows, so that a pass can stop early.
  std::vector<Instance> instances_;
  int beacons_ = 0;
  int shadowed_ = 0;
  bool scenery_ = true;
};

}  // namespace halftwist::shell
