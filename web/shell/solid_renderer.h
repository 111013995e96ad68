#pragma once

#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "halftwist/scene/cache.h"
#include "halftwist/scene/shapes.h"
#include "web/shell/gl_program.h"

namespace halftwist::shell {

/// Draws a Solid with depth, light and soft shadows. It works in a multisampled framebuffer of its
/// own, so that figures with no solid pay for none of this.
class SolidRenderer {
 public:
  SolidRenderer();

  /// Lays the solid over the figure in `area` of the default framebuffer, which is in device pixels
  /// from the bottom left. It changes the program and the vertex array, and restores all else.
  /// Its faces must be in the textures of FrontUnit and BackUnit.
  void draw(const Solid& solid, const Palette& palette, Rect area, float ratio);

 private:
  /// A mesh or a model, as GL holds it.
  struct Loaded {
    VertexArray array{{3, 3, 2}, {3, 3, 3, 4}};
    int body = 0;  ///< How many indices the paper or the sides have,
    int top = 0;   ///< and after them a model's top.

    void draw(int first, int count) const;
  };

  static void load(const Mesh& mesh, Loaded& loaded);
  static void load(const Model& model, const Palette& palette, Loaded& loaded);
  /// Calls `draw` for each run of tokens that have one model in one set of colours.
  template <class Draw>
  void for_each_model(const Solid& solid, const Palette& palette, Draw draw);
  void draw_shadows(const Solid& solid, const Palette& palette, const Loaded& paper);
  void begin_picture(int width, int height);
  void draw_picture(const Solid& solid, const Palette& palette, const Loaded& paper);

  Program solid_program_;
  Program depth_program_;
  Program image_program_;
  Target shadows_;
  Target image_;

  Cache<std::shared_ptr<const Mesh>, Loaded, 6> meshes_;
  Cache<std::pair<std::shared_ptr<const Model>, Palette>, Loaded, 16> models_;

  GLuint multisampled_ = 0;
  std::array<GLuint, 2> renderbuffers_{};
  Point size_;
};

}  // namespace halftwist::shell
