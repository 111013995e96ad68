#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/blind/atlas.h"
#include "halftwist/floor/riddle.h"
#include "halftwist/scene/scene.h"

namespace halftwist::guess {

/// One answer that can be given, or a family of them.
struct Card {
  std::string_view id;
  Words label;
  Words clue;   ///< A few words on what the mat does there.
  Words truth;  ///< The sentence that says that it is the answer, and why.
  int family = 0;
};

/// What a round asks: its answers, its rooms, and how the one bears on the other. The game itself
/// knows no surface by name. A card goes by its place in `cards`.
struct Deck {
  Words question;
  std::span<const Card> cards;
  /// If there are too many cards to show at once, the reader first chooses one of these.
  std::span<const Card> families;
  /// The map shows the mirror lines, glide lines and centres that have been found.
  bool marked = false;

  /// The card that a reader's text names.
  Result<int> (*parse)(std::string_view typed);
  Floor (*deal)(std::uint64_t seed);
  int (*card_of)(const Floor& floor);
  /// Whether a floor of that kind could give those sensations, which have shown that group.
  Pausable<bool> (*fits)(int card, const std::vector<Sensation>& sensations,
                         const PlaneGroup& group);
  /// For a card that does not fit: the sentence that says what the reader felt against it.
  Words (*objection)(int card, const PlaneGroup& group);
  blind::Atlas::Home (*home_of)(const PlaneGroup& group);
  /// The pattern that the mat makes on a map, in a square.
  void (*draw_pattern)(Scene& scene, Rect area, int card);
  void (*draw_family)(Scene& scene, Rect area, int family) = nullptr;
};

/// The six surfaces of a glued rectangle.
extern const Deck kSurfaceDeck;
/// The 23 groups that a glued room can have.
extern const Deck kGroupDeck;

}  // namespace halftwist::guess
