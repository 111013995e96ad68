#include "halftwist/scene/type.h"

#include <algorithm>

#include "halftwist/base/text.h"

namespace halftwist {
namespace {

/// Advances are in thousandths of an em.
struct Glyph {
  char32_t character;
  std::uint16_t regular;
  std::uint16_t bold;
};

constexpr auto kGlyphs = std::to_array<Glyph>({
#include "halftwist/scene/glyphs.inc"
});

const Glyph* find_glyph(char32_t character) {
  const auto found = std::lower_bound(
      kGlyphs.begin(), kGlyphs.end(), character,
      [](const Glyph& glyph, char32_t wanted) { return glyph.character < wanted; });
  return found != kGlyphs.end() && found->character == character ? &*found : nullptr;
}

float advance(char32_t character, const TextStyle& style) {
  const Glyph* glyph = find_glyph(character);
  if (glyph == nullptr) glyph = find_glyph(U'?');  // What the shell draws in its place.
  return (style.bold ? glyph->bold : glyph->regular) * style.em() / 1000;
}

}  // namespace

bool has_glyph(char32_t character) {
  return find_glyph(character) != nullptr;
}

float text_width(std::string_view line, const TextStyle& style) {
  float width = 0;
  while (!line.empty()) width += advance(take_character(line), style);
  return width;
}

std::string shortened(std::string_view line, const TextStyle& style, float width) {
  if (text_width(line, style) <= width) return std::string(line);
  std::string kept;
  float used = advance(U'…', style);
  while (!line.empty()) {
    const char32_t character = take_character(line);
    used += advance(character, style);
    if (used > width) break;
    append_character(kept, character);
  }
  return kept + "…";
}

std::vector<std::string> wrapped(std::string_view words, const TextStyle& style, float width) {
  std::vector<std::string> lines;
  while (!words.empty()) {
    // Not split(), which would also break at a no-break space.
    const std::string_view word = words.substr(0, words.find(' '));
    words.remove_prefix(std::min(word.size() + 1, words.size()));
    if (!lines.empty() && text_width(text(lines.back(), ' ', word), style) <= width) {
      lines.back() += text(' ', word);
    } else {
      lines.push_back(shortened(word, style, width));
    }
  }
  return lines;
}

}  // namespace halftwist
