#pragma once

#include <array>

#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/floor/double_cover.h"

namespace halftwist {

/// The search of a double cover at one moment, in colours. The pairs found last are stronger, so
/// that it has a front. It must outlive the grounds that it gives.
class Spread {
 public:
  Spread(const DoubleCover& cover, int step, float progress);

  /// How far a pair has faded in, from 0 before it is found to 1.
  float shown(Field field, bool mirrored) const;

  /// For one copy of the room in its double.
  RoomPicture::Ground ground(bool mirrored) const;
  /// For the room itself, where both pairs lie on one field.
  RoomPicture::Ground shared_ground() const;

 private:
  /// 0 for a pair that is not found yet, 1 for this step, 2 for the step before, and 3 for earlier.
  int age(Field field, bool mirrored) const;

  const DoubleCover& cover_;
  int step_;
  float moved_;
  std::array<std::array<Paint, 4>, 2> washes_;  ///< As it was and mirrored, by age.
};

}  // namespace halftwist
