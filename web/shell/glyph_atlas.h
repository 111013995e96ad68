#pragma once

#include <imgui.h>

#include <functional>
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

/// The one font texture. Each glyph is added when first drawn, at exactly the size and the fraction
/// of a pixel at which it is wanted, so text is sharp at any pixel ratio or zoom.
class GlyphAtlas {
 public:
  /// Texture coordinates count texels, and this one is solid.
  static constexpr ImVec2 kSolidTexel{0.5F, 0.5F};

  struct Placed {
    Rect on_screen;  ///< In whole device pixels.
    Rect in_atlas;
  };

  explicit GlyphAtlas(Rasteriser rasteriser);

  /// The character whose baseline starts at `pen`. All lengths are in device pixels.
  Placed place(char32_t character, bool bold, float em, float advance, Point pen);

  /// True once after it has filled up and begun again, which spoils the frame being drawn.
  bool take_overflow();

 private:
  Rect add(const GlyphRequest& request);

  Rasteriser rasteriser_;
  ImGuiStorage index_;
  std::vector<Rect> boxes_;
  Rect shelf_;  ///< What is left of the row being filled.
  bool overflowed_ = false;
};

}  // namespace halftwist::shell
