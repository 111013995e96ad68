#pragma once

#include <string>
#include <string_view>

#include "halftwist/scene/type.h"

namespace halftwist {

/// What a browser knows of text, and the core does not.
struct Typeface {
  /// Text looks the same for as long as this stays the same.
  int id = 0;
  /// Inter comes first, so the core knows the width of whatever it has the glyphs for.
  bool bundled = true;
  /// The width of a line as it is drawn. Without this, widths are estimated.
  float (*measure)(std::string_view line, const TextStyle& style) = nullptr;
  /// The text with U+200B between its words, for scripts that need a dictionary to tell them.
  std::string (*part_words)(std::string_view words) = nullptr;
};

/// The typeface of all that is laid out on this thread.
Typeface& typeface();

/// Whether the line is simply the bundled glyphs, one after another. A browser shapes any other.
bool is_plain(std::string_view line);

/// The width of a character in the bundled typeface, or else an estimate of it.
float advance(char32_t character, const TextStyle& style);

}  // namespace halftwist
