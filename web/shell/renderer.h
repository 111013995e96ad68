#pragma once

#include <imgui.h>

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "halftwist/scene/shapes.h"
#include "web/shell/gl.h"
#include "web/shell/solid_renderer.h"

namespace halftwist::shell {

/// Draws Dear ImGui's lists with GL. One serves every figure. Colours are premultiplied by the
/// shaders, and texture unit 0 always holds the glyph atlas.
class Renderer {
 public:
  Renderer();

  /// Has GL compile the shaders that only some figures need, so that no frame waits for them.
  void warm_up();

  /// Has `step` run when the list is drawn as far as this, with the list's clip in force. It may
  /// draw anything, or change GL's state for the triangles that follow, until resume().
  void interrupt(ImDrawList& list, std::function<void()> step);
  void resume(ImDrawList& list);

  /// Between these, each pixel is painted once only, so a translucent line may cross itself.
  void paint_once(ImDrawList& list);
  void paint_freely(ImDrawList& list);
  /// Until resume(), triangles show the raster, and their texture coordinates count its cells.
  void paint_raster(ImDrawList& list, const Raster& raster, std::vector<ImU32> colours);
  /// Draws a solid at this place in the list. It and the palette must last until render().
  void draw_solid(ImDrawList& list, const Solid& solid, const Palette& palette, float ratio);

  /// Draws into `area` of the framebuffer, which is in device pixels from the bottom left.
  void render(const ImDrawData& data, Rect area, float ratio, ImU32 ground);

 private:
  void use(GLuint program) const;
  void use_raster_program() const;
  void reset_state() const;
  void render(const ImDrawList& list, Rect area, float ratio);

  GLuint flat_program_;
  GLuint raster_program_;
  GLuint vertex_array_ = 0;
  GLuint vertex_buffer_ = 0;
  std::optional<SolidRenderer> solids_;  ///< Made when first needed, or by warm_up().
  Rect area_;
  Point extent_;
  int stencil_mark_ = 0;
  std::vector<std::function<void()>> steps_;
};

}  // namespace halftwist::shell
