#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the readers of drawings share.
namespace halftwist::reading {

using Characters = std::vector<char32_t>;

inline constexpr std::u32string_view kQuotes = U"\"'`‘’“”„";
inline constexpr std::u32string_view kOpeners = U"[({";
inline constexpr std::u32string_view kClosers = U"])}";
inline constexpr std::u32string_view kLineEnds = U"\n\r\u2028\u2029";

constexpr bool is_one_of(char32_t character, std::u32string_view characters) {
  // Not find(), whose call would cost more than all the rest for each field of a large room.
  for (const char32_t other : characters) {
    if (other == character) return true;
  }
  return false;
}

constexpr bool is_digit(char32_t character) {
  return character >= U'0' && character <= U'9';
}

/// Of any script. The blocks of arrows, boxes and pictures, which people draw with, are left out.
constexpr bool is_letter(char32_t character) {
  const char32_t small = character | 0x20;
  return (small >= U'a' && small <= U'z') || (character >= 0xC0 && character < 0x2000) ||
         (character >= 0x3040 && character < 0xD800);
}

/// The text as it looks: without marks that take no room, and with the three full stops that a word
/// processor made into one.
Characters characters_of(std::string_view typed);

/// Removes the first line and its end from `rest`, and returns the line.
std::string_view take_line(std::string_view& rest);

/// "a tab", "a space", or the character in quotation marks.
std::string name_of(char32_t character);

}  // namespace halftwist::reading
