#include "halftwist/base/text.h"
#include "halftwist/floor/edge_word.h"

namespace halftwist {

std::string why_not_unrolled(const Gluing& gluing) {
  if (gluing.folds_net)
    return "Three faces meet at each corner of a box, and that is 270°, not a full turn.";
  for (const Side side : kSides) {
    const Gluing::Corner corner = gluing.corner_after(side);
    if (corner.unrolls()) continue;
    const int degrees = 90 * corner.angle();
    if (corner.walled && corner.mirror) {
      return text("A wall meets a mirror at ", degrees,
                  "°, and copies of the room fit there only at 90°.");
    }
    if (corner.walled || corner.mirror) {
      return text(
          "Corners meet at the border with ", degrees,
          "° of floor between them, and copies of the room fit there only with 90° or 180°.");
    }
    return text("Corners meet in a point with ", degrees,
                "° round it, and copies of the room fit there only with 90°, 180° or 360°.");
  }
  return {};
}

std::string in_words(const Gluing& gluing) {
  return text("This is a ", gluing.title, '.');
}

}  // namespace halftwist
