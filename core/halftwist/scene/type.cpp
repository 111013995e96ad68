#include "halftwist/scene/type.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/scene/script.h"
#include "halftwist/scene/typeface.h"

namespace halftwist {
namespace {

/// Advances are in thousandths of an em.
struct Glyph {
  char16_t character;
  std::uint16_t regular;
  std::uint16_t bold;
};

constexpr auto kGlyphs = std::to_array<Glyph>({
#include "halftwist/scene/glyphs.inc"
});

const Glyph* find_glyph(char32_t character) {
  // The table begins with all of ASCII.
  if (character >= U' ' && character <= U'~') return &kGlyphs[character - U' '];
  const auto found = std::lower_bound(
      kGlyphs.begin(), kGlyphs.end(), character,
      [](const Glyph& glyph, char32_t wanted) { return char32_t{glyph.character} < wanted; });
  return found != kGlyphs.end() && char32_t{found->character} == character ? &*found : nullptr;
}

bool is_mark(char32_t character) {
  return character == kEnglishBegins || character == kEnglishEnds;
}

}  // namespace

Typeface& typeface() {
  thread_local Typeface current;
  return current;
}

bool has_glyph(char32_t character) {
  return is_mark(character) || find_glyph(character) != nullptr;
}

bool is_plain(std::string_view line) {
  while (!line.empty()) {
    if (!has_glyph(take_character(line))) return false;
  }
  return typeface().bundled;
}

float advance(char32_t character, const TextStyle& style) {
  if (is_mark(character)) return 0;
  const Glyph* glyph = find_glyph(character);
  if (glyph == nullptr) return estimated_width(character) * style.em();
  return (style.bold ? glyph->bold : glyph->regular) * style.em() / 1000;
}

float text_width(std::string_view line, const TextStyle& style) {
  if (typeface().measure != nullptr && !is_plain(line)) return typeface().measure(line, style);
  float width = 0;
  while (!line.empty()) width += advance(take_character(line), style);
  return width;
}

}  // namespace halftwist
