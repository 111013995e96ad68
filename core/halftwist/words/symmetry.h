#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/math/group_action.h"
#include "halftwist/words/word.h"

namespace halftwist::words {

/// Which changes leave a word the same.
struct Sameness {
  bool invert = false;   ///< Swapping 0 with 1.
  bool reverse = false;  ///< Reading backwards.
  bool rotate = false;   ///< Moving letters from the front to the back.

  /// The eight mixes, numbered from 0 with `invert` as the lowest bit.
  static constexpr Sameness numbered(int mix) {
    return {(mix & 1) != 0, (mix & 2) != 0, (mix & 4) != 0};
  }
  friend constexpr bool operator==(Sameness, Sameness) = default;
};
inline constexpr int kMixes = 8;

/// "invert reverse", or nothing.
std::string to_text(Sameness same);
/// Any of "invert", "reverse" and "rotate", in any order and case, or "none".
Result<Sameness> parse_sameness(std::string_view typed);

/// One symmetry of words: reverse or not, then rotate, then invert or not.
struct WordSymmetry {
  bool inverts = false;
  bool reverses = false;
  int rotation = 0;

  constexpr Word operator()(Word word) const {
    const Word moved = (reverses ? word.reversed() : word).rotated(rotation);
    return inverts ? moved.inverted() : moved;
  }
};

using WordGroup = GroupAction<WordSymmetry>;

/// The identity first. It has 1, 2 or 4 elements, times `length` if words rotate.
WordGroup symmetries(int length, Sameness same);

/// How many words the symmetry leaves as they are, from its cycles of places. Time O(length²).
int count_fixed(WordSymmetry symmetry, int length);

/// Counts the classes without listing a word.
BurnsideSum burnside_sum(int length, Sameness same);

/// All words of a length, sorted into classes that are numbered in the order of their least words.
class Classes {
 public:
  /// Time about O(2^length).
  Classes(int length, Sameness same);

  int count() const { return static_cast<int>(least_.size()); }
  int length() const { return least_.front().length; }
  int number_of(Word word) const { return numbers_[word.bits]; }
  Word least(int number) const { return least_[number]; }
  std::vector<Word> members(int number) const { return group_.orbit(least(number)); }
  const WordGroup& group() const { return group_; }

 private:
  WordGroup group_;
  std::vector<int> numbers_;
  std::vector<Word> least_;
};

}  // namespace halftwist::words
