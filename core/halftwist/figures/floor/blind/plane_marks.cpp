// The part of PlaneView that lies over the map: the robot, and the arrows between squares.
#include <algorithm>
#include <cmath>
#include <limits>

#include "halftwist/base/say.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/blind/plane_view.h"
#include "halftwist/figures/floor/blind/words.h"

namespace halftwist::blind {
namespace {

void draw_arrow(Scene& scene, const std::vector<Point>& curve, Role role) {
  scene.arrow(curve, {{Role::Paper, 0.8F}, 5.5F}, 8);
  scene.arrow(curve, {role, 2}, 8);
}

}  // namespace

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
    trail[0] = mix(trail[1], trail[0], view_.steady ? moved : ease(moved));
  Point at = trail[0];
  if (!moment_.folds && moment_.status == BlindRobot::Status::Exploring) {
    scene.line(std::move(trail), {{Role::Muted, 0.6F}, std::clamp(0.07F * grid_.cell, 1.0F, 3.0F)});
  }
  if (command > 0 && replay_.journey().bumped(command)) {
    const Point ahead = grid_.cell * direction(offset(replay_.journey().command(command)));
    const Point along = 0.44F * perpendicular(ahead);
    if (moved > 0.4F)
      scene.line(at + 0.5F * ahead - along, at + 0.5F * ahead + along, {Role::Alarm, 3});
    at = at + 0.14F * std::sin(kPi * moved) * ahead;
  }

  // It changes colour half way over a seam, as in the room.
  const bool mirrored = !style_.own_colour &&
                        replay_.journey().pose(moved < 0.5F ? command - 1 : command).frame.mirrored;
  // On a new mat the robot turns to glass, so that the reader can see what it reads.
  const float radius = std::max(kRobotRadius * grid_.cell, 5.0F);
  const float glass = moment_.folds ? 1 : moment_.returns ? phase(moved, 0.6F, 1) : 0;
  if (glass > 0) {
    const auto fade = scene.faded(glass);
    scene.circle(at, std::max(0.52F * grid_.cell, 8.0F), Role::Surface, {handedness(mirrored), 2});
    draw_dock(scene, at,
              replay_.eras()[moment_.returns ? moment_.era + 1 : moment_.era].symmetry.turn);
  }
  const auto fade = scene.faded(1 - glass);
  const Gait gait = command == 0 ? Gait{}
                                 : Gait{replay_.journey().command(command), moved < 1 ? moved : 0,
                                        moved < 1 && replay_.journey().bumped(command)};
  draw_robot(scene, at, radius, kIdentity, style_.look, gait, mirrored);
}

std::vector<Point> PlaneView::curve_between(Vector from, Vector to, bool below) const {
  const Point way = centre(to) - centre(from);
  const float bulge =
      std::clamp(0.2F * length(way), 14.0F, 44.0F) * ((way.x < 0) != below ? -1 : 1);
  const Point aside =
      -0.5F * std::copysign(std::max(grid_.cell, 14.0F), bulge) * perpendicular(unit(way));
  return bow(centre(from) + aside, centre(to) + aside, bulge);
}

/// The room's own mat, and the robot.
std::vector<Rect> PlaneView::mat_and_robot() const {
  return {grid_.rect(field_of({})),
          grid_.rect(field_of(replay_.standing(moment_.command).position))};
}

