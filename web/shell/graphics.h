#pragma once

#include <SDL.h>

#include <memory>

#include "web/shell/glyph_atlas.h"
#include "web/shell/renderer.h"

namespace halftwist::shell {

/// The page's one GL context, on a canvas that is not in the document. Each frame is drawn in its
/// top left corner, from where the script copies it to the figure's own canvas.
class Graphics {
 public:
  /// Null where there is no WebGL 2. SDL's video must have been started.
  static std::unique_ptr<Graphics> create(Rasteriser rasteriser);

  Graphics(SDL_Window* window, SDL_GLContext context, Rasteriser rasteriser);
  Graphics(const Graphics&) = delete;
  Graphics& operator=(const Graphics&) = delete;
  ~Graphics();

  Renderer& renderer() { return renderer_; }
  GlyphAtlas& atlas() { return atlas_; }
  int longest_side() const { return longest_side_; }

  /// Draws the first `size` CSS pixels of a finished ImGui frame, or as many as GL has room for.
  void present(const ImDrawData& data, Point size, float ratio, ImU32 ground);

 private:
  SDL_Window* window_;
  SDL_GLContext context_;
  int longest_side_;  ///< Of a canvas, in device pixels.
  Renderer renderer_;
  GlyphAtlas atlas_;
};

}  // namespace halftwist::shell
