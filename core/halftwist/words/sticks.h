#pragma once

#include <array>
#include <vector>

#include "halftwist/words/symmetry.h"

// Six slotted sticks that cross to make a star of David. A stick is a word of four slots, each cut
// from above or below. Turning it end for end reverses the word, and rolling it over inverts it.
namespace halftwist::words {

inline constexpr int kSticks = 6;  ///< In a star, and also the number of kinds of stick.
inline constexpr int kSlots = 4;

/// The kinds of stick: 0000, 0001, 0010, 0011, 0101 and 0110.
Classes stick_kinds();

struct Slot {
  int stick = 0;
  int place = 0;

  friend constexpr bool operator==(Slot, Slot) = default;
};

/// Stick i crosses sticks i − 2, i − 1, i + 1 and i + 2, in that order.
constexpr Slot slot_across(Slot slot) {
  constexpr std::array kOffsets{kSticks - 2, kSticks - 1, 1, 2};
  return {(slot.stick + kOffsets[slot.place]) % kSticks, kSlots - 1 - slot.place};
}

using Star = std::array<Word, kSticks>;

/// Two slots that cross must differ.
constexpr bool clashes(const Star& star, Slot slot) {
  const Slot other = slot_across(slot);
  return star[slot.stick][slot.place] == star[other.stick][other.place];
}

/// The 1s in a stick's two outer slots. No turn or roll changes its parity. Each of a star's six
/// points needs exactly one, but one stick of each kind has an odd total: so they make no star.
constexpr int ones_at_tips(Word stick) {
  return stick[0] + stick[kSlots - 1];
}

/// A star without a clash is a free choice at each of twelve crossings.
inline constexpr int kSoundStars = 1 << 12;
Star sound_star(int number);

/// How many sticks there are of each kind.
using Bundle = std::array<int, kSticks>;
Bundle bundle_of(const Star& star, const Classes& kinds);

/// For each way to divide two sticks of every kind between two stars, one such pair of stars.
/// It looks at every sound star once.
std::vector<std::array<Star, 2>> star_pairs();

}  // namespace halftwist::words