/// On the middle of a curve, or outside it, or nearer to an end: wherever it hides least.
void PlaneView::draw_tag(Scene& scene, const std::vector<Point>& curve, std::string_view words,
                         Role role, std::vector<Rect>& taken) const {
  constexpr float kSmallestForFullTags = 18;
  const bool small = grid_.cell < kSmallestForFullTags;
  const TextStyle style = kNoteText.sized(small ? TextSize::Tiny : TextSize::Small)
                              .bolded()
                              .centred()
                              .in(Role::OnStrong);
  const float height = small ? 16 : 20;
  const float width = text_width(words, style) + 0.7F * height;
  const Rect room = area_.inset(width / 2, height / 2);
  const Point outward = unit(curve[curve.size() / 2] - mix(curve.front(), curve.back(), 0.5F));
  // This far out, it just touches the curve.
  const float clear = (std::abs(outward.x) * width + std::abs(outward.y) * height) / 2;
  const bool hides_curve = length(curve.back() - curve.front()) < 2 * std::abs(outward.y) * width;

  Rect best;
  float least_hidden = std::numeric_limits<float>::max();
  for (const float along : {0.5F, 0.7F, 0.3F, 0.9F}) {
    for (const float out : {hides_curve ? 1.0F : 0.0F, 1.0F, -1.0F}) {
      const Point at = first_part(curve, along).back() + out * clear * outward;
      const Rect tag = Rect::around({std::min(std::max(at.x, room.x), room.right()),
                                     std::min(std::max(at.y, room.y), room.bottom())},
                                    width, height);
      float hidden = 0;
      for (const Rect& other : taken) {
        const Rect both = tag.intersection(other);
        hidden += tag.overlaps(other) ? both.width * both.height : 0;
      }
      if (hidden >= least_hidden) continue;
      least_hidden = hidden;
      best = tag;
    }
  }
  taken.push_back(best.inset(-2));
  scene.box(best, height / 2, role);
  scene.label(best.centre(), words, style);
}

/// A bowed arrow between two squares, with its words on a tag.
void PlaneView::draw_link(Scene& scene, Vector from, Vector to, std::string_view words, Role role,
                          float share) const {
  if (share <= 0) return;
  const std::vector<Point> curve = curve_between(from, to, false);
  draw_arrow(scene, first_part(curve, share), role);
  std::vector<Rect> taken = mat_and_robot();
  if (!words.empty() && share >= 1) draw_tag(scene, curve, words, role, taken);
}

/// From the mat to its copies. Until the robot stops they are faint, so as not to hide its work.
void PlaneView::draw_learnt(Scene& scene) const {
  const bool stopped = moment_.status == BlindRobot::Status::Stopped;
  const auto fade = scene.faded(stopped ? 1 : 0.45F);
  const std::vector<Motion> essentials = essentials_of(replay_.map(moment_).group());
  // No arrow may strike through a tag, so the tags come last.
  // On a small map with no key, tags would bury the squares.
  constexpr float kLeastTaggedCell = 12;
  const bool tagged = stopped && (style_.keyed || grid_.cell >= kLeastTaggedCell);
  // They keep off the room itself, and off the arrows' heads.
  std::vector<Rect> taken = mat_and_robot();
  const Atlas::Home& home = atlas_.room();
  const Point corner = grid_.rect(field_of(home.corner)).at(0, 0);
  taken.push_back(Rect::between(corner, corner + grid_.cell * direction(home.extent)));
  const float head = 2 * std::max(grid_.cell, 14.0F);
  for (const Motion& symmetry : essentials)
    taken.push_back(Rect::around(centre(symmetry.shift), head, head));
  for (const bool tags : {false, true}) {
    if (tags && !tagged) break;
    for (const Motion& symmetry : essentials) {
      const bool shifts = symmetry.turn == kIdentity;
      // The rest of a projective plane's five would be a thicket.
      if (!shifts && symmetry != essentials.front()) continue;
      const std::vector<Point> curve = curve_between({}, symmetry.shift, shifts);
      tags ? draw_tag(scene, curve, in_words(symmetry), Role::Seam, taken)
           : draw_arrow(scene, curve, Role::Seam);
    }
  }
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
      const Paint fill = sighting.ground == Ground::Blocked ? kBumped : Paint();
      scene.box(Rect::around(centre(sighting.at), side, side), grid_.tile_radius(), fill,
                {Role::Alarm, 2.5F});
    }
    const auto fade = scene.faded(i == 0 ? 1 : 0.5F);
    draw_link(scene, clash.earlier.at, clash.later.at, i == 0 ? say("one field?") : "", Role::Alarm,
              1);
  }
}

}  // namespace halftwist::blind
