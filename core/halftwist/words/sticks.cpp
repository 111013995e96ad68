#include "halftwist/words/sticks.h"

#include <algorithm>

namespace halftwist::words {

Classes stick_kinds() {
  return {kSlots, {.invert = true, .reverse = true}};
}

Star sound_star(int number) {
  Star star;
  star.fill({0, kSlots});
  for (int crossing = 0; crossing < 2 * kSticks; ++crossing) {
    const Slot first{crossing / 2, crossing % 2};
    const Slot one = (number >> crossing & 1) == 1 ? first : slot_across(first);
    star[one.stick] = star[one.stick].flipped(one.place);
  }
  return star;
}

Bundle bundle_of(const Star& star, const Classes& kinds) {
  Bundle bundle{};
  for (const Word stick : star) ++bundle[kinds.number_of(stick)];
  return bundle;
}

// A bundle with at most two of a kind is a number in base 3, and what it leaves over is the
// same number counted from the other end.
std::vector<std::array<Star, 2>> star_pairs() {
  constexpr int kBundles = 3 * 3 * 3 * 3 * 3 * 3;
  const Classes kinds = stick_kinds();
  std::vector<int> star_from(kBundles, -1);
  for (int number = 0; number < kSoundStars; ++number) {
    const Bundle bundle = bundle_of(sound_star(number), kinds);
    if (std::ranges::max(bundle) > 2) continue;
    int code = 0;
    for (const int count : bundle) code = 3 * code + count;
    star_from[code] = number;
  }

  std::vector<std::array<Star, 2>> pairs;
  for (int code = kBundles / 2; code >= 0; --code) {
    const int first = star_from[code];
    const int second = star_from[kBundles - 1 - code];
    if (first >= 0 && second >= 0) pairs.push_back({sound_star(first), sound_star(second)});
  }
  return pairs;
}

}  // namespace halftwist::words
