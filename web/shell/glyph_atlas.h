#pragma once

#include <imgui.h>

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "halftwist/scene/geometry.h"
#include "halftwist/scene/type.h"

namespace halftwist::shell {

/// Some text to be drawn into a box of the atlas. Lengths are in device pixels.
struct GlyphRequest {
  std::string_view words;
  TextStyle style;
  float ratio = 1;  ///< Device pixels to the CSS pixel.
  int ink = -1;     ///< 0xRRGGBB if its colours are wanted, and not just its coverage.
  Rect box;
  Point origin;               ///< The start of its baseline, within the box.
  bool into_colours = false;  ///< Whether the atlas has four channels.
};

/// Draws into GL's active texture.
using Rasteriser = std::function<void(const GlyphRequest&)>;

/// Dear ImGui must have a font, but it cannot shape text, so this one has no glyphs.
ImFontAtlas* blank_font();

/// The one font texture. Text is added when first drawn, at exactly the size and the fraction of a
/// pixel at which it is wanted, so it is sharp at any pixel ratio or zoom. A plain line is kept
/// glyph by glyph, and any other whole, as the browser shapes it.
class GlyphAtlas {
 public:
  /// Texture coordinates count texels, and this one is solid.
  static constexpr ImVec2 kSolidTexel{0.5F, 0.5F};

  explicit GlyphAtlas(Rasteriser rasteriser);

  /// Adds a line to the list. `pen` is the left end of its baseline, in CSS pixels.
  void set(ImDrawList& list, std::string_view line, const TextStyle& style, Point pen, float ratio,
           ImU32 colour);

  /// Must follow each frame. True if the atlas began again in the midst of it, which spoils it.
  bool take_overflow();

 private:
  struct Entry {
    std::uint64_t key;
    Point corner;
  };

  void place(ImDrawList& list, GlyphRequest request, bool plain, Point pen, float ratio,
             ImU32 colour);
  Point corner_of(const GlyphRequest& request, std::uint64_t key);
  void make_storage();
  void clear();

  Rasteriser rasteriser_;
  ImGuiStorage index_;
  std::vector<Entry> entries_;
  Rect shelf_;              ///< What is left of the row being filled.
  float first_depth_ = -1;  ///< How far the first frame filled it, once that is over.
  bool has_colours_ = false;
  bool overflowed_ = false;
  bool retrying_ = false;
};

}  // namespace halftwist::shell
