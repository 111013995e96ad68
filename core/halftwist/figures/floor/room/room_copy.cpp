#include "halftwist/figures/floor/room/room_copy.h"

#include <algorithm>

#include "halftwist/figures/common/robot.h"

namespace halftwist {
namespace {

/// Joins straight pieces that meet into as few lines as it can.
class Pen {
 public:
  Pen(Scene& scene, float width) : scene_(scene), width_(width) {}

  void draw(Point from, Point to, Role role) {
    if (points_.empty() || role != role_ || length(from - points_.back()) > 0.01F) {
      lift();
      points_ = {from};
      role_ = role;
    }
    points_.push_back(to);
  }

  /// The colour is lightened, not translucent, so that lines do not darken where they overlap.
  void lift() { scene_.line(std::move(points_), {blend(role_, Role::Surface, 0.3F), width_}); }

 private:
  Scene& scene_;
  float width_;
  std::vector<Point> points_;
  Role role_ = Role::Ink;
};

std::uint8_t index_of(Paint paint, std::vector<Paint>& paints) {
  constexpr std::size_t kMostPaints = 256;
  const std::size_t index = std::find(paints.begin(), paints.end(), paint) - paints.begin();
  if (index == kMostPaints) return kMostPaints - 1;
  if (index == paints.size()) paints.push_back(paint);
  return index;
}

Raster rasterised(const Room& room, const RoomPicture& picture) {
  Raster raster{.rows = room.size.rows, .cols = room.size.cols};
  std::vector<std::uint8_t> cells(room.size.area());
  // Most fields are like the one before them.
  Paint last = Role::Surface;
  std::uint8_t index = index_of(last, raster.paints);
  std::uint8_t* cell = cells.data();
  for (int row = 0; row < raster.rows; ++row) {
    for (int col = 0; col < raster.cols; ++col) {
      const Paint paint = picture.paint_of(room, {row, col});
      if (paint != last) index = index_of(paint, raster.paints);
      last = paint;
      *cell++ = index;
    }
  }
  raster.cells = std::make_shared<const std::vector<std::uint8_t>>(std::move(cells));
  return raster;
}

}  // namespace

RoomCopy::RoomCopy(const Floor& floor, const RoomPicture& picture, const Grid& grid)
    : floor_(floor),
      picture_(picture),
      grid_(grid),
      tiles_(grid.detailed() ? Raster{} : rasterised(floor.room, picture)) {}

RoomCopy RoomCopy::lapped(Vector laps) const {
  const Gluing& gluing = floor_.surface.gluing();
  const bool flips_rows = gluing.flips(Side::Left) && laps.col % 2 != 0;
  const bool flips_columns = gluing.flips(Side::Top) && laps.row % 2 != 0;
  RoomCopy copy = *this;
  copy.grid_.origin = bounds().at(laps.col, laps.row);
  copy.turn_ = (flips_rows ? kFlipRows : kIdentity) * (flips_columns ? kFlipColumns : kIdentity);
  return copy;
}

Field RoomCopy::shown(Field field) const {
  return {turn_.m00 > 0 ? field.row : grid_.size.rows - 1 - field.row,
          turn_.m11 > 0 ? field.col : grid_.size.cols - 1 - field.col};
}

/// The point some way from the middle of a field towards one of its sides.
Point RoomCopy::place(Field field, Side side, float fields) const {
  return grid_.centre(shown(field)) + fields * grid_.cell * direction(turn_(offset(side)));
}

void RoomCopy::draw_ground(Scene& scene, Rect window) const {
  const auto clip = scene.clipped(window);
  draw_tiles(scene, window);
  draw_dock(scene);
  draw_trail(scene);
  for (const RoomPicture::Ring& ring : picture_.rings) {
    const float side = std::max(grid_.cell - 3, 8.0F);
    scene.box(Rect::around(place(ring.field), side, side), grid_.tile_radius(), {},
              {seen(ring.role), 2.5F});
  }
}

void RoomCopy::draw_tiles(Scene& scene, Rect window) const {
  const Rect visible = window.intersection(bounds()).inset(grid_.cell / 100);
  if (visible.width <= 0 || visible.height <= 0) return;
  const auto nearest = [&](Point p) {
    const Field field = grid_.field_at(p);
    return Field{std::clamp(field.row, 0, grid_.size.rows - 1),
                 std::clamp(field.col, 0, grid_.size.cols - 1)};
  };
  const Field first = nearest(visible.at(0, 0));
  const Field last = nearest(visible.at(1, 1));

  if (!grid_.detailed()) return draw_raster(scene, first, last);

  for (int row = first.row; row <= last.row; ++row) {
    for (int col = first.col; col <= last.col; ++col) {
      const Paint paint = seen(picture_.paint_of(floor_.room, shown({row, col})));
      const Rect tile = grid_.tile({row, col});
      if (paint == Role::Surface) {
        scene.box(tile.inset(0.5F), grid_.tile_radius(), paint, {Role::Line});
      } else if (paint.visible()) {
        scene.box(tile, grid_.tile_radius(), paint);
      }
    }
  }
}

void RoomCopy::draw_raster(Scene& scene, Field first, Field last) const {
  Raster part{Rect::between(grid_.rect(first).at(0, 0), grid_.rect(last).at(1, 1)),
              last.row - first.row + 1, last.col - first.col + 1};
  std::vector<std::uint8_t> cells;
  for (int row = first.row; row <= last.row; ++row) {
    const int leftmost =
        grid_.size.index(std::min(shown({row, first.col}), shown({row, last.col})));
    const auto begin = tiles_.cells->begin() + leftmost;
    cells.insert(cells.end(), begin, begin + part.cols);
    if (turn_.m11 < 0) std::reverse(cells.end() - part.cols, cells.end());
  }
  part.cells = std::make_shared<const std::vector<std::uint8_t>>(std::move(cells));
  for (const Paint paint : tiles_.paints) part.paints.push_back(seen(paint));
  scene.raster(std::move(part));
}

void RoomCopy::draw_dock(Scene& scene) const {
  const Point centre = place(floor_.room.start);
  const float side = std::max(0.76F * grid_.cell, 8.0F);
  const Rect pad = Rect::around(centre, side, side);
  if (picture_.round_dock) {
    scene.box(pad, side / 2, {}, {Role::Muted, 2});
    return;
  }
  const SquareSymmetry turn = turn_ * picture_.dock.symmetry();
  const Role role = handedness(turn.reflects());
  scene.box(pad, side / 5, {Role::Surface, 0.6F}, {{role, 0.6F}, 1.25F});
  draw_f(scene, centre, 0.45F * side, turn, role);
}

void RoomCopy::draw_trail(Scene& scene) const {
  constexpr float kDockHalfSide = 0.38F;
  const auto clearance = [&](Field field) {
    return field == floor_.room.start ? kDockHalfSide : 0;
  };
  Pen pen(scene, std::clamp(0.07F * grid_.cell, 1.0F, 3.5F));
  for (const RoomPicture::Leg& leg : picture_.trail) {
    const std::optional<Crossing> crossing = floor_.surface.across(leg.from, leg.side);
    if (!crossing) continue;
    const float begin = clearance(leg.from);
    const float end = std::min(leg.share, 1 - clearance(crossing->to));
    if (end <= begin) continue;

    const Role role = seen(leg.role).role;
    pen.draw(place(leg.from, leg.side, begin),
             place(leg.from, leg.side, crossing->seam ? std::min(end, 0.5F) : end), role);
    if (crossing->seam && end > 0.5F) {
      pen.draw(place(crossing->to, crossing->entry, 0.5F),
               place(crossing->to, crossing->entry, 1 - end),
               crossing->flips ? reflected(role).role : role);
    }
  }
  pen.lift();
}

void RoomCopy::draw_robots(Scene& scene) const {
  if (const auto& bump = picture_.bump) {
    const Point middle = place(bump->field, bump->side, 0.5F);
    const Point along = std::max(0.44F * grid_.cell, 4.0F) * direction(turned(bump->side, 1));
    scene.line(middle - along, middle + along,
               {Role::Alarm, std::clamp(0.14F * grid_.cell, 3.0F, 7.0F)});
  }
  for (const RoomPicture::Robot& robot : picture_.robots) {
    const auto crossing = floor_.passage(robot.pose.field, robot.side);
    const bool on_seam = robot.share > 0 && crossing && crossing->seam;
    draw_robot_at(scene, robot.pose, robot.side, robot.share, on_seam);
    if (on_seam) {
      draw_robot_at(scene, {crossing->to, crossing->carry(robot.pose.frame)}, crossing->entry,
                    1 - robot.share, true);
    }
  }
}

/// A robot that is crossing a seam is cut off at it: the rest of it is on the other side.
void RoomCopy::draw_robot_at(Scene& scene, Pose pose, Side side, float fields,
                             bool crossing) const {
  const float radius = std::max(0.34F * grid_.cell, 6.0F);
  const float reach = 3 * radius;
  const Point inside = place(pose.field, side, 0.5F - reach / grid_.cell);
  const auto clip =
      scene.clipped(crossing ? Rect::around(inside, 2 * reach, 2 * reach) : scene.bounds());
  draw_robot(scene, place(pose.field, side, fields), radius, turn_ * pose.frame.symmetry());
}

}  // namespace halftwist
