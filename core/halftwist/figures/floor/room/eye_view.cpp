#include "halftwist/figures/floor/room/eye_view.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/floor/room/mirrors.h"
#include "halftwist/figures/floor/room/paper.h"
#include "halftwist/figures/floor/room/ride.h"
#include "halftwist/figures/floor/room/things.h"
#include "halftwist/scene/cache.h"

namespace halftwist {
namespace {

/// A room that is no longer than this is one texture, and is shown again in each copy. Of a longer
/// one, only the floor round the robot is painted.
constexpr int kLongestRepeated = 32;
constexpr float kWidestTexture = 1600;
constexpr float kDropBeforeWall = 0.65F;

/// Between the plane, whose y runs down, and space, whose y runs up.
constexpr Transform kUpright{{1, 0}, {0, -1}, {}};

int longest(Size size) {
  return std::max(size.rows, size.cols);
}

/// The latest few are kept, so that a move sends GL no mesh.
std::shared_ptr<const Mesh> flat_mesh(Size size) {
  static Cache<Size, std::shared_ptr<const Mesh>, 6> kept;
  return kept.get(size, [size](std::shared_ptr<const Mesh>& mesh) {
    const Rect paper{0, 0, static_cast<float>(size.cols), static_cast<float>(size.rows)};
    const int rows = std::min(size.rows, kLongestRepeated);
    const int cols = std::min(size.cols, kLongestRepeated);
    const Sheet sheet = Sheet::bent(paper, rows, cols, [&](int row, int col) {
      return Point3{paper.width * col / cols, -paper.height * row / rows, 0};
    });
    mesh = std::make_shared<const Mesh>(Mesh{paper, {sheet}});
  });
}

/// How many fields can be seen through the fog: a few laps, if those are not too many copies.
float sight(const Floor& floor) {
  const Size size = floor.size();
  if (longest(size) > kLongestRepeated) return 13;
  const bool tiles = floor.surface.walls().empty();
  const float laps = std::clamp(4.0F * longest(size), 14.0F, 44.0F);
  return tiles ? std::min(laps, 4.5F + 3.2F * std::sqrt(static_cast<float>(size.area()))) : laps;
}

/// The part of a window that has floor in it.
Block floored(Block window, const std::vector<Copy>& copies) {
  Field first;
  Field end;
  for (const auto& [motion, corner, size] : copies) {
    first = {std::min(first.row, corner.row), std::min(first.col, corner.col)};
    end = {std::max(end.row, corner.row + size.rows), std::max(end.col, corner.col + size.cols)};
  }
  first = {std::max(first.row, window.corner.row), std::max(first.col, window.corner.col)};
  return {first,
          {std::min(end.row, window.corner.row + window.size.rows) - first.row,
           std::min(end.col, window.corner.col + window.size.cols) - first.col}};
}

/// Lays the copies of a room on one sheet that covers `patch`, which then needs no copies itself.
void gather(Solid& solid, const std::vector<Copy>& copies, Block patch, float pixels) {
  const Transform to_patch{.origin = point(-patch.corner.col, -patch.corner.row)};
  const Rect sheet = Transform::scaling(pixels)(flat_mesh(patch.size)->paper);
  const std::vector<Token> things = std::move(solid.tokens);
  solid.tokens.clear();
  std::vector<Transform> placements;
  for (const Copy& copy : copies) {
    const Transform motion = to_patch * transform_of(copy.motion);
    placements.push_back(Transform::scaling(pixels) * motion * Transform::scaling(1 / pixels));
    solid.copies.push_back(kUpright * motion * kUpright);
    for (const Token& thing : things) {
      const Token token = solid.in_copy(thing, static_cast<int>(solid.copies.size()) - 1);
      if (sheet.inset(-pixels).contains(pixels * Point{token.origin.x, -token.origin.y})) {
        solid.tokens.push_back(token);
      }
    }
  }
  const auto face = std::make_shared<Scene>(sheet.width, sheet.height);
  face->place(solid.faces[0], placements);
  solid.copies.clear();
  solid.faces = {face, face};
  solid.mesh = flat_mesh(patch.size);
}

}  // namespace

Solid eye_view(Rect area, const Floor& floor, const RoomPicture& picture, float drop) {
  const Size size = floor.size();
  const bool repeated = longest(size) <= kLongestRepeated;
  const Ride robot = Ride::of(floor, picture);
  const float reach = sight(floor);
  const Block seen = robot.around({reach, reach});
  const std::vector<Copy> around = copies_from_home(floor.surface, seen);
  const Floor shown = cropped(floor, around, seen);

  const float pixels = std::floor(std::clamp(
      ride_camera(area, 1).scale, 24.0F, kWidestTexture / longest(repeated ? size : seen.size)));
  const Grid grid{{}, pixels, size};
  const auto face = std::make_shared<Scene>(grid.bounds().width, grid.bounds().height);
  const RoomPicture unrolled = as_unrolled(picture);
  const Paper paper(shown, unrolled, grid, Paper::Face::Front);
  paper.draw_ground(*face);
  paper.draw_robots(*face);
  draw_borders(*face, grid, floor.surface.gluing(), 0.09F * pixels, false);
  if (picture.annotations.coordinates) number_lines(*face, grid);

  Solid solid{.rect = area, .mesh = flat_mesh(size), .camera = ride_camera(area, drop)};
  solid.camera.reach = reach;
  solid.camera.fog = {mix(0.9F, 0.3F, drop) * reach, reach};
  solid.faces = {face, face};
  const float rise = std::min(drop / kDropBeforeWall, 1.0F);
  solid.glass = mirrors_round(robot, floor.surface.gluing(), around, reach, rise);
  solid.tokens = things_on(
      *solid.mesh, shown, unrolled,
      {.both_faces = false, .rise = rise, .walls = true, .pixels = pixels, .unrolled = true});

  const auto show_at = [&](const Transform& on_plane) {
    solid.copies.push_back(kUpright * robot.own() * on_plane * kUpright);
  };
  if (repeated) {
    for (const Copy& copy : around) show_at(transform_of(copy.motion));
  } else {
    const Block patch = floored(seen, around);
    gather(solid, around, patch, pixels);
    show_at({.origin = point(patch.corner.col, patch.corner.row)});
  }
  return solid;
}

float lowest_drop(const Floor& floor, const RoomPicture& picture) {
  const Frame frame = picture.robots.empty() ? picture.dock : picture.robots.front().pose.frame;
  const Gluing& gluing = floor.surface.gluing();
  // A mirror or a fold exchanges the sides ahead and behind, and the eye must not jump there.
  return gluing.glues(frame.up) || gluing.glues(opposite(frame.up)) ? 1 : kDropBeforeWall;
}

}  // namespace halftwist
