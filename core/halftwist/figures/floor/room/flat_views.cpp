#include "halftwist/figures/floor/room/flat_views.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/common/seam.h"
#include "halftwist/figures/floor/room/paper.h"

namespace halftwist {
namespace {

/// For the arrows on the seams, or the letters round a net.
float edge_room(const Floor& floor) {
  return floor.surface.gluing().folds_net ? 16 : 7;
}

/// 1 for each direction in which the room repeats.
Point repeats(const Gluing& gluing) {
  return point(gluing.glues(Side::Left), gluing.glues(Side::Top));
}

/// A small room is not blown up to fill an article's figure, but it grows with a whole window.
float largest_cell(Rect area) {
  return std::max(56.0F, std::min(area.width, area.height) / 6);
}

/// Every copy that shows in the window, under a veil, and then the room itself.
void draw_copies(Scene& scene, Rect window, const Grid& grid, const Floor& floor,
                 const RoomPicture& picture, float veil) {
  const Rect map = grid.bounds();
  const Paper paper(floor, picture, grid);
  const std::shared_ptr<Scene> ground = scene.blank();
  paper.draw_ground(*ground);

  const std::vector<Transform> copies = copies_in(window, map, floor.surface);
  if (!copies.empty()) {
    const std::shared_ptr<Scene> robots = scene.blank();
    robots->box(map, 0, {}, {{Role::Seam, 0.5F}});
    const auto own = robots->clipped(map);
    paper.draw_robots(*robots);

    const auto clip = scene.clipped(window);
    scene.place(ground, copies);
    scene.place(robots, copies);
    scene.box(window, 0, {Role::Paper, veil});
    scene.box(map, 0, Role::Paper);
  }
  scene.append(*ground);
  paper.draw_edges(scene);
  picture.annotations.draw_coordinates(scene, grid, edge_room(floor));
  paper.draw_robots(scene);
}

}  // namespace

Grid draw_map(Scene& scene, Rect area, const Floor& floor, const RoomPicture& picture) {
  const Gluing& gluing = floor.surface.gluing();
  const Size size = floor.size();
  const float strip = std::ceil(std::max(size.rows, size.cols) / 16.0F);
  const Point margin = strip * repeats(gluing);
  const Grid grid = Grid::fitted(area.inset(edge_room(floor) + picture.annotations.margin()), size,
                                 margin, largest_cell(area));
  const Rect window = grid.bounds().inset(-margin.x * grid.cell, -margin.y * grid.cell);
  draw_copies(scene, window, grid, floor, picture, 0.62F);
  return grid;
}

Grid draw_tiled_plane(Scene& scene, Rect area, const Floor& floor, const RoomPicture& picture) {
  const Size size = floor.size();
  const Point repeat = repeats(floor.surface.gluing());
  const Point margin{0.8F * size.cols * repeat.x, 0.55F * size.rows * repeat.y};
  const Grid grid = Grid::fitted(area.inset(edge_room(floor) + picture.annotations.margin()), size,
                                 margin, 0.8F * largest_cell(area));

  // A few laps say it all, and a thin room would otherwise repeat hundreds of times.
  constexpr float kMostLaps = 3;
  const Rect map = grid.bounds();
  const Rect laps =
      map.inset(-kMostLaps * map.width * repeat.x, -kMostLaps * map.height * repeat.y);
  draw_copies(scene, laps.intersection(area), grid, floor, picture, 0.3F);
  return grid;
}

}  // namespace halftwist
