#pragma once

#include <string>
#include <vector>

#include "halftwist/figures/play/guess/deck.h"
#include "halftwist/player/params.h"

namespace halftwist::guess {

/// The family whose cards are showing, by its place in the deck.
inline constexpr Key<int> kFamily{"family"};
inline constexpr int kNoFamily = -1;

/// The cards on show. The reader chooses which, so they say nothing about the room.
struct Hand {
  struct Offer {
    const Card* card;
    int index;  ///< Among the deck's families if those are showing, and otherwise among its cards.
    std::string action;
  };

  Hand(const Deck& whole, int family);

  const Deck& deck;
  bool of_families = false;
  const Card* open_family = nullptr;
  std::vector<Offer> offers;
};

/// The action that goes back from one family's cards to all the families.
std::string close_family_action();

}  // namespace halftwist::guess
