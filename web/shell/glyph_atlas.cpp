#include "web/shell/glyph_atlas.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "web/shell/gl.h"

namespace halftwist::shell {
namespace {

constexpr int kSide = 2048;
constexpr int kPhases = 3;
constexpr Rect kFirstShelf{1, 0, kSide - 1, 1};

}  // namespace

GlyphAtlas::GlyphAtlas(Rasteriser rasteriser)
    : rasteriser_(std::move(rasteriser)), shelf_(kFirstShelf) {
  make_texture(0);
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_R8, kSide, kSide);
  constexpr std::uint8_t kSolid = 0xFF;
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RED, GL_UNSIGNED_BYTE, &kSolid);
}

GlyphAtlas::Placed GlyphAtlas::place(char32_t character, bool bold, float em, float advance,
                                     Point pen) {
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
  return {{column - overhang, std::round(pen.y) - ascent, box.width, box.height}, box};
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
