#include "halftwist/figures/floor/room/paper.h"

#include <algorithm>
#include <array>
#include <utility>

#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/common/seam.h"
#include "halftwist/figures/floor/room/mat.h"
#include "halftwist/figures/floor/room/tiles.h"

namespace halftwist {
namespace {

constexpr float kDockSide = 0.76F;  // In fields.

/// Joins straight pieces that meet into as few lines as it can. Its colours are lightened, not
/// translucent, so that lines do not darken where they overlap.
class Pen {
 public:
  Pen(Scene& scene, float width, float lightness)
      : scene_(scene), width_(width), lightness_(lightness) {}

  void draw(Point from, Point to, Role role) {
    if (points_.empty() || role != role_ || length(from - points_.back()) > 0.01F) {
      lift();
      points_ = {from};
      role_ = role;
    }
    points_.push_back(to);
  }

  void lift() {
    scene_.line(std::move(points_), {blend(role_, Role::Surface, lightness_), width_});
  }

 private:
  Scene& scene_;
  float width_;
  float lightness_;
  std::vector<Point> points_;
  Role role_ = Role::Ink;
};

std::uint8_t index_of(Paint paint, std::vector<Paint>& paints) {
  constexpr std::size_t kMaxPaints = 256;
  const std::size_t index = std::find(paints.begin(), paints.end(), paint) - paints.begin();
  if (index == kMaxPaints) return kMaxPaints - 1;
  if (index == paints.size()) paints.push_back(paint);
  return index;
}

}  // namespace

Raster tiles_of(const Room& room, const RoomPicture& picture, Rect sheet) {
  Raster raster{sheet, room.size.rows, room.size.cols};
  std::vector<std::uint8_t> cells(room.size.area());
  const Look look =
      picture.look_at(room.size, std::min(sheet.width / raster.cols, sheet.height / raster.rows));
  // Most fields are like the one before them.
  Paint last = Role::Surface;
  std::uint8_t index = index_of(last, raster.paints);
  std::uint8_t* cell = cells.data();
  for (int row = 0; row < raster.rows; ++row) {
    for (int col = 0; col < raster.cols; ++col) {
      const Paint paint = picture.paint_of(room, {row, col}, look);
      if (paint != last) index = index_of(paint, raster.paints);
      last = paint;
      *cell++ = index;
    }
  }
  raster.cells = std::make_shared<const std::vector<std::uint8_t>>(std::move(cells));
  return raster;
}

Point paper_point(Rect sheet, Size size, Field field, Side side, float fields) {
  const Point at = point(field.col + 0.5, field.row + 0.5) + fields * direction(side);
  return {sheet.x + sheet.width / size.cols * at.x, sheet.y + sheet.height / size.rows * at.y};
}

Paper::Paper(const Floor& floor, const RoomPicture& picture, Raster tiles, Face face)
    : floor_(floor),
      picture_(picture),
      tiles_(std::move(tiles)),
      face_(face),
      field_{tiles_.rect.width / tiles_.cols, tiles_.rect.height / tiles_.rows},
      cell_(std::min(field_.x, field_.y)),
      weight_(face == Face::Map ? 1 : 1.5F),
      look_(picture.look_at(floor.size(), cell_)) {}

void Paper::draw_ground(Scene& scene) const {
  if (face_ == Face::Map && cell_ >= Grid::kSmallestDetailed) {
    draw_tiles(scene, tiles_, look_);
  } else {
    draw_sheet(scene, tiles_, look_);
  }
  const bool room = look_ == Look::Room;
  if (room) {
    for (const RoomPicture::Robot& robot : picture_.robots) draw_sweeping(scene, robot);
    if (face_ == Face::Map) draw_furniture(scene, tiles_, picture_.jolt(floor_));
  }
  const auto draw_highlights = [&] {
    picture_.annotations.draw_highlights(scene, tiles_.rect, floor_.size());
  };
  // The mat is opaque, so it lies over the trail and under a highlight.
  if (!room) {
    draw_highlights();
    draw_dock(scene);
  }
  if (face_ != Face::Map) draw_trail(scene, true);
  draw_trail(scene, false);
  if (room) {
    draw_dock(scene);
    draw_highlights();
  }
  for (const RoomPicture::Ring& ring : picture_.rings) {
    scene.box(
        Rect::around(place(ring.field), std::max(field_.x - 3, 8.0F), std::max(field_.y - 3, 8.0F)),
        0.09F * cell_, {}, {ring.role, 2.5F});
  }
}

/// The part of a dusty field that the robot has cleaned on its way in.
void Paper::draw_sweeping(Scene& scene, const RoomPicture::Robot& robot) const {
  constexpr float kFirstTouch = 0.22F;  // How far it has gone when its bumper is over the edge.
  const std::optional<Crossing> crossing = floor_.passage(robot.pose.field, robot.side);
  if (!picture_.dusty || !crossing || robot.share <= kFirstTouch) return;
  const Field field = crossing->to;
  if (tiles_.paints[(*tiles_.cells)[floor_.size().index(field)]] != Role::Dust) return;

  const Rect tile = Rect::around(place(field), field_.x, field_.y)
                        .inset(grout_width(cell_, face_ == Face::Map) / 2);
  const Point way = direction(opposite(crossing->entry));
  const float left = (1 - robot.share) / (1 - kFirstTouch);
  const Point back{left * tile.width * way.x, left * tile.height * way.y};
  scene.box(tile.intersection(tile.moved(-1 * back)), face_ == Face::Map ? 0.09F * cell_ : 0,
            Role::Swept);
}

void Paper::draw_dock(Scene& scene) const {
  const Point centre = place(floor_.room.start);
  if (look_ == Look::Room) {
    if (picture_.round_dock) return draw_round_mat(scene, centre, cell_);
    return draw_mat(scene, centre, cell_, picture_.dock.symmetry(),
                    picture_.dock.mirrored != sees_other_hand());
  }
  const float side = std::max(kDockSide * cell_, 8.0F);
  const Rect pad = Rect::around(centre, side, side);
  if (picture_.round_dock) {
    scene.box(pad, side / 2, {}, {Role::Muted, 2});
    return;
  }
  const Role role = handedness(picture_.dock.mirrored);
  scene.box(pad, side / 5, {Role::Surface, 0.6F}, {{role, 0.6F}, 1.25F});
  draw_f(scene, centre, 0.45F * side, picture_.dock.symmetry(), role);
}

/// The legs that are on this face, or else those that only show `through` it.
void Paper::draw_trail(Scene& scene, bool through) const {
  // In the room nothing else says which hand cleaned a field, so its trail is bolder.
  const bool room = look_ == Look::Room;
  Pen pen(
      scene,
      room ? std::max(0.075F * cell_, 2.0F) : std::clamp(0.07F * weight_ * cell_, weight_, 3.5F),
      through ? 0.68F
      : room  ? 0
              : 0.3F);
  const bool one_sided = floor_.surface.gluing().one_sided();
  const auto draw = [&](Field field, Side side, float from, float to, Role role) {
    const bool behind = one_sided && role == Role::Mirrored;
    const bool here = face_ == Face::Map || picture_.unrolled || trail_goes_through() ||
                      role == reflected(role) || behind == (face_ == Face::Back);
    if (here == through) return;
    pen.draw(place(field, side, from), place(field, side, to),
             sees_other_hand() ? reflected(role) : role);
  };
  const auto clearance = [&](Field field, Side side) {
    const float along = offset(side).col != 0 ? field_.x : field_.y;
    return field == floor_.room.start ? kDockSide / 2 * cell_ / along : 0;
  };
  for (const RoomPicture::Leg& leg : picture_.trail) {
    const std::optional<Crossing> crossing = floor_.surface.across(leg.from, leg.side);
    if (!crossing) continue;
    const float begin = clearance(leg.from, leg.side);
    const float end = std::min(leg.share, 1 - clearance(crossing->to, crossing->entry));
    if (end <= begin) continue;

    draw(leg.from, leg.side, begin, crossing->seam ? std::min(end, 0.5F) : end, leg.role);
    if (crossing->seam && end > 0.5F) {
      draw(crossing->to, crossing->entry, 0.5F, 1 - end,
           crossing->flips ? reflected(leg.role) : leg.role);
    }
  }
  pen.lift();
}

void Paper::draw_edges(Scene& scene, float open) const {
  if (face_ == Face::Map) return halftwist::draw_edges(scene, tiles_.rect, floor_.surface);
  // Half of each line falls off the paper, so all of this is drawn small and then enlarged.
  const std::shared_ptr<Scene> edges = scene.blank();
  halftwist::draw_edges(*edges, Transform::scaling(1 / weight_)(tiles_.rect), floor_.surface,
                        Letters::Inside, open);
  scene.place(edges, std::array{Transform::scaling(weight_)});
  if (picture_.annotations.coordinates) draw_coordinates(scene);
}

/// Paper in space has no margin, so each number is in the first field of its row or column.
void Paper::draw_coordinates(Scene& scene) const {
  constexpr float kFromEdge = 13;
  const auto number = [&](Side edge, int count, float pitch, float depth) {
    for (int line = 0; line < count; line += numbering_stride(pitch, count)) {
      Field field = edge == Side::Top ? Field{0, line} : Field{line, 0};
      while (floor_.size().contains(field) && floor_.room.at(field) == Tile::Outside) {
        field = beside(field, opposite(edge));
      }
      draw_coordinate(scene, place(field, edge, 0.5F - kFromEdge / depth), line);
    }
  };
  number(Side::Top, tiles_.cols, field_.x, field_.y);
  number(Side::Left, tiles_.rows, field_.y, field_.x);
}

void Paper::draw_robots(Scene& scene) const {
  if (const auto& bump = picture_.bump) {
    const Point middle = place(bump->field, bump->side, 0.5F);
    const Point reach = place(bump->field, turned(bump->side, 1), 0.44F) - place(bump->field);
    const Point along = std::max(length(reach), 4.0F) * unit(reach);
    // In space a bump into a wall is half off the paper.
    const float width = face_ == Face::Map ? std::clamp(0.14F * cell_, 3.0F, 7.0F) : 10;
    scene.line(middle - along, middle + along, {Role::Alarm, width});
  }
  if (face_ != Face::Map) return;
  for (const RoomPicture::Robot& robot : picture_.robots) {
    const auto crossing = floor_.passage(robot.pose.field, robot.side);
    const bool on_seam = robot.share > 0 && crossing && crossing->seam && !picture_.unrolled;
    draw_robot_at(scene, robot, on_seam);
    if (!on_seam) continue;
    const Pose beyond{crossing->to, crossing->carry(robot.pose.frame)};
    draw_robot_at(scene, {beyond, crossing->entry, 1 - robot.share, robot.gait}, true);
  }
}

/// A robot that is crossing a seam is cut off at it: the rest of it is on the other side.
void Paper::draw_robot_at(Scene& scene, const RoomPicture::Robot& robot, bool crossing) const {
  const float radius =
      look_ == Look::Room ? std::max(kRobotRadius * cell_, 7.0F) : std::max(0.34F * cell_, 6.0F);
  const float reach = 3 * radius;
  const Point inside = place(robot.pose.field, robot.side, 0.5F - reach / cell_);
  const auto clip =
      scene.clipped(crossing ? Rect::around(inside, 2 * reach, 2 * reach) : scene.bounds());
  draw_robot(scene, place(robot.pose.field, robot.side, robot.share), radius,
             robot.pose.frame.symmetry(), look_, robot.gait);
}

}  // namespace halftwist
