#pragma once

#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "halftwist/scene/cache.h"
#include "halftwist/scene/quality_governor.h"
#include "halftwist/scene/shapes.h"
#include "web/shell/gl_program.h"
#include "web/shell/solid_geometry.h"

namespace halftwist::shell {

/// Draws a Solid with depth, light and soft shadows. It works in a multisampled framebuffer of its
/// own, so that figures with no solid pay for none of this.
///
/// Shadows are drawn as the camera sees them, into a small picture that is blurred and that the
/// paper then reads once a pixel. So they cost the same, and are as fine, on one copy or a hundred.
class SolidRenderer {
 public:
  SolidRenderer();

  /// Lays the solid over the figure in `area` of the default framebuffer, which is in device pixels
  /// from the bottom left. It changes the program and the vertex array, and
  /// restores all else. Its faces must be in the textures of FrontUnit and BackUnit.
  void draw(const Solid& solid, const Palette& palette, Rect area, float ratio,
            QualityGovernor::Quality quality);

 private:
  /// No one solid may have more kinds of model than this.
  static constexpr int kModels = 48;

  /// Finds what can be seen of the solid, and hands its instances to GL.
  void gather(const Solid& solid, const Palette& palette);
  void gather_tokens(const Solid& solid, const Palette& palette, int copy, float opacity);
  void draw_shadows(const Solid& solid, Point picture, bool cast);
  void begin_picture(Point size);
  void draw_picture(const Solid& solid, const Palette& palette, Point size);

  Program solid_program_;
  Program depth_program_;
  Program shadow_program_;
  Program blur_program_;
  Program image_program_;
  Target depths_;
  Target hard_shadows_;
  Target shadows_;
  Target image_;

  Cache<std::shared_ptr<const Mesh>, Geometry, 8> meshes_;
  Cache<std::pair<std::shared_ptr<const Model>, Palette>, Geometry, kModels> models_;

  // Of the solid being drawn:
  Geometry* paper_ = nullptr;
  std::vector<Geometry*> things_;
  Geometry glass_;

  GLuint multisampled_ = 0;
  std::array<GLuint, 2> renderbuffers_{};
  Point size_;
};

}  // namespace halftwist::shell
