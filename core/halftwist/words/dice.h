#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "halftwist/math/random.h"
#include "halftwist/words/word.h"

// Overlay dice: lay one face on the other and count the pips that show. A face is a word of 15
// letters, in five rows of three. A half turn reverses that word, and must leave the face as it is.
namespace halftwist::words {

inline constexpr int kFaces = 6;
inline constexpr int kPipRows = 5;
inline constexpr int kPipColumns = 3;
inline constexpr int kPipPlaces = kPipRows * kPipColumns;

using Die = std::array<Word, kFaces>;
using DicePair = std::array<Die, 2>;

DicePair blank_dice();

/// Adds or removes a pip, and with it the one opposite.
constexpr Word with_pip_toggled(Word face, int place) {
  const Word pip = Word{0, kPipPlaces}.flipped(place);
  return {face.bits ^ (pip.bits | pip.reversed().bits), kPipPlaces};
}

constexpr Word overlay(Word a, Word b) {
  return {a.bits | b.bits, kPipPlaces};
}

/// For each total, how many of the 36 throws show it.
using Totals = std::array<int, kPipPlaces + 1>;
Totals tally(const DicePair& dice);

/// How many throws of two ordinary dice add up to the total.
constexpr int ordinary_ways(int total) {
  return std::max(0, 6 - std::max(total - 7, 7 - total));
}

/// The fewest throws that would have to show another total for the tally to be that of 2d6.
int misplaced_throws(const Totals& tally);

/// Six faces between spaces, each five rows of `.` and `o` between slashes.
std::string pips_of(const Die& die);
Result<Die> parse_die(std::string_view typed);

/// Looks for a pair that throws like 2d6, near a given pair. It toggles a random pip, and keeps the
/// change if the tally is no worse, or now and then even so (Metropolis's rule).
class DiceSearch {
 public:
  static constexpr int kMostTries = 2'000'000;

  DiceSearch(const DicePair& start, std::uint64_t seed, int most_tries = kMostTries);

  /// Makes up to that many more tries. The outcome does not depend on how they are sliced.
  void advance(int tries);

  bool found() const { return misplaced_ == 0; }
  bool gave_up() const { return !found() && tries_ == most_tries_; }
  int tries() const { return tries_; }
  const DicePair& dice() const { return dice_; }

 private:
  DicePair dice_;
  Random random_;
  int misplaced_;
  int most_tries_;
  int tries_ = 0;
};

}  // namespace halftwist::words
