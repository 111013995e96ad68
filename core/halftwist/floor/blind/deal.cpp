#include "halftwist/floor/blind/deal.h"

namespace halftwist {

Deal deal(const Gluing& gluing, std::uint64_t seed, int index, Size smallest, Size largest) {
  Random random(seed, index);
  const Room room = random_room(random, smallest, largest);
  const Side up = kSides[random.below(4)];
  const bool mirrored = random.below(2) == 1;
  return {Floor::glue(room, gluing), {up, mirrored}};
}

}  // namespace halftwist
