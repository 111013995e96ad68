#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/ring/move.h"

namespace halftwist::ring {

inline constexpr int kColours = 10;

/// A state of the games: a tree for each quadrant, kept in its notation. A tree is a colour digit,
/// or two trees in brackets. Halves of one colour are always merged, so rings that look the same
/// are equal. `parse_ring` makes one from text.
struct Ring {
  std::array<std::string, 4> quadrants{"0", "1", "2", "3"};

  friend bool operator==(const Ring&, const Ring&) = default;
};

/// The tree with these halves: "(01)" for 0 and 1, but "0" for 0 and 0.
std::string joined(std::string_view first, std::string_view second);

/// O(size of the ring) a move.
Ring after(Move move, const Ring& ring);
Ring after(const Word& word, Ring ring);

/// "(01)223".
std::string to_text(const Ring& ring);
int bracket_count(const Ring& ring);

/// An arc of one colour, whose length is 2^−depth of a lap. A whole quadrant has depth 2.
struct Leaf {
  int colour = 0;
  int depth = 0;
};

/// Anticlockwise from the east.
std::vector<Leaf> leaves(const Ring& ring);

/// The colours in use, in order: "013". Two rings are connected in Ringiana exactly when these
/// agree.
std::string colours(const Ring& ring);

/// The colours met on one lap, a digit a run, from the start that makes the text least: "0132".
/// Two rings are connected in Ringsanity exactly when these agree. O(size²).
std::string colour_cycle(const Ring& ring);

/// The invariant that keeps a puzzle from being solved, and its two values.
struct Obstacle {
  enum class Kind : std::uint8_t { Colours, ColourCycle, TooManyColours };
  Kind kind = Kind::Colours;
  std::string at_start;
  std::string at_target;  ///< Empty if there is no one target.
};

struct Puzzle {
  Game game = Game::Ringiana;
  Ring start;
  std::optional<Ring> target;  ///< Without one, any ring with one colour to a quadrant will do.

  bool is_solved_by(const Ring& ring) const;

  /// Nothing exactly when there is a solution. No search is needed.
  std::optional<Obstacle> obstacle() const;

  /// Every solved ring that the invariants allow: at most 36.
  std::vector<Ring> goals() const;
};

}  // namespace halftwist::ring
