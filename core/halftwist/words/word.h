#pragma once

#include <bit>
#include <compare>
#include <span>
#include <string>
#include <string_view>

#include "halftwist/math/result.h"

namespace halftwist::words {

inline constexpr int kLongestWord = 16;

/// A string of 0s and 1s. The first letter is the highest bit, so words sort as their spellings do.
struct Word {
  int bits = 0;
  int length = 0;  ///< At most kLongestWord.

  /// The letter at a place counted from 0 on the left.
  constexpr int operator[](int place) const { return bits >> (length - 1 - place) & 1; }
  constexpr int ones() const { return std::popcount(static_cast<unsigned>(bits)); }

  constexpr Word inverted() const { return {bits ^ mask(), length}; }
  constexpr Word flipped(int place) const { return {bits ^ 1 << (length - 1 - place), length}; }
  constexpr Word reversed() const {
    Word backwards{0, length};
    for (int place = 0; place < length; ++place) backwards.bits |= (*this)[place] << place;
    return backwards;
  }
  /// The first `places` letters moved to the end, for 0 ≤ places ≤ length.
  constexpr Word rotated(int places) const {
    const int moved = bits >> (length - places);
    return {(bits & mask() >> places) << places | moved, length};
  }

  /// What a window shows when it slides one place on: the first letter goes, and `letter` comes.
  constexpr Word followed_by(int letter) const { return {(bits << 1 | letter) & mask(), length}; }
  constexpr Word without_first() const { return {bits & mask() >> 1, length - 1}; }
  constexpr Word without_last() const { return {bits >> 1, length - 1}; }

  friend constexpr auto operator<=>(Word, Word) = default;

 private:
  constexpr int mask() const { return (1 << length) - 1; }
};

std::string to_text(Word word);
/// With spaces between.
std::string to_text(std::span<const Word> words);

/// Any number of 0s and 1s, without the white space and commas that were typed between them.
Result<std::string> parse_letters(std::string_view typed);
/// Exactly `length` letters.
Result<Word> parse_word(std::string_view typed, int length);

}  // namespace halftwist::words
