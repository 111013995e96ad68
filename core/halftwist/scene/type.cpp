#include "halftwist/scene/type.h"

#include <algorithm>

#include "halftwist/base/say.h"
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

bool is_mark(char32_t character) {
  return character == kEnglishBegins || character == kEnglishEnds;
}

/// Closes the marks that the line leaves open, and opens those that earlier lines left open.
void balance(std::string& line, int& open) {
  std::string balanced;
  for (int i = 0; i < open; ++i) append_character(balanced, kEnglishBegins);
  for (std::string_view rest = line; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (is_mark(character)) open += character == kEnglishBegins ? 1 : -1;
  }
  balanced += line;
  for (int i = 0; i < open; ++i) append_character(balanced, kEnglishEnds);
  line = balanced;
}

float advance(char32_t character, const TextStyle& style) {
  if (is_mark(character)) return 0;
  const Glyph* glyph = find_glyph(character);
  if (glyph == nullptr) glyph = find_glyph(U'?');  // What the shell draws in its place.
  return (style.bold ? glyph->bold : glyph->regular) * style.em() / 1000;
}

}  // namespace

bool has_glyph(char32_t character) {
  return is_mark(character) || find_glyph(character) != nullptr;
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
  kept += "…";
  int open = 0;
  balance(kept, open);
  return kept;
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
      lines.emplace_back(word);
    }
  }
  int open = 0;
  for (std::string& line : lines) {
    balance(line, open);
    line = shortened(line, style, width);
  }
  return lines;
}

}  // namespace halftwist
