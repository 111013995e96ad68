#include "halftwist/scene/shapes.h"

#include <algorithm>

#include "halftwist/scene/scene.h"

namespace halftwist {

bool operator==(const Raster& a, const Raster& b) {
  return a.rect == b.rect && a.cols == b.cols && a.paints == b.paints && *a.cells == *b.cells;
}

bool operator==(const Group& a, const Group& b) {
  return a.placements == b.placements && a.opacity == b.opacity &&
         (a.model == b.model || a.model->items() == b.model->items());
}

bool Group::shows(Rect part, Rect clip) const {
  return std::any_of(placements.begin(), placements.end(),
                     [&](const Transform& placement) { return placement(part).overlaps(clip); });
}

bool Group::shows(const Box& box, Rect clip) const {
  return shows(box.rect.inset(-box.stroke.width), clip);
}

Token Token::copied(const Transform& motion) const {
  const Transform turn{motion.right, motion.down};
  Token copy = *this;
  copy.origin = moved(motion, origin);
  copy.axes = {moved(turn, axes.x), moved(turn, axes.y), moved(turn, axes.z)};
  copy.mirrored = mirrored != motion.mirrors();
  return copy;
}

Token Solid::in_copy(const Token& token, int copy) const {
  if (copies.empty()) return token;
  Token placed = token.copied(copies[copy]);
  // A thing that drives through its own image would fight it for every pixel of its top.
  if (copy == 0) placed.origin.z += 3 * Model::kMarkLift;
  return placed;
}

}  // namespace halftwist
