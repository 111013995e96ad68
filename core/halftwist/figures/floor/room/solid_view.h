#pragma once

#include <memory>

#include "halftwist/figures/floor/room/framing.h"
#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/player/figure.h"

namespace halftwist {

/// How a floor stands in space at one moment.
struct Stance {
  float roll = 1;
  float cut = 0;  ///< Unrolling a cut strip first mends it.
  Point orbit;    ///< The yaw and the pitch, in degrees from the usual view.
  /// How far the view has come from the map, not eased. It scales the roll and the orbit, and at 0
  /// the paper lies flat on `map`, seen from straight above, with nothing standing on it.
  float blend = 1;
  Rect map;
  bool arranging = false;  ///< A drag on the paper edits the room, and does not turn it.
};

/// A floor in space, which the reader can turn and paint.
class SolidView {
 public:
  /// The floor must outlive it, and have an embedding if it is ever drawn.
  explicit SolidView(const Floor& floor) : floor_(floor) {}

  /// Draws the picture, with the floor of `behind` on the back of the paper, ready for turning and
  /// editing. Drags and keys come to the action `orbit`.
  void draw(Scene& scene, const View& view, Rect area, const RoomPicture& picture,
            const RoomPicture& behind, const Stance& stance, int panel);

 private:
  void shape(float roll, float cut);

  const Floor& floor_;
  float roll_ = 0;
  float cut_ = 0;
  std::shared_ptr<const Mesh> mesh_;
  Framing framing_;
  Point usual_view_;
};

}  // namespace halftwist
