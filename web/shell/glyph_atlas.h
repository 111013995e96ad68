#pragma once

#include <imgui.h>

#include <functional>
#include <span>
#include <vector>

#include "halftwist/scene/geometry.h"

namespace halftwist::shell {

/// One character to be drawn into a box of its own. Lengths are in device pixels.
struct GlyphRequest {
  char32_t character = 0;
  bool bold = false;
  float em = 0;
  int width = 0;
  int height = 0;
  Point origin;  ///< The start of its baseline, within the box.
};

/// Writes the coverage of each pixel of the box into GL's active texture, from that corner.
using Rasteriser = std::function<void(const GlyphRequest&, Point)>;

/// Dear ImGui's font, with the core's widths. One picture of a glyph cannot be sharp everywhere,
/// so ImGui sets text as blank quads that name their characters, for GlyphAtlas::fill_in to finish.
ImFont* font(bool bold);

/// The one font texture. Each glyph is added when first drawn, at exactly the size and the fraction
/// of a pixel at which it is wanted, so text is sharp at any pixel ratio or zoom.
class GlyphAtlas {
 public:
  /// Texture coordinates count texels, and this one is solid.
  static constexpr ImVec2 kSolidTexel{0.5F, 0.5F};

  explicit GlyphAtlas(Rasteriser rasteriser);

  /// Gives the atlas's glyphs to the text among the vertices, moved by `shift` CSS pixels.
  void fill_in(std::span<ImDrawVert> vertices, Point shift, float ratio);

  /// True once after it has filled up and begun again, which spoils the frame being drawn.
  bool take_overflow();

 private:
  void place(ImDrawVert* quad, Point shift, float ratio);
  Rect add(const GlyphRequest& request);

  Rasteriser rasteriser_;
  ImGuiStorage index_;
  std::vector<Rect> boxes_;
  Rect shelf_;  ///< What is left of the row being filled.
  bool overflowed_ = false;
};

}  // namespace halftwist::shell
