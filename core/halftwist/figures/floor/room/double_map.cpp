#include "halftwist/figures/floor/room/double_map.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/common/seam.h"
#include "halftwist/figures/floor/room/paper.h"
#include "halftwist/scene/fit.h"

namespace halftwist {
namespace {

/// The floor of one copy, without the journey, which runs over both.
RoomPicture floor_only(RoomPicture picture) {
  picture.trail.clear();
  picture.robots.clear();
  return picture;
}

}  // namespace

DoubleMap::DoubleMap(const Floor& floor, Rect area, float spare) : floor_(floor) {
  const float gap = joined() ? 0 : 2 * margin() + 4;
  const Size size = floor.size();
  area.cut_bottom(kLabelHeight);
  area = area.inset(spare, 0);
  area.cut_top(spare);
  const Grid both =
      Grid::fitted(area.inset(margin() + gap / 2, margin()), {size.rows, 2 * size.cols});
  copies_ = {Grid{both.origin - Point{gap / 2, 0}, both.cell, size},
             Grid{both.bounds().at(0.5F, 0) + Point{gap / 2, 0}, both.cell, size}};
}

bool DoubleMap::joined() const {
  const Gluing& gluing = floor_.surface.gluing();
  return gluing == kMobius || gluing == kKlein || gluing == kProjective;
}

Rect DoubleMap::rect(Field field, bool mirrored) const {
  if (turn(mirrored).reflects()) field.row = floor_.size().rows - 1 - field.row;
  return copies_[mirrored ? 1 : 0].rect(field);
}

Point DoubleMap::place(Field field, bool mirrored, Side side, float fields) const {
  return rect(field, mirrored).centre() +
         fields * copies_[0].cell * direction(turn(mirrored)(offset(side)));
}

void DoubleMap::draw(Scene& scene, const RoomPicture& picture, const RoomPicture& mirrored) const {
  const RoomPicture left = floor_only(picture);
  RoomPicture right = floor_only(mirrored);
  Paper(floor_, left, copies_[0]).draw_ground(scene);
  if (flipped()) {
    // A copy beyond a twist exchanges blue and orange, and this floor has its own colours already.
    if (mirrored.ground) {
      right.ground = [&](Field field) { return reflected(mirrored.ground(field)); };
    }
    const std::shared_ptr<Scene> ground = scene.blank();
    Paper(floor_, right, copies_[0]).draw_ground(*ground);
    const Rect map = copies_[0].bounds();
    const Point moved{copies_[1].origin.x - map.x, map.y + map.bottom()};
    scene.place(ground, std::array{Transform{{1, 0}, {0, -1}, moved}});
  } else {
    right.dock = {Side::Bottom, true};
    Paper(floor_, right, copies_[1]).draw_ground(scene);
  }
  draw_glue(scene);
  picture.annotations.draw_coordinates(scene, copies_[0], margin());
  picture.annotations.draw_coordinates(scene, copies_[1], margin(), Side::Right, flipped());
  draw_journey(scene, picture);

  // The labels meet in the middle when the copies are narrower than they are.
  const float below = margin() + 9;
  const Point middle = mix(copies_[0].bounds().at(1, 1), copies_[1].bounds().at(0, 1), 0.5F);
  for (const bool second : {false, true}) {
    const std::string words = say(second ? "mirrored"_en : "as it was"_en);
    const float room = second ? scene.bounds().right() - middle.x : middle.x;
    const TextStyle style = sized_to_fit(words, kNoteText.bolded().centred(), room - 7);
    const float half = text_width(words, style) / 2;
    const float apart =
        std::min(std::max(copies_[1].bounds().centre().x - middle.x, half + 7), room - half);
    scene.label(middle + Point{second ? apart : -apart, below}, words,
                style.in(handedness(second)));
  }
}

void DoubleMap::draw_glue(Scene& scene) const {
  const Gluing& gluing = floor_.surface.gluing();
  if (!flipped()) {
    for (const Grid& copy : copies_) draw_edges(scene, copy.bounds(), floor_.surface);
    return;
  }
  if (!joined()) return draw_lettered_glue(scene);
  const Rect both = Rect::between(copies_[0].origin, copies_[1].bounds().at(1, 1));
  scene.line(both.at(0.5F, 0), both.at(0.5F, 1), {Role::Seam, 1.5F, 4});
  Gluing doubled{.seams = {straight(Side::Left)}};
  if (gluing.glues(Side::Top) && !gluing.flips(Side::Top)) doubled.seams.add(straight(Side::Top));
  draw_edges(scene, both, doubled);
  if (!gluing.flips(Side::Top)) return;

  // With a second twist the double is a pillowcase: its top and bottom each fold shut at the
  // middle.
  constexpr Stroke kFold{Role::Seam, 3.2F};
  for (const float down : {0, 1}) {
    scene.line(both.at(0, down), both.at(1, down), kFold);
    scene.arrow({both.at(0, down), both.at(0.25F, down)}, kFold);
    scene.arrow({both.at(1, down), both.at(0.75F, down)}, kFold);
    for (const float across : {0.0F, 0.5F, 1.0F}) draw_cone_point(scene, both.at(across, down));
  }
}

/// A seam that flips, a mirror too, leads to the other copy, and any other seam stays in its own.
void DoubleMap::draw_lettered_glue(Scene& scene) const {
  const Gluing& gluing = floor_.surface.gluing();
  char letter = 'a';
  const auto draw = [&](Side side, bool mirrored, bool clockwise, EdgeKind kind) {
    // On the copy that is upside down, the top is at the bottom, and clockwise is anticlockwise.
    if (mirrored && offset(side).row != 0) side = opposite(side);
    const Rect map = copies_[mirrored ? 1 : 0].bounds();
    const Point from = corner_before(map, turned(side, clockwise == mirrored ? 1 : 0));
    const Point to = corner_before(map, turned(side, clockwise == mirrored ? 0 : 1));
    draw_edge(scene, from, to, kind);
    if (kind != EdgeKind::Glued) return;
    scene.label(mix(from, to, 0.25F) + 9 * direction(side), text(letter),
                kNoteText.in(Role::Seam).bolded().centred());
  };
  for (const bool mirrored : {false, true}) {
    for (const Side side : kSides) {
      const EdgeKind kind = gluing.kind(side);
      if (kind == EdgeKind::Wall || kind == EdgeKind::Fold) draw(side, mirrored, true, kind);
    }
    for (const Seam& seam : gluing.seams) {
      if (seam.from == seam.to && (mirrored || !seam.flips)) continue;
      draw(seam.from.side, mirrored, true, EdgeKind::Glued);
      draw(seam.to.side, mirrored != seam.flips, seam.flips, EdgeKind::Glued);
      ++letter;
    }
  }
}

/// The double has no twist, so in it the robot and its trail stay blue.
void DoubleMap::draw_journey(Scene& scene, const RoomPicture& picture) const {
  const float cell = copies_[0].cell;
  const auto half_leg = [&](Field field, bool mirrored, Side side, float from, float to) {
    if (field == floor_.room.start) from = std::max(from, 0.4F);  // Clear of the dock.
    if (to <= from) return;
    scene.line(place(field, mirrored, side, from), place(field, mirrored, side, to),
               {blend(Role::Upright, Role::Surface, 0.3F), std::clamp(0.07F * cell, 1.5F, 3.5F)});
  };
  for (const RoomPicture::Leg& leg : picture.trail) {
    const bool mirrored = leg.role == Role::Mirrored;
    const Crossing crossing = *floor_.surface.across(leg.from, leg.side);
    half_leg(leg.from, mirrored, leg.side, 0, std::min(leg.share, 0.5F));
    half_leg(crossing.to, mirrored != crossing.flips, crossing.entry, 1 - leg.share, 0.5F);
  }
  for (RoomPicture::Robot robot : picture.robots) {
    if (robot.share > 0.5F) {
      const Crossing crossing = *floor_.surface.across(robot.pose.field, robot.side);
      robot = {{crossing.to, crossing.carry(robot.pose.frame)},
               crossing.entry,
               1 - robot.share,
               robot.gait};
    }
    const bool mirrored = robot.pose.frame.mirrored;
    draw_robot(scene, place(robot.pose.field, mirrored, robot.side, robot.share),
               std::max(0.34F * cell, 6.0F), turn(mirrored) * robot.pose.frame.symmetry(),
               picture.look_at(floor_.size(), cell), robot.gait);
  }
}

void draw_double(Scene& scene, const View& view, Rect area, const Floor& floor,
                 const RoomPicture& picture, int panel) {
  const DoubleMap twice(floor, area, picture.annotations.margin());
  twice.draw(scene, picture, picture);
  add_paint_handles(scene, view, twice.canvases(), floor.room, picture.annotations, panel);
}

}  // namespace halftwist
