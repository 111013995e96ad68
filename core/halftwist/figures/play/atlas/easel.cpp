#include "halftwist/figures/play/atlas/easel.h"

#include <algorithm>
#include <cstdlib>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/common/seam.h"
#include "halftwist/figures/play/atlas/words.h"
#include "halftwist/floor/notation.h"

namespace halftwist::atlas {
namespace {

constexpr int kFieldsSpot = 0;
constexpr int kDockSpot = 1;
constexpr int kRobotSpot = 2;
/// Round the room, for the marks on its edges.
constexpr float kMargin = 8;

std::string spelling(Field field) {
  return text(' ', field.row, ',', field.col);
}

Side towards(Field from, Field to) {
  const int down = to.row - from.row;
  const int right = to.col - from.col;
  if (std::abs(down) > std::abs(right)) return down > 0 ? Side::Bottom : Side::Top;
  return right > 0 ? Side::Right : Side::Left;
}

}  // namespace

Easel::Easel(Rect area, const Pattern& pattern)
    : grid_(Grid::fitted(area.inset(kMargin), pattern.floor.size(), {}, 120)), pattern_(&pattern) {}

std::vector<Field> Easel::painted(const Gesture& stroke) const {
  const Room& room = pattern_->floor.room;
  const Tile first = room.at({stroke.from.row, stroke.from.col});
  std::vector<Field> fields;
  Field at{stroke.from.row, stroke.from.col};
  const auto paint = [&] {
    const bool is_new = std::ranges::find(fields, at) == fields.end();
    if (room.at(at) == first && at != room.start && is_new) fields.push_back(at);
  };
  paint();
  if (stroke.tap) return fields;
  // A quick stroke passes over fields between its points.
  for (std::size_t i = 1; i < stroke.path.size(); ++i) {
    const Point from = stroke.path[i - 1];
    const int samples = 1 + static_cast<int>(2 * length(stroke.path[i] - from) / grid_.cell);
    for (int sample = 1; sample <= samples; ++sample) {
      at = grid_.field_at(mix(from, stroke.path[i], static_cast<float>(sample) / samples));
      paint();
    }
  }
  return fields;
}

std::vector<Command> Easel::led(const Gesture& drag) const {
  const Floor& floor = pattern_->floor;
  Pose pose = pattern_->journey.pose(pattern_->journey.steps());
  std::vector<Command> commands;
  for (const Point point : drag.path) {
    for (const Field target = grid_.field_at(point); pose.field != target;) {
      const Side side = towards(pose.field, target);
      const Command command = pose.frame.command_for(side);
      const Field next = beside(pose.field, side);
      const bool leaves = !floor.size().contains(next);
      if (!leaves && !floor.room.is_floor(next)) break;
      commands.push_back(command);
      if (leaves) return commands;
      pose.field = next;
    }
  }
  return commands;
}

std::optional<Drawing> Easel::preview(const Gesture& drag) const {
  if (drag.from.spot >= kSpots) return std::nullopt;
  Drawing drawing{pattern_->floor.room, pattern_->journey.commands()};
  Room& room = drawing.room;
  if (drag.from.spot == kFieldsSpot) {
    for (const Field field : painted(drag)) {
      room.put(field, room.is_floor(field) ? Tile::Furniture : Tile::Floor);
    }
  } else if (drag.from.spot == kRobotSpot) {
    for (const Command command : led(drag)) drawing.commands.push_back(command);
  } else if (const Field dock = grid_.field_at(drag.to()); room.size.contains(dock)) {
    room.start = dock;
    room.put(dock, Tile::Floor);
  }
  return drawing;
}

void Easel::draw(Scene& scene, const View& view, const Pattern& shown, Moment moment) const {
  scene.box(grid_.bounds(), 0, kGround);
  for (int index = 0; index < grid_.size.area(); ++index) {
    const Field field = grid_.size.field(index);
    const bool is_hovered =
        view.hovering(kFieldsSpot) && field == Field{view.hover->row, view.hover->col};
    scene.box(grid_.tile(field), grid_.tile_radius(), {Role::Linen, is_hovered ? 0.3F : 0.07F});
  }
  const Point tip = draw_motif(scene, grid_, shown, moment);
  draw_edges(scene, grid_.bounds(), shown.gluing());
  const int step = moment.progress < 0.5F ? std::max(moment.step - 1, 0) : moment.step;
  // Half way over an edge it would overhang the margin, so there it hangs back.
  const Rect within = grid_.bounds().inset(std::max(grid_.cell / 2 - kMargin, 0.0F));
  const Point at{std::clamp(tip.x, within.x, within.right()),
                 std::clamp(tip.y, within.y, within.bottom())};
  draw_robot(scene, at, kRobotRadius * grid_.cell, shown.journey.pose(step).frame.symmetry());
  add_spots(scene, view.step);
}

void Easel::add_spots(Scene& scene, int step) const {
  const Easel easel = *this;
  const Room* room = &pattern_->floor.room;
  scene.add({.id = kFieldsSpot,
             .area = grid_.bounds(),
             .rows = grid_.size.rows,
             .cols = grid_.size.cols,
             .grip = Grip::Sweep,
             .label =
                 [room](const Hit& hit) {
                   return field_label(*room, {hit.row, hit.col});
                 },
             .act =
                 [easel, room](const Gesture& stroke) {
                   const std::vector<Field> fields = easel.painted(stroke);
                   if (fields.empty()) return std::string();
                   std::string action = room->is_floor(fields[0]) ? "furnish" : "clear";
                   for (const Field field : fields) action += spelling(field);
                   return action;
                 },
             .tooltip = false});
  scene.add({.id = kDockSpot,
             .area = grid_.rect(room->start),
             .grip = Grip::Carry,
             .label = [](const Hit& /*hit*/) { return say(kDockLabel); },
             .act =
                 [grid = grid_, room](const Gesture& drag) {
                   const Field to = grid.field_at(drag.to());
                   return grid.size.contains(to) && to != room->start ? "start" + spelling(to) : "";
                 }});
  // The trail grows only at its end.
  if (step < pattern_->journey.steps()) return;
  scene.add({.id = kRobotSpot,
             .area = grid_.rect(pattern_->journey.pose(step).field),
             .grip = Grip::Carry,
             .label = [](const Hit& /*hit*/) { return say(kRobotLabel); },
             .act = [easel](const Gesture& drag) { return to_text(easel.led(drag)); },
             .needs = Rights::Drive});
}

}  // namespace halftwist::atlas
