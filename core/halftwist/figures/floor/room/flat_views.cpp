#include "halftwist/figures/floor/room/flat_views.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/common/seam.h"
#include "halftwist/figures/floor/room/copies.h"
#include "halftwist/figures/floor/room/paper.h"
#include "halftwist/figures/floor/room/ride.h"

namespace halftwist {
namespace {

/// For the arrows on the seams, or the letters round a net.
float edge_room(const Floor& floor) {
  return floor.surface.gluing().folds_net ? 16 : 7;
}

/// A tiny room is not blown up to fill an article's figure, but it grows with a whole window.
float largest_cell(Rect area) {
  return std::max(84.0F, std::min(area.width, area.height) / 5);
}

Rect mixed(Rect from, Rect to, float share) {
  return Rect::between(mix(from.at(0, 0), to.at(0, 0), share),
                       mix(from.at(1, 1), to.at(1, 1), share));
}

/// Sizes seem to change evenly when they change by the same factor each moment.
float zoomed(float from, float to, float share) {
  return share == 1 ? to : from * std::pow(to / from, share);
}

Transform moving(Point by) {
  return {.origin = by};
}

/// Part of the way to a symmetry. A reflection is the paper turning over about its mirror line.
Transform on_the_way_to(SquareSymmetry turn, float share) {
  const Point right = turned({1, 0}, turn);
  if (turn.reflects() || share == 1) {
    const float over = (1 - std::cos(kPi * share)) / 2;
    return {mix(Point{1, 0}, right, over), mix(Point{0, 1}, turned({0, 1}, turn), over), {}};
  }
  const float angle = share * std::atan2(right.y + 0.0F, right.x);
  const Point now{std::cos(angle), std::sin(angle)};
  return {now, perpendicular(now), {}};
}

/// How far along x and y the paper must go for a map of it to reach `pixels` across and down.
Point reach_under(const Transform& map, Point pixels) {
  constexpr float kThinnest = 0.4F;  // Paper seen edge on would need to be endless.
  const float shrink = std::max(std::abs(dot(perpendicular(map.right), map.down)), kThinnest);
  return (1 / shrink) * Point{std::abs(map.down.y) * pixels.x + std::abs(map.down.x) * pixels.y,
                              std::abs(map.right.y) * pixels.x + std::abs(map.right.x) * pixels.y};
}

/// The floor has no edge there, so it fades out.
void draw_fading(Scene& scene, Rect window, float strength) {
  constexpr int kBands = 8;
  constexpr float kBand = 2;
  for (int band = 0; band < kBands; ++band) {
    const Paint paint{Role::Paper, strength * (1 - (band + 0.5F) / kBands)};
    for (const auto cut : {&Rect::cut_top, &Rect::cut_bottom, &Rect::cut_left, &Rect::cut_right}) {
      scene.box((window.*cut)(kBand, 0), 0, paint);
    }
  }
}

}  // namespace

FlatLayout FlatLayout::of(Rect area, const Floor& floor, const Annotations& annotations,
                          float plane) {
  const Gluing& gluing = floor.surface.gluing();
  const Size size = floor.size();
  const Rect inner = area.inset(edge_room(floor) + annotations.margin());

  // On a narrow page, half a field of what lies beyond is all that can be spared.
  const float strip = std::ceil(std::max(size.rows, size.cols) / 16.0F);
  const Margins strips = Margins::beyond(
      gluing, strip * Point{area.width < 400 ? 0.5F : 1, area.height < 400 ? 0.5F : 1});
  const Grid map = strips.fit(inner, size, largest_cell(area));

  // A few laps say it all, and a thin room would otherwise repeat hundreds of times.
  constexpr float kMostLaps = 3;
  const Point lap = point(size.cols, size.rows);
  // A copy that ends at a wall is shown whole.
  const auto seen = [&](Side side, float share) {
    return gluing.glues(opposite(side)) ? share : 1;
  };
  const Point first{seen(Side::Left, 0.8F) * lap.x, seen(Side::Top, 0.55F) * lap.y};
  const Point last{seen(Side::Right, 0.8F) * lap.x, seen(Side::Bottom, 0.55F) * lap.y};
  const Margins copies{Margins::beyond(gluing, first).before, Margins::beyond(gluing, last).after};
  Grid tiled = copies.fit(inner, size, 0.8F * largest_cell(area));
  // On a narrow page it is better to see less of the copies than to lose the furniture.
  constexpr float kFurnishedCell = 14;
  if (tiled.cell < kFurnishedCell && tiled.cell > kFurnishedCell / 2) {
    tiled = strips.fit(inner, size, kFurnishedCell);
  }
  const Rect laps = Margins::beyond(gluing, kMostLaps * lap).round(tiled);

  const float share = ease(plane);
  return {{mix(map.origin, tiled.origin, share), mix(map.cell, tiled.cell, share), size},
          mixed(strips.round(map), laps.intersection(area), share),
          mix(0.62F, 0.3F, share)};
}

void draw_flat(Scene& scene, const FlatLayout& layout, const Floor& floor,
               const RoomPicture& picture) {
  const Rect map = layout.grid.bounds();
  const Paper paper(floor, picture, layout.grid);
  const std::shared_ptr<Scene> ground = scene.blank();
  paper.draw_ground(*ground);

  const std::shared_ptr<Scene> robots = scene.blank();
  draw_copy_edges(*robots, map, floor.surface);
  {
    const auto own = robots->clipped(map);
    paper.draw_robots(*robots);
  }
  draw_among_copies(scene, ground, robots, layout.window, map, floor.surface, layout.veil);
  paper.draw_edges(scene);
  picture.annotations.draw_coordinates(scene, layout.grid, edge_room(floor));
  paper.draw_robots(scene);
}

void draw_from_above(Scene& scene, Rect area, const FlatLayout& layout, const Floor& floor,
                     const RoomPicture& picture, float ride, const Motion& lap) {
  // First the copies come out from under their veil, and then it all moves as one sheet.
  const float opened = phase(ride, 0, 0.25F);
  const float moved = phase(ride, 0.12F, 1);
  const Ride robot = Ride::of(floor, picture);
  const Transform to_layout = transform_of(lap);
  const Point on_layout = to_layout(robot.at);
  const float cell = zoomed(layout.grid.cell, ride_cell(area), moved);
  const Point centre = mix(layout.grid.origin + layout.grid.cell * on_layout, area.centre(), moved);
  const Transform turning = on_the_way_to((lap.turn * robot.turn).inverse(), moved) *
                            Transform{to_layout.right, to_layout.down, {}};

  // A thin room's copies would be past counting while it is still small.
  constexpr float kMostLaps = 12;
  const Size size = floor.size();
  const Point off_centre = centre - area.centre();
  const Point reach = (1 / cell) * reach_under(turning, {area.width / 2 + std::abs(off_centre.x),
                                                         area.height / 2 + std::abs(off_centre.y)});
  const Block seen = robot.around({std::min(reach.x, kMostLaps * std::max(size.cols, 2)),
                                   std::min(reach.y, kMostLaps * std::max(size.rows, 2))});
  const std::vector<Copy> around = copies_from_home(floor.surface, seen);

  // The sheet has a field's margin, for a robot that is driving off it.
  const Grid grid{{cell, cell}, cell, size};
  const Transform to_picture =
      moving(centre) * Transform::scaling(cell) * turning * moving(-1 * robot.at);
  const Transform from_sheet = Transform::scaling(1 / cell) * moving(-1 * grid.origin);
  std::vector<Transform> placements;
  placements.reserve(around.size());
  for (const Copy& copy : around) {
    placements.push_back(to_picture * transform_of(copy.motion) * from_sheet);
  }

  const Floor shown = grid.detailed() ? cropped(floor, around, seen) : floor;
  const RoomPicture unrolled = as_unrolled(picture);
  const Paper paper(shown, unrolled, grid);
  const auto ground = std::make_shared<Scene>(cell * (size.cols + 2), cell * (size.rows + 2));
  const std::shared_ptr<Scene> robots = ground->blank();
  paper.draw_ground(*ground);
  draw_borders(*robots, grid, floor.surface.gluing(), 1.5F, true);
  if (picture.annotations.coordinates && opened == 1) number_lines(*robots, grid);
  paper.draw_robots(*robots);

  const auto clip = scene.clipped(area);
  {
    const auto window = scene.clipped(mixed(layout.window.inset(-2), area, opened));
    scene.place(ground, placements);
    // The robot drives over its own image, and not under it.
    scene.place(robots, std::span(placements).subspan(1));
    scene.place(robots, std::span(placements).first(1));
  }
  if (opened < 1) {
    const std::array home{to_picture * transform_of(lap.inverse()) * from_sheet};
    scene.box(area, 0, {Role::Paper, layout.veil * (1 - opened)});
    scene.place(ground, home);
    const std::shared_ptr<Scene> edges = ground->blank();
    paper.draw_edges(*edges);
    {
      const auto fading = scene.faded(1 - opened);
      scene.place(edges, home);
    }
    scene.place(robots, home);
  }
  draw_fading(scene, area, moved);
}

}  // namespace halftwist
