#include "halftwist/figures/floor/room/net_seam.h"

#include "halftwist/base/text.h"
#include "halftwist/figures/common/seam.h"

namespace halftwist {

void draw_net_edges(Scene& scene, const Grid& grid, const Floor& box) {
  const Surface& surface = box.surface;
  const auto on_map = [&](Vector point) { return grid.rect({point.row, point.col}).at(0, 0); };
  for (const Edge hinge : surface.hinges()) {
    const auto [from, to] = surface.ends(hinge);
    scene.line(on_map(from), on_map(to), {Role::Muted, 1, 4});
  }
  char letter = 'a';
  for (const Seam& seam : surface.seams()) {
    for (const Edge edge : {seam.from, seam.to}) {
      const auto [from, to] = surface.ends(edge);
      scene.line(on_map(from), on_map(to), {Role::Seam, 2.5F});
      scene.label(mix(on_map(from), on_map(to), 0.5F) + 9 * direction(edge.side), text(letter),
                  kNoteText.in(Role::Seam).bolded().centred());
    }
    ++letter;
  }
  for (const Vector point : surface.cone_points()) draw_cone_point(scene, on_map(point));
}

}  // namespace halftwist
