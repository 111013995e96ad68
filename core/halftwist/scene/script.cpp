#include "halftwist/scene/script.h"

#include <algorithm>
#include <array>
#include <span>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist {
namespace {

struct Block {
  char32_t first;
  char32_t last;
};

/// What has no width of its own, and belongs to the character before.
constexpr auto kMarks = std::to_array<Block>({
    {0x0300, 0x036F},    // Accents
    {0x0591, 0x05C7},    // Hebrew points
    {0x064B, 0x065F},    // Arabic vowels
    {0x0E31, 0x0E31},    // Thai vowels and tones
    {0x0E34, 0x0E3A},    //
    {0x0E47, 0x0E4E},    //
    {0x200B, 0x200F},    // Joiners, and marks of direction
    {0x2069, 0x2069},    //
    {0x20D0, 0x20FF},    // Keycaps
    {0x3099, 0x309A},    // Voicing of kana
    {0xFE00, 0xFE0F},    // Variants
    {0x1F3FB, 0x1F3FF},  // Skin tones
    {0xE0020, 0xE01EF},  // Tags
});

/// Chinese and Japanese, where a line may end after almost any character.
constexpr auto kIdeographs = std::to_array<Block>(
    {{0x2E80, 0x9FFF}, {0xF900, 0xFAFF}, {0xFF00, 0xFF9F}, {0x20000, 0x3FFFF}});
constexpr auto kDictionaryScripts =
    std::to_array<Block>({{0x0E00, 0x0EFF}, {0x1000, 0x109F}, {0x1780, 0x17FF}});
constexpr auto kEmoji = std::to_array<Block>(
    {{0x231A, 0x23FF}, {0x25FB, 0x27BF}, {0x2B1B, 0x2B55}, {0xFE0F, 0xFE0F}, {0x1F000, 0x1FAFF}});
constexpr Block kIndic{0x0900, 0x0D7F};
constexpr Block kFlagLetters{0x1F1E6, 0x1F1FF};
constexpr Block kThaiVowelsBefore{0x0E40, 0x0E44};
constexpr Block kThaiVowelsAfter{0x0E30, 0x0E33};
constexpr char32_t kJoiner = 0x200D;

constexpr std::u16string_view kNeverFirst =
    u"、。，．：；！？）」』】〉》・ー々ゃゅょっャュョッ…,.:;!?)%”’";
constexpr std::u16string_view kNeverLast = u"（「『【〈《(“‘";

bool is_in(Block block, char32_t character) {
  return block.first <= character && character <= block.last;
}

bool is_in(std::span<const Block> blocks, char32_t character) {
  return character >= blocks.front().first &&
         std::ranges::any_of(blocks, [&](Block block) { return is_in(block, character); });
}

bool is_in(std::u16string_view signs, char32_t character) {
  return std::ranges::any_of(signs, [&](char32_t sign) { return sign == character; });
}

// The scripts of India have a block each, and all are laid out like Devanagari's.
bool is_indic_sign(char32_t character) {
  const char32_t place = character & 0x7F;
  return is_in(kIndic, character) && (place <= 0x03 || is_in({0x3A, 0x4F}, place));
}

bool is_virama(char32_t character) {
  return is_in(kIndic, character) && (character & 0x7F) == 0x4D;
}

bool are_one(char32_t before, char32_t after) {
  return is_in(kMarks, after) || is_indic_sign(after) || is_in(kThaiVowelsAfter, after) ||
         before == kEnglishBegins ||
         (after != U' ' &&
          (before == kJoiner || is_virama(before) || is_in(kThaiVowelsBefore, before)));
}

char32_t first_of(std::string_view words) {
  return take_character(words);
}

bool may_break_between(std::string_view cluster, char32_t after) {
  const char32_t before = first_of(cluster);
  if (before == U' ' || after == U' ' || cluster.ends_with("\u200B")) return true;
  return (is_in(kIdeographs, before) || is_in(kIdeographs, after)) && !is_in(kNeverLast, before) &&
         !is_in(kNeverFirst, after);
}

}  // namespace

float estimated_width(char32_t character) {
  if (is_in(kMarks, character) || is_virama(character)) return 0;
  if (may_be_emoji(character)) return 1.25F;
  if (is_indic_sign(character)) return 0.25F;
  if (character < 0x0590) return 0.65F;  // Latin, Greek and Cyrillic
  if (character < kIndic.first || needs_dictionary(character)) return 0.6F;
  return character < 0x1100 ? 0.7F : 1;
}

bool needs_dictionary(char32_t character) {
  return is_in(kDictionaryScripts, character);
}

bool may_be_emoji(char32_t character) {
  return is_in(kEmoji, character);
}

std::string_view take_cluster(std::string_view& rest) {
  const std::string_view all = rest;
  char32_t last = take_character(rest);
  if (is_in(kFlagLetters, last) && !rest.empty() && is_in(kFlagLetters, first_of(rest))) {
    take_character(rest);
  }
  while (last != U' ' && !rest.empty() && are_one(last, first_of(rest))) {
    last = take_character(rest);
  }
  return all.substr(0, all.size() - rest.size());
}

std::string_view take_word(std::string_view& rest) {
  const std::string_view all = rest;
  std::string_view cluster = take_cluster(rest);
  while (!rest.empty() && !may_break_between(cluster, first_of(rest))) cluster = take_cluster(rest);
  return all.substr(0, all.size() - rest.size());
}

}  // namespace halftwist
