#pragma once

#include <optional>
#include <vector>

#include "halftwist/words/symmetry.h"
#include "halftwist/words/tour.h"

// A Gray code lists each class of words once, and changes one letter from each to the next.
namespace halftwist::words {

/// The stops are the classes. Two are linked when a word of one is a letter from a word of the
/// other.
Course gray_course(const Classes& classes, TourShape shape);

/// Goes on from the words in `code` to give a word for each stop, each one letter from the last.
/// A ring may come home to another word of its first class, as the robot comes home mirrored.
std::vector<Word> spell_code(const Classes& classes, const Route& route,
                             std::vector<Word> code = {});

/// The classes by the parity of their 1s.
struct Balance {
  int even = 0;
  int odd = 0;

  /// Each step changes the parity, so a ring needs as many of each, and a line at most one more.
  bool allows(TourShape shape) const;
};

/// Nothing if a class mixes the two parities, as inverting a word of odd length does.
std::optional<Balance> balance(const Classes& classes);

/// The classes with a single neighbour. A line may have two, and a ring of three or more has none.
std::vector<int> dead_ends(const Course& course);

}  // namespace halftwist::words
