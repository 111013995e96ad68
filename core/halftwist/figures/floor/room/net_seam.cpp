#include "halftwist/figures/floor/room/net_seam.h"

#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/common/seam.h"
#include "halftwist/floor/cube_net.h"

namespace halftwist {

void draw_net_edges(Scene& scene, const Grid& grid, const Floor& box) {
  const CubeNet net = *fold_net(box.room);
  const float half = grid.cell * net.edge / 2;
  std::vector<Vector3> lettered;  // The middles of the cube's edges, in order of appearance.
  std::vector<Point> corners;

  for (const CubeNet::Face& face : net.faces) {
    const Point centre = grid.rect(face.corner).at(0, 0) + Point{half, half};
    for (const Side side : kSides) {
      const Point middle = centre + half * direction(side);
      const Point along = half * direction(turned(side, 1));
      corners.push_back(middle + along);
      if (net.face_at(grid.field_at(centre + 2 * half * direction(side)))) {
        if (side == Side::Top || side == Side::Left) {
          scene.line(middle - along, middle + along, {Role::Muted, 1, 4});
        }
        continue;
      }

      const Vector3 out = face.towards(side);
      const Vector3 edge{face.outward.x + out.x, face.outward.y + out.y, face.outward.z + out.z};
      const auto letter = std::find(lettered.begin(), lettered.end(), edge) - lettered.begin();
      if (letter == lettered.size()) lettered.push_back(edge);
      scene.line(middle - along, middle + along, {Role::Seam, 2.5F});
      scene.label(middle + 9 * direction(side), text(static_cast<char>('a' + letter)),
                  kNoteText.in(Role::Seam).bolded().centred());
    }
  }
  for (const Point corner : corners) draw_cone_point(scene, corner);
}

}  // namespace halftwist
