#include "halftwist/figures/floor/room/ride.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/common/seam.h"

namespace halftwist {

Ride Ride::of(const Floor& floor, const RoomPicture& picture) {
  const RoomPicture::Robot robot = picture.robots.empty()
                                       ? RoomPicture::Robot{{floor.room.start, picture.dock}}
                                       : picture.robots.front();
  const Field field = robot.pose.field;
  return {field, point(field.col + 0.5, field.row + 0.5) + robot.share * direction(robot.side),
          robot.pose.frame.symmetry()};
}

Transform Ride::own() const {
  const SquareSymmetry back = turn.inverse();
  return {turned({1, 0}, back), turned({0, 1}, back), -1 * turned(at, back)};
}

Block Ride::around(Point reach) const {
  // One more, since it may be on its way to the next field.
  return Block{field, {1, 1}}.grown(static_cast<int>(std::ceil(reach.y)) + 1,
                                    static_cast<int>(std::ceil(reach.x)) + 1);
}

Transform transform_of(const Motion& motion) {
  const auto [turn, shift] = Copy{motion}.on_points();
  return {turned({1, 0}, turn), turned({0, 1}, turn), direction(shift)};
}

std::vector<Copy> copies_from_home(const Surface& surface, Block window) {
  std::vector<Copy> all = copies(surface, window);
  std::swap(all.front(), *std::ranges::find(all, true, &Copy::home));
  return all;
}

Floor cropped(const Floor& floor, const std::vector<Copy>& copies, Block window) {
  constexpr int kMostFieldsKeptWhole = 600;
  Floor part = floor;
  if (floor.size().area() <= kMostFieldsKeptWhole) return part;

  std::ranges::fill(part.room.tiles, Tile::Outside);
  for (const Copy& copy : copies) {
    const Motion back = copy.motion.inverse();
    const Field first = window.corner;
    const int bottom = std::min(copy.corner.row + copy.size.rows, first.row + window.size.rows);
    const int right = std::min(copy.corner.col + copy.size.cols, first.col + window.size.cols);
    for (int row = std::max(copy.corner.row, first.row); row < bottom; ++row) {
      for (int col = std::max(copy.corner.col, first.col); col < right; ++col) {
        const Vector on_map = back({row, col});
        const Field field{on_map.row, on_map.col};
        part.room.put(field, floor.room.at(field));
      }
    }
  }
  return part;
}

RoomPicture as_unrolled(RoomPicture picture) {
  picture.unrolled = true;
  return picture;
}

float ride_cell(Rect area) {
  constexpr float kFieldsAcross = 6;
  return std::floor(std::clamp(std::min(area.width, area.height) / kFieldsAcross, 30.0F, 96.0F));
}

Camera ride_camera(Rect area, float drop) {
  constexpr float kDistance = 4.4F;       // From the eye to the robot.
  constexpr float kRobotDown = 0.8F;      // Shares of the height: where the robot stands,
  constexpr float kHorizonDown = -0.04F;  // and where the floor would end.
  const float height = std::max(area.height, 1.0F);
  const float scale = std::max(std::min(0.31F * height, 0.34F * area.width), 1.0F);
  const float pitch = std::atan2((kRobotDown - kHorizonDown) * height, scale * kDistance);

  Camera camera;
  camera.axes = Axes{}.rotated({1, 0, 0}, drop * (kPi / 2 - pitch));
  camera.centre = area.at(0.5F, mix(0.5F, kRobotDown, drop));
  camera.scale = mix(ride_cell(area), scale, drop);
  camera.perspective = drop / kDistance;
  return camera;
}

void draw_borders(Scene& scene, const Grid& grid, const Gluing& gluing, float width, bool walls) {
  const Rect map = grid.bounds();
  for (const Side side : kSides) {
    const Point from = corner_before(map, side);
    const Point to = corner_before(map, turned(side, 1));
    const EdgeKind kind = gluing.kind(side);
    if (kind == EdgeKind::Wall) {
      if (walls) scene.line(from, to, {Role::Ink, 2 * width});
    } else if (kind == EdgeKind::Glued || !walls) {
      scene.line(from, to, {Role::Seam, width});
      if (kind == EdgeKind::Fold) scene.circle(mix(from, to, 0.5F), 1.3F * width, Role::Highlight);
    } else {
      draw_edge(scene, from, to, kind);
    }
  }
}

void number_lines(Scene& scene, const Grid& grid) {
  for (int col = 0; col < grid.size.cols; ++col) {
    draw_coordinate(scene, grid.rect({0, col}).at(0.5F, 0.22F), col);
  }
  for (int row = 0; row < grid.size.rows; ++row) {
    draw_coordinate(scene, grid.rect({row, 0}).at(0.22F, 0.5F), row);
  }
}

}  // namespace halftwist
