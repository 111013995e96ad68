#pragma once

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/room_handles.h"
#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/scene/scene.h"

namespace halftwist {

/// The orientation double cover, laid flat: the room as it was, beside the room mirrored. Those of
/// a one-sided surface are one floor with no twist, and those of any other never meet.
class DoubleMap {
 public:
  static constexpr float kLabelHeight = 18;  ///< Kept for words at the foot of the area.

  /// `spare` is more room to leave round it.
  DoubleMap(const Floor& floor, Rect area, float spare = 0);

  /// The left copy has the floor of `picture`, and the right copy that of `mirrored`. The trail and
  /// the robots of `picture` are on the copy that suits their handedness.
  void draw(Scene& scene, const RoomPicture& picture, const RoomPicture& mirrored) const;

  /// Where a pair (field, mirrored) lies.
  Rect rect(Field field, bool mirrored) const;
  /// Its two copies of the room, for painting on.
  std::vector<Canvas> canvases() const { return {{copies_[0]}, {copies_[1], flipped()}}; }

 private:
  /// Whether the right copy is drawn upside down, so that the double has no twist,
  bool flipped() const { return floor_.surface.gluing().one_sided(); }
  /// and whether it then lies against the left one. If not, letters say which edges meet.
  bool joined() const;
  float margin() const {
    return floor_.surface.net() != nullptr || (flipped() && !joined()) ? 16 : 7;
  }
  SquareSymmetry turn(bool mirrored) const { return mirrored && flipped() ? kFlipRows : kIdentity; }
  Point place(Field field, bool mirrored, Side side, float fields) const;

  void draw_glue(Scene& scene) const;
  void draw_lettered_glue(Scene& scene) const;
  void draw_journey(Scene& scene, const RoomPicture& picture) const;

  const Floor& floor_;
  std::array<Grid, 2> copies_;
};

/// One picture on the double, ready for painting. It takes the panels `panel` and `panel` + 1.
void draw_double(Scene& scene, const View& view, Rect area, const Floor& floor,
                 const RoomPicture& picture, int panel);

}  // namespace halftwist
