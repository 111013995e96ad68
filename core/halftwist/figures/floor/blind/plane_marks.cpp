// The part of PlaneView that lies over the map: the robot, and the arrows between squares.
#include <algorithm>
#include <cmath>

#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/blind/plane_view.h"

namespace halftwist::blind {

void PlaneView::draw_robot_and_trail(Scene& scene) const {
  constexpr int kTrail = 30;
  const int command = moment_.command;
  const Vector position = replay_.standing(command).position;
  const float moved = moment_.folds || command == 0 ? 1 : view_.progress;

  // Followed back from the present, the trail has no jump where a shift was taken off.
  std::vector<Point> trail{centre(position)};
  for (int past = command; past > std::max(command - kTrail, 0); --past) {
    if (replay_.journey().bumped(past)) continue;
    trail.push_back(trail.back() - grid_.cell * direction(offset(replay_.journey().command(past))));
  }
  if (command > 0 && !replay_.journey().bumped(command))
    trail[0] = mix(trail[1], trail[0], ease(moved));
  Point at = trail[0];
  if (!moment_.folds && moment_.status == BlindRobot::Status::Exploring) {
    scene.line(std::move(trail),
               {{Role::Upright, 0.5F}, std::clamp(0.07F * grid_.cell, 1.0F, 3.0F)});
  }
  if (command > 0 && replay_.journey().bumped(command)) {
    const Point ahead = grid_.cell * direction(offset(replay_.journey().command(command)));
    const Point along = 0.44F * perpendicular(ahead);
    if (moved > 0.4F)
      scene.line(at + 0.5F * ahead - along, at + 0.5F * ahead + along, {Role::Alarm, 3});
    at = at + 0.14F * std::sin(kPi * moved) * ahead;
  }

  // On a new dock the robot turns to glass, so that the reader can see what it reads.
  const float radius = std::max(0.34F * grid_.cell, 5.0F);
  const float glass = moment_.folds ? 1 : moment_.returns ? phase(moved, 0.6F, 1) : 0;
  if (glass > 0) {
    const auto fade = scene.faded(glass);
    scene.circle(at, std::max(0.52F * grid_.cell, 8.0F), Role::Surface, {Role::Upright, 2});
    draw_dock(scene, at,
              replay_.eras()[moment_.returns ? moment_.era + 1 : moment_.era].symmetry.turn);
  }
  const auto fade = scene.faded(1 - glass);
  draw_robot(scene, at, radius, kIdentity);
}

/// A bowed arrow between two squares, with its words on a tag.
void PlaneView::draw_link(Scene& scene, Vector from, Vector to, std::string_view words, Role role,
                          float share) const {
  const Point way = centre(to) - centre(from);
  float bulge = std::clamp(0.25F * length(way), 14.0F, 44.0F) * (way.x < 0 ? -1 : 1);
  const Point to_robot = centre(replay_.standing(moment_.command).position) - centre(from);
  if (bulge * dot(to_robot, perpendicular(unit(way))) < -1) bulge = -bulge;  // Keep clear of it.
  const Point aside =
      -0.5F * std::copysign(std::max(grid_.cell, 14.0F), bulge) * perpendicular(unit(way));
  const std::vector<Point> curve = bow(centre(from) + aside, centre(to) + aside, bulge);
  if (share <= 0) return;
  scene.arrow(first_part(curve, share), {{Role::Paper, 0.8F}, 5.5F}, 8);
  scene.arrow(first_part(curve, share), {role, 2}, 8);
  if (words.empty() || share < 1) return;

  const TextStyle style = kNoteText.bolded().centred().in(Role::OnStrong);
  const float width = text_width(words, style) + 14;
  const Rect room = area_.inset(width / 2, 10);
  const Point middle =
      curve[curve.size() / 2] + (length(way) < 2 * width ? 14 * unit(aside) : Point{});
  const Point at{std::min(std::max(middle.x, room.x), room.right()),
                 std::min(std::max(middle.y, room.y), room.bottom())};
  scene.box(Rect::around(at, width, 20), 10, role);
  scene.label(at, words, style);
}

/// Where a wrong fold lays floor on furniture.
void PlaneView::draw_overlaps(Scene& scene) const {
  for (const Clash& clash : replay_.clashes()) {
    const Vector home =
        atlas_.to_home(replay_.map(moment_).group(), clash.later.at)(clash.later.at);
    scene.box(grid_.tile(field_of(home)), grid_.tile_radius(), Role::Alarm);
    if (grid_.cell >= 14) scene.label(centre(home), "✗", kHeadingText.centred().in(Role::OnStrong));
  }
}

void PlaneView::draw_clashes(Scene& scene) const {
  const int shown = std::min(static_cast<int>(replay_.clashes().size()), kClashesShown);
  for (int i = shown - 1; i >= 0; --i) {
    const Clash& clash = replay_.clashes()[i];
    for (const Sighting& sighting : {clash.earlier, clash.later}) {
      const float side = std::max(grid_.cell - 3, 8.0F);
      const Paint fill = sighting.ground == Ground::Blocked ? Paint(Role::Furniture) : Paint();
      scene.box(Rect::around(centre(sighting.at), side, side), grid_.tile_radius(), fill,
                {Role::Alarm, 2.5F});
    }
    const auto fade = scene.faded(i == 0 ? 1 : 0.5F);
    draw_link(scene, clash.earlier.at, clash.later.at, i == 0 ? "one field?" : "", Role::Alarm, 1);
  }
}

}  // namespace halftwist::blind
