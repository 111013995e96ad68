#include "web/shell/glyph_atlas.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "halftwist/base/text.h"
#include "halftwist/scene/script.h"
#include "halftwist/scene/typeface.h"
#include "web/shell/gl.h"

namespace halftwist::shell {
namespace {

constexpr int kSide = 2048;
constexpr int kPhases = 3;
constexpr Rect kFirstShelf{1, 0, kSide - 1, 1};
/// A longer line is kept in strips, as far as a canvas can reach.
constexpr int kWidestStrip = kSide / 4;
constexpr float kWidestLine = 16384;

/// FNV-1a.
std::uint64_t mixed(std::uint64_t hash, std::uint32_t more) {
  return (hash ^ more) * 0x100000001B3;
}

/// Of all that the pixels depend on.
std::uint64_t key_of(const GlyphRequest& request, int typeface_id) {
  std::uint64_t key = 0xCBF29CE484222325;
  for (const char byte : request.words) key = mixed(key, byte);
  for (const float part :
       {request.style.em(), 4096 * request.ratio, kPhases * request.origin.x + 0.5F}) {
    key = mixed(key, static_cast<int>(part));
  }
  return mixed(mixed(mixed(key, request.style.bold), request.ink), typeface_id);
}

bool has_emoji(std::string_view line) {
  while (!line.empty()) {
    if (may_be_emoji(take_character(line))) return true;
  }
  return false;
}

}  // namespace

ImFontAtlas* blank_font() {
  static ImFontAtlas atlas;
  if (!atlas.TexReady) {
    auto* blank = IM_NEW(ImFont);
    blank->ContainerAtlas = &atlas;
    blank->FontSize = kBodyText.em();
    atlas.Fonts.push_back(blank);
    atlas.TexUvWhitePixel = GlyphAtlas::kSolidTexel;
    atlas.TexReady = true;
  }
  return &atlas;
}

GlyphAtlas::GlyphAtlas(Rasteriser rasteriser) : rasteriser_(std::move(rasteriser)) {
  make_texture(0);
  make_storage();
}

void GlyphAtlas::make_storage() {
  const GLenum format = has_colours_ ? GL_RGBA : GL_RED;
  constexpr std::array<std::uint8_t, 4> kSolid{0xFF, 0xFF, 0xFF, 0xFF};
  glActiveTexture(GL_TEXTURE0);
  glTexImage2D(GL_TEXTURE_2D, 0, has_colours_ ? GL_RGBA8 : GL_R8, kSide, kSide, 0, format,
               GL_UNSIGNED_BYTE, nullptr);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, format, GL_UNSIGNED_BYTE, kSolid.data());
  clear();
}

void GlyphAtlas::clear() {
  index_.Clear();
  entries_.clear();
  shelf_ = kFirstShelf;
  first_depth_ = -1;
}

void GlyphAtlas::set(ImDrawList& list, std::string_view line, const TextStyle& style, Point pen,
                     float ratio, ImU32 colour) {
  if (is_plain(line)) {
    while (!line.empty()) {
      const std::string_view rest = line;
      const char32_t character = take_character(line);
      const float width = advance(character, style);
      if (width > 0 && character != U' ') {
        place(list, {rest.substr(0, rest.size() - line.size()), style}, true, pen, ratio, colour);
      }
      pen.x += width;
    }
    return;
  }

  GlyphRequest request{line, style};
  if (has_emoji(line)) {
    request.ink = (colour & 0xFF) << 16 | (colour & 0xFF00) | (colour >> 16 & 0xFF);
    colour |= ~IM_COL32_A_MASK;
    // Colours take four times the memory, so they wait for the first emoji.
    if (!std::exchange(has_colours_, true)) {
      make_storage();
      overflowed_ = true;
    }
  }
  place(list, request, false, pen, ratio, colour);
}

void GlyphAtlas::place(ImDrawList& list, GlyphRequest request, bool plain, Point pen, float ratio,
                       ImU32 colour) {
  // Sizes that are all but equal share a picture. Along a whole line, the difference adds up.
  const float steps = (plain ? 4 : 64) * request.style.em();
  request.ratio = std::round(steps * ratio) / steps;
  const float em = request.ratio * request.style.em();
  // Other typefaces may lean out, and other scripts stack their signs above and below.
  const float overhang = std::ceil(plain ? em / 8 : em / 3);
  const float ascent = std::ceil(plain ? em : 1.3F * em);
  const float descent = std::ceil(plain ? em / 3 : 0.6F * em);
  const float length = request.ratio * text_width(request.words, request.style);
  const float width = std::min(std::floor(length + 2 * overhang + 2), kWidestLine);
  const float thirds = std::round(ratio * pen.x * kPhases);
  const float column = std::floor(thirds / kPhases);

  for (int left = 0; left < width; left += kWidestStrip) {
    request.box = {0, 0, std::min<float>(width - left, kWidestStrip), ascent + descent};
    request.origin = {overhang + (thirds - kPhases * column) / kPhases - left, ascent};
    Point texel = corner_of(request, key_of(request, plain ? 0 : typeface().id));
    Point size = request.box.at(1, 1);
    const Point at{column - overhang + left, std::round(ratio * pen.y) - ascent};
    const Point end = at + size;
    // To the shader, a negative row says that the texels have colours of their own.
    if (request.ink >= 0) {
      texel.y = -texel.y;
      size.y = -size.y;
    }
    list.PrimReserve(6, 4);
    list.PrimRectUV({at.x / ratio, at.y / ratio}, {end.x / ratio, end.y / ratio},
                    {texel.x, texel.y}, {texel.x + size.x, texel.y + size.y}, colour);
  }
}

Point GlyphAtlas::corner_of(const GlyphRequest& request, std::uint64_t key) {
  const auto short_key = static_cast<ImGuiID>(key ^ key >> 32);
  const int index = index_.GetInt(short_key, -1);
  if (index >= 0 && entries_[index].key == key) return entries_[index].corner;

  const Point size = request.box.at(1, 1);
  if (shelf_.width < size.x) shelf_ = {0, shelf_.bottom(), kSide, 0};
  if (shelf_.y + size.y > kSide) {
    clear();
    overflowed_ = true;
  }
  shelf_.height = std::max(shelf_.height, size.y);
  const Point corner = shelf_.cut_left(size.x).at(0, 0);
  index_.SetInt(short_key, entries_.size());
  entries_.push_back({key, corner});

  GlyphRequest placed = request;
  placed.box = {corner.x, corner.y, size.x, size.y};
  placed.into_colours = has_colours_;
  glActiveTexture(GL_TEXTURE0);
  rasteriser_(placed);
  return corner;
}

bool GlyphAtlas::take_overflow() {
  // A frame with more text than the atlas holds would be tried for ever.
  retrying_ = std::exchange(overflowed_, false) && !retrying_;
  if (first_depth_ < 0) first_depth_ = shelf_.bottom();
  // It is best to begin again between frames, while there is still room for the next one.
  if (retrying_ || shelf_.bottom() > (first_depth_ + 2 * kSide) / 3) clear();
  return retrying_;
}

}  // namespace halftwist::shell
