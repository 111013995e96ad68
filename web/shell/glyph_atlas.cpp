#include "web/shell/glyph_atlas.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>

#include "halftwist/base/text.h"
#include "halftwist/scene/type.h"
#include "web/shell/gl.h"

namespace halftwist::shell {
namespace {

constexpr int kSide = 2048;
constexpr int kPhases = 3;
constexpr Rect kFirstShelf{1, 0, kSide - 1, 1};

/// Each quad is an em high and stands on the baseline. Its texel is (-character, bold).
ImFont* make_font(ImFontAtlas* atlas, const TextStyle& style) {
  auto* made = IM_NEW(ImFont);
  made->ContainerAtlas = atlas;
  made->FontSize = style.em();
  const float baseline = style.em() / 2 + style.drop_to_baseline();
  for (char32_t character = U' '; character < IM_UNICODE_CODEPOINT_MAX; ++character) {
    if (!has_glyph(character)) continue;
    std::string alone;
    append_character(alone, character);
    const float advance = text_width(alone, style);
    const ImVec2 name(-static_cast<float>(character), style.bold ? 1 : 0);
    made->AddGlyph(nullptr, character, 0, baseline - style.em(), advance, baseline, name.x, name.y,
                   name.x, name.y, advance);
  }
  made->BuildLookupTable();
  return made;
}

}  // namespace

ImFont* font(bool bold) {
  static ImFontAtlas atlas;
  if (!atlas.TexReady) {
    atlas.Fonts.push_back(make_font(&atlas, kBodyText));
    atlas.Fonts.push_back(make_font(&atlas, kHeadingText));
    atlas.TexUvWhitePixel = GlyphAtlas::kSolidTexel;
    atlas.TexReady = true;
  }
  return atlas.Fonts[bold ? 1 : 0];
}

GlyphAtlas::GlyphAtlas(Rasteriser rasteriser)
    : rasteriser_(std::move(rasteriser)), shelf_(kFirstShelf) {
  make_texture(0);
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_R8, kSide, kSide);
  constexpr std::uint8_t kSolid = 0xFF;
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RED, GL_UNSIGNED_BYTE, &kSolid);
}

void GlyphAtlas::fill_in(std::span<ImDrawVert> vertices, Point shift, float ratio) {
  for (ImDrawVert& vertex : vertices) {
    if (vertex.uv.x < 0) place(&vertex, shift, ratio);
  }
}

// The quad's corners run clockwise from the top left. The rest is worked out in device pixels.
void GlyphAtlas::place(ImDrawVert* quad, Point shift, float ratio) {
  const auto character = static_cast<char32_t>(-quad->uv.x);
  const bool bold = quad->uv.y > 0;
  const Point pen = ratio * (Point{quad[3].pos.x, quad[3].pos.y} + shift);
  const float em = ratio * std::round(quad[3].pos.y - quad[0].pos.y);
  const float advance = ratio * (quad[1].pos.x - quad[0].pos.x);
  const float overhang = std::ceil(em / 8);
  const float ascent = std::ceil(em);
  const float thirds = std::round(pen.x * kPhases);
  const float column = std::floor(thirds / kPhases);
  const auto phase = static_cast<ImGuiID>(thirds - column * kPhases);
  const auto quarter_ems = static_cast<ImGuiID>(std::round(4 * em));

  const ImGuiID key = quarter_ems << 19 | phase << 17 | (bold ? 1U << 16 : 0) | character;
  int index = index_.GetInt(key, -1);
  if (index < 0) {
    const Rect box = add({.character = character,
                          .bold = bold,
                          .em = quarter_ems / 4.0F,
                          .width = static_cast<int>(advance + 2 * overhang + 2),
                          .height = static_cast<int>(ascent + em / 3 + 1),
                          .origin = {overhang + static_cast<float>(phase) / kPhases, ascent}});
    index = boxes_.size();
    index_.SetInt(key, index);
    boxes_.push_back(box);
  }
  const Rect box = boxes_[index];
  const Rect on_screen{column - overhang, std::round(pen.y) - ascent, box.width, box.height};
  for (const Point corner : {Point{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
    const Point at = on_screen.at(corner.x, corner.y);
    const Point texel = box.at(corner.x, corner.y);
    *quad = {{at.x / ratio, at.y / ratio}, {texel.x, texel.y}, quad->col};
    ++quad;
  }
}

Rect GlyphAtlas::add(const GlyphRequest& request) {
  if (shelf_.width < request.width) shelf_ = {0, shelf_.bottom(), kSide, 0};
  if (shelf_.y + request.height > kSide) {
    index_.Clear();
    boxes_.clear();
    shelf_ = kFirstShelf;
    overflowed_ = true;
  }
  shelf_.height = std::max<float>(shelf_.height, request.height);
  Rect box = shelf_.cut_left(request.width);
  box.height = request.height;

  glActiveTexture(GL_TEXTURE0);
  rasteriser_(request, {box.x, box.y});
  return box;
}

bool GlyphAtlas::take_overflow() {
  return std::exchange(overflowed_, false);
}

}  // namespace halftwist::shell
