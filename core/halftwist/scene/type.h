#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/scene/colour.h"

// Text, and how wide it is, so that figures can lay out words. The core knows the widths of the
// bundled typeface, Inter. For any other, see typeface.h.
namespace halftwist {

/// Pixels to the em. There are only a few, so that figures look alike.
enum class TextSize : std::uint8_t { Tiny = 10, Small = 12, Body = 14, Large = 18 };
inline constexpr std::array kTextSizes{TextSize::Tiny, TextSize::Small, TextSize::Body,
                                       TextSize::Large};

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
  Paint paint = Role::Ink;
  TextSize size = TextSize::Body;
  Align align = Align::Left;
  bool bold = false;

  constexpr float em() const { return static_cast<float>(size); }
  constexpr float line_height() const { return 1.35F * em(); }
  /// From the middle of a capital letter down to the baseline.
  constexpr float drop_to_baseline() const { return 0.364F * em(); }

  constexpr TextStyle in(Paint other) const { return {other, size, align, bold}; }
  constexpr TextStyle sized(TextSize other) const { return {paint, other, align, bold}; }
  constexpr TextStyle aligned(Align other) const { return {paint, size, other, bold}; }
  constexpr TextStyle centred() const { return aligned(Align::Centre); }
  constexpr TextStyle bolded() const { return {paint, size, align, true}; }

  friend constexpr bool operator==(const TextStyle&, const TextStyle&) = default;
};

inline constexpr TextStyle kHeadingText{.bold = true};
inline constexpr TextStyle kBodyText{};
inline constexpr TextStyle kNoteText{Role::Muted, TextSize::Small};

/// Whether the bundled typeface has the character. scripts/subset-font.mjs lists those it keeps.
bool has_glyph(char32_t character);

/// The width of one line, in pixels, as it will be drawn.
float text_width(std::string_view line, const TextStyle& style);

/// The line, cut short with an ellipsis if it is wider than `width`.
std::string shortened(std::string_view line, const TextStyle& style, float width);

/// The words in lines no wider than `width`. A word that is wider than that is cut short.
std::vector<std::string> wrapped(std::string_view words, const TextStyle& style, float width);

}  // namespace halftwist
