#include "halftwist/figures/play/guess/hand.h"

#include "halftwist/base/text.h"
#include "halftwist/player/schema.h"

namespace halftwist::guess {

Hand::Hand(const Deck& whole, int family)
    : deck(whole), of_families(!whole.families.empty() && family == kNoFamily) {
  if (of_families) {
    for (int index = 0; index < deck.families.size(); ++index) {
      const Card& card = deck.families[index];
      offers.push_back({&card, index, set_action(kFamily, card.id)});
    }
    return;
  }
  if (!deck.families.empty()) open_family = &deck.families[family];
  for (int index = 0; index < deck.cards.size(); ++index) {
    const Card& card = deck.cards[index];
    if (open_family == nullptr || card.family == family)
      offers.push_back({&card, index, text("answer ", card.id)});
  }
}

std::string close_family_action() {
  return set_action(kFamily, "none");
}

}  // namespace halftwist::guess
