#include "halftwist/figures/floor/cover/spread.h"

#include <algorithm>

#include "halftwist/figures/common/robot.h"

namespace halftwist {

Spread::Spread(const DoubleCover& cover, int step, float progress)
    : cover_(cover), step_(step), moved_(ease(progress)) {
  constexpr float kFront = 0.3F;
  for (const int side : {0, 1}) {
    const Role wash = handedness_wash(side == 1);
    const Role strong = handedness(side == 1);
    const Paint newest = moved_ < 0.5F ? blend(Role::Surface, wash, 2 * moved_)
                                       : blend(wash, strong, kFront * (2 * moved_ - 1));
    washes_[side] = {Paint{}, newest, blend(wash, strong, kFront * (1 - moved_)), wash};
  }
}

int Spread::age(Field field, bool mirrored) const {
  return std::clamp(step_ + 1 - cover_.distance(field, mirrored).value_or(step_ + 1), 0, 3);
}

float Spread::shown(Field field, bool mirrored) const {
  return std::array{0.0F, moved_, 1.0F, 1.0F}[age(field, mirrored)];
}

RoomPicture::Ground Spread::ground(bool mirrored) const {
  return [this, mirrored](Field field) { return washes_[mirrored ? 1 : 0][age(field, mirrored)]; };
}

RoomPicture::Ground Spread::shared_ground() const {
  return [this](Field field) {
    const int upright = age(field, false);
    const int mirrored = age(field, true);
    if (std::min(upright, mirrored) > (moved_ < 0.5F ? 1 : 0))
      return blend(Role::Surface, Role::Seam, 0.2F).in_mono(Hatch::Diamonds);
    return mirrored > upright ? washes_[1][mirrored] : washes_[0][upright];
  };
}

}  // namespace halftwist
