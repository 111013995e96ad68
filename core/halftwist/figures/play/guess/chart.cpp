#include "halftwist/figures/play/guess/chart.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/floor/blind/plane_view.h"
#include "halftwist/figures/floor/blind/words.h"
#include "halftwist/figures/floor/room/pad.h"
#include "halftwist/floor/notation.h"

namespace halftwist::guess {
namespace {

constexpr int kFirstPadSpot = 10;

/// Grows to hold a field and its neighbours.
void include(Rect& sight, Vector position) {
  const Rect more = Rect::around(direction(position), 3, 3);
  sight = Rect::between(
      {std::min(sight.x, more.x), std::min(sight.y, more.y)},
      {std::max(sight.right(), more.right()), std::max(sight.bottom(), more.bottom())});
}

/// How the plane lies in the picture.
struct Camera {
  Point middle;  ///< In fields.
  float cell = 0;

  /// It shows all of `sight` if it can, and otherwise as much as lies round the robot.
  static Camera on(Rect sight, Vector robot, Rect area) {
    constexpr float kSmallestCell = 12;
    constexpr float kLargestCell = 46;
    const float fitting = std::min(area.width / sight.width, area.height / sight.height);
    const float cell = std::floor(std::clamp(fitting, kSmallestCell, kLargestCell));
    const auto near = [cell](float wanted, int to, float pixels) {
      const float reach = std::max(pixels / cell / 2 - 1.5F, 0.0F);
      return std::clamp(wanted, to - reach, to + reach);
    };
    return {{near(sight.centre().x, robot.col, area.width),
             near(sight.centre().y, robot.row, area.height)},
            cell};
  }
};

}  // namespace

Chart::Chart(const Round& round) : round_(round), atlas_(round.deck->home_of) {
  const blind::Replay& replay = round.replay;
  const Rect first = Rect::around({}, 5, 5);
  Rect sight = first;
  for (int step = 0; step <= replay.steps(); ++step) {
    const blind::Replay::Moment moment = replay.moment(step);
    const FoldedMap& map = replay.map(moment);
    const auto include_home = [&](Vector at) {
      include(sight, atlas_.to_home(map.group(), at)(at));
    };
    if (moment.folds) {
      sight = first;
      for (const Sighting& sighting : map.sightings()) {
        if (sighting.ground == Ground::Floor && sighting.step <= moment.command)
          include_home(sighting.at);
      }
      for (const Motion& symmetry : blind::essentials_of(map.group()))
        include(sight, symmetry.shift);
    }
    include(sight, position(step));
    include_home(position(step));
    sights_.push_back(sight);
  }
}

Vector Chart::position(int step) const {
  return round_.replay.standing(round_.replay.moment(step).command).position;
}

Ground Chart::beside(int step, Command command) const {
  const blind::Replay::Moment moment = round_.replay.moment(step);
  return atlas_.square(round_.replay.map(moment), moment.command, position(step) + offset(command))
      .ground;
}

void Chart::draw(Scene& scene, Rect area, const View& view, bool drivable) const {
  area = area.inset(1);  // For its border.
  const blind::Replay::Moment moment = round_.replay.moment(view.step);
  const int before = std::max(view.step - 1, 0);
  const Camera from = Camera::on(sights_[before], position(before), area);
  const Camera to = Camera::on(sights_[view.step], position(view.step), area);
  const float share = moment.folds ? phase(view.progress, 0.5F, 1) : ease(view.progress);
  const float cell = mix(from.cell, to.cell, share);
  Point mat = area.centre() - cell * mix(from.middle, to.middle, share);

  // A bump jolts the whole map, and flashes round it.
  const bool jolted = round_.bumped(moment.command) && view.progress > 0.4F && view.progress < 1;
  const float shock = jolted ? (1 - view.progress) / 0.6F : 0;
  if (jolted) {
    const Point way = direction(offset(round_.sensations[moment.command - 1].command));
    mat = mat + 7 * shock * std::sin(3 * kPi * (1 - shock)) * way;
  }

  const auto fields_to = [cell](float pixels) {
    return static_cast<int>(std::ceil(pixels / cell));
  };
  const Vector first{-fields_to(mat.y - area.y), -fields_to(mat.x - area.x)};
  const Point origin = mat + cell * (direction(first) - Point{0.5F, 0.5F});
  const Grid grid{{std::round(origin.x), std::round(origin.y)},
                  cell,
                  {fields_to(area.bottom() - origin.y), fields_to(area.right() - origin.x)}};
  blind::PlaneView(round_.replay, atlas_, area, grid, first, view,
                   {.own_colour = true, .keyed = false, .marked = round_.deck->marked})
      .draw(scene);
  scene.box(area, 3, {}, {Role::Line});
  if (jolted) scene.box(area.inset(1), 3, {}, {{Role::Alarm, shock}, 3});

  const Vector robot = position(view.step) - first;
  const auto clip = scene.clipped(area);
  if (drivable) add_pad(scene, grid.centre({robot.row, robot.col}), cell, view);
}

/// However small the fields, each target is large enough for a finger.
void Chart::add_pad(Scene& scene, Point robot, float cell, const View& view) const {
  const float reach = std::max(1.5F * cell, 56.0F);
  for (const Command command : kCommands) {
    const Point ahead = direction(offset(command));
    const Point aside = perpendicular(ahead);
    const std::vector<Point> wedge{
        robot + cell / 2 * (ahead - aside), robot + reach * (ahead - 0.7F * aside),
        robot + reach * (ahead + 0.7F * aside), robot + cell / 2 * (ahead + aside)};
    const int id = kFirstPadSpot + number(command);
    if (view.hovering(id)) {
      scene.box(Rect::around(robot + cell * ahead, cell - 2, cell - 2), 0.09F * cell, {},
                {Role::Highlight, 2.5F});
    }
    scene.add(
        {.id = id,
         .area = bounds_of(wedge),
         .outline = wedge,
         .anchor = robot + cell * ahead,
         .label = [command](const Hit& /*hit*/) { return drive_label(command); },
         .act = [command](const Gesture& /*gesture*/) { return to_text(std::vector{command}); },
         .tooltip = false,
         .needs = Rights::Drive});
  }
}

}  // namespace halftwist::guess
