#include "halftwist/ring/growth.h"

namespace halftwist::ring {

Growth::Growth(Game game, int radius) : game_(game), counts_(radius + 1) {
  seen_.find_or_add(forest_.plant_blank());
  counts_[0] = 1;
}

bool Growth::advance(int positions) {
  for (; positions > 0 && !is_complete(); --positions) {
    const Position position = seen_[next_++].key;
    for (int n = 0; n < move_count(game_); ++n) {
      seen_.find_or_add(forest_.after(nth_move(n), position));
    }
    counts_[complete_] = static_cast<int>(seen_.size() - sphere_end_);
    if (next_ == sphere_end_) {
      sphere_end_ = seen_.size();
      ++complete_;
    }
  }
  return is_complete();
}

}  // namespace halftwist::ring
