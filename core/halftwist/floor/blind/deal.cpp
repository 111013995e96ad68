#include "halftwist/floor/blind/deal.h"

#include <algorithm>

namespace halftwist {

Deal deal(const Gluing& gluing, std::uint64_t seed, int index, Size smallest, Size largest) {
  Random random(seed, index);
  if (gluing.needs_square()) {
    const int least = std::max(smallest.rows, smallest.cols);
    const int side = random.between(least, std::max(least, std::min(largest.rows, largest.cols)));
    smallest = largest = {side, side};
  }
  const Room room = random_room(random, smallest, largest);
  const Side up = kSides[random.below(4)];
  const bool mirrored = random.below(2) == 1;
  return {Floor::glue(room, gluing), {up, mirrored}};
}

}  // namespace halftwist
