#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "halftwist/floor/riddle.h"
#include "halftwist/scene/scene.h"

namespace halftwist::guess {

/// One answer that can be given.
struct Card {
  std::string_view id;
  std::string_view label;
  std::string_view clue;   ///< A few words on what the mat does there.
  std::string_view truth;  ///< The sentence that says that it is the answer, and why.
};

/// What a round asks: its answers, its rooms, and how the one bears on the other. The game itself
/// knows no surface by name. A card goes by its place in `cards`.
struct Deck {
  std::string_view question;
  std::span<const Card> cards;

  /// The card that a reader's text names.
  Result<int> (*parse)(std::string_view typed);
  Floor (*deal)(std::uint64_t seed);
  int (*card_of)(const Floor& floor);
  /// Whether a floor of that kind could give those sensations, which have shown that group.
  Pausable<bool> (*fits)(int card, const std::vector<Sensation>& sensations,
                         const PlaneGroup& group);
  /// For a card that does not fit: the sentence that says what the reader felt against it.
  std::string_view (*objection)(int card, const PlaneGroup& group);
  /// The pattern that the mat makes on a map, in a square.
  void (*draw_pattern)(Scene& scene, Rect area, int card);
};

/// The six surfaces of a glued rectangle.
extern const Deck kSurfaceDeck;

}  // namespace halftwist::guess
