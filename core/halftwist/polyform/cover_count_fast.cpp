#include "halftwist/polyform/cover_count.h"

namespace halftwist::polyform {

CoverCount::Level CoverCount::level_for(const Word* state) const {
  const std::vector<int>& options = options_[bits_.first_off(state)];
  return {options.data(), options.data() + options.size()};
}

inline bool CoverCount::choose_orbit(int option, const Word* before, Word* after) const {
  const int words = bits_.words();
  int image = option;
  do {
    const Word* needs = &needs_[static_cast<std::size_t>(image) * words];
    for (int i = 0; i < words; ++i) {
      if ((before[i] & needs[i]) != 0) return false;
    }
    bits_.choose(image, before, after);
    before = after;
    image = images_[image];
  } while (image != option);
  return true;
}

bool CoverCount::run(int& steps) {
  constexpr int kStepsToLookUp = 6;
  const int words = bits_.words();
  while (steps > 0) {
    Level& level = levels_[depth_];
    Word* state = &states_[static_cast<std::size_t>(depth_) * words];
    if (level.ways >= kMost) {
      levels_[0].ways = kMost;
      return true;
    }
    if (level.untried == level.end) {
      if (depth_ == 0) return true;
      ways_.remember(state, level.ways);
      levels_[--depth_].ways += level.ways;
      continue;
    }

    --steps;
    Word* next = state + words;
    if (!choose_orbit(*level.untried++, state, next)) continue;
    steps -= kStepsToLookUp;
    if (const auto known = bits_.solved(next) ? 1 : ways_.find(next)) {
      level.ways += *known;
    } else {
      levels_[++depth_] = level_for(next);
    }
  }
  return false;
}

}  // namespace halftwist::polyform
