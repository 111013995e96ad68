#pragma once

#include <memory>

#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/player/figure.h"

namespace halftwist {

/// A floor in space, which the reader can turn and paint.
class SolidView {
 public:
  /// The floor must outlive it, and have an embedding if it is ever drawn.
  explicit SolidView(const Floor& floor) : floor_(floor) {}

  /// Takes up the mesh, unless it is the one in hand. Unrolling a cut strip first mends it.
  void shape(float roll, float cut);

  /// Draws the picture, with the floor of `behind` on the back of the paper. `orbit` is the yaw and
  /// the pitch in degrees from the usual view. Drags and keys come to the action `orbit`.
  void draw(Scene& scene, const View& view, Rect area, const RoomPicture& picture,
            const RoomPicture& behind, Point orbit, int panel) const;

 private:
  Camera camera(Rect area, Point orbit) const;
  Rect outline(const Camera& camera) const;
  void add_handles(Scene& scene, const Solid& solid, Point orbit, int panel) const;

  const Floor& floor_;
  float roll_ = 0;
  float cut_ = 0;
  std::shared_ptr<const Mesh> mesh_;
  std::vector<Point3> landmarks_;  ///< Enough of the mesh's vertices to frame it by.
};

}  // namespace halftwist
