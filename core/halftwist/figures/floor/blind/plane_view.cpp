#include "halftwist/figures/floor/blind/plane_view.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/blind/words.h"
#include "halftwist/figures/floor/flow.h"
#include "halftwist/figures/floor/room/mat.h"
#include "halftwist/math/modular.h"

namespace halftwist::blind {
namespace {

using Status = BlindRobot::Status;

constexpr float kLargestCell = 40;
constexpr float kCopyOpacity = 0.5F;
constexpr Paint kInRadius{Role::Line, 0.3F};
constexpr Paint kFrontier = Role::Surface;

Paint paint_of(Ground ground, SquareSymmetry turn) {
  return ground == Ground::Blocked ? kBumped : handedness_wash(turn.reflects());
}

void draw_frontier(Scene& scene, Rect tile) {
  scene.box(tile.inset(0.5F), 0.09F * tile.width, kFrontier, {{Role::Muted, 0.45F}});
  if (tile.width < 13) return;
  const TextSize size = tile.width < 24 ? TextSize::Tiny : TextSize::Small;
  scene.label(tile.centre(), "?", kNoteText.sized(size).centred());
}

/// The corners of all that a run touches, and of the cell or the arrows that it ends with.
std::array<Vector, 2> extremes(const Replay& replay, const Atlas& atlas, bool marked) {
  Vector least = atlas.least();
  Vector most = atlas.most();
  const auto include = [&](Vector from, Vector to) {
    least = {std::min(least.row, from.row), std::min(least.col, from.col)};
    most = {std::max(most.row, to.row), std::max(most.col, to.col)};
  };
  constexpr Vector kMargin{1, 1};
  const PlaneGroup& group = replay.eras().back().map.group();
  if (!marked) {
    for (const Motion& symmetry : essentials_of(group))
      include(symmetry.shift - kMargin, symmetry.shift + kMargin);
    return {least, most};
  }
  const LatticeCell cell = lattice_cell(group, atlas.point_for_cell(group));
  for (unsigned corner = 0; corner < 1U << cell.sides.size(); ++corner) {
    Vector at{floor_div(cell.corner.row, 2), floor_div(cell.corner.col, 2)};
    if (corner % 2 == 1) at = at + cell.sides[0];
    if (corner >= 2) at = at + cell.sides[1];
    include(at, at + kMargin);
  }
  return {least, most};
}

/// The scale suits the whole run, so that nothing jumps. Spare room shows more of the plane.
Grid grid_for(const Replay& replay, const Atlas& atlas, Rect area, bool marked) {
  const auto [least, most] = extremes(replay, atlas, marked);
  const Vector whole = most - least + Vector{1, 1};
  const Size span{std::min(whole.row, atlas.widest()), std::min(whole.col, atlas.widest())};
  const float cell = Grid::fitted(area, span, {}, kLargestCell).cell;
  const Size size{std::max(span.rows, static_cast<int>(area.height / cell)),
                  std::max(span.cols, static_cast<int>(area.width / cell))};
  return Grid::fitted(area, size, {}, cell);
}

/// Along one axis. If the run is too long to show whole, the view follows the robot by half pages.
int first_shown(int least, int most, int shown, int robot) {
  const int spare = shown - (most - least + 1);
  if (spare >= 0) return least - spare / 2;
  const int page = shown / 2;
  return std::clamp(floor_div(robot + page / 2, page) * page - page, least, least - spare);
}

}  // namespace

PlaneView::PlaneView(const Replay& replay, const Atlas& atlas, Rect area, const Grid& grid,
                     Vector first, const View& view, Style style)
    : replay_(replay),
      atlas_(atlas),
      view_(view),
      style_(style),
      moment_(replay.moment(view.step)),
      known_until_(moment_.command -
                   (view.step > 0 && !moment_.folds && view.progress < 0.5F ? 1 : 0)),
      area_(area),
      grid_(grid),
      first_(first) {
  style_.look = look_for(style.look, 0, grid.cell);
}

PlaneView::PlaneView(const Replay& replay, const Atlas& atlas, Rect area, const View& view,
                     Style style)
    : PlaneView(replay, atlas, area, grid_for(replay, atlas, area, style.marked), {}, view, style) {
  const Vector robot = replay.standing(moment_.command).position;
  const auto [least, most] = extremes(replay, atlas, style.marked);
  first_ = {first_shown(least.row, most.row, grid_.size.rows, robot.row),
            first_shown(least.col, most.col, grid_.size.cols, robot.col)};
}

void PlaneView::draw(Scene& scene) const {
  const auto clip = scene.clipped(area_);
  if (!grid_.detailed()) {
    draw_coarse_map(scene, shown_era());
  } else if (moment_.folds && view_.progress < 1) {
    draw_folding(scene);
  } else {
    draw_radius(scene, shown_era());
    draw_map(scene, shown_era(), true, true);
  }
  if (style_.marked) {
    // They come first in a fold, which is then seen to go by them.
    const bool arriving = moment_.folds && !misfolds();
    marks().draw(scene, replay_.eras()[shown_era() - (arriving ? 1 : 0)].map.group(),
                 arriving ? phase(view_.progress, 0, 0.3F) : 1);
  }
  draw_robot_and_trail(scene);

  const bool at_rest = moment_.status == Status::Stopped && view_.progress >= 1;
  if (moment_.status == Status::Contradiction && view_.progress > kLanded) {
    draw_clashes(scene);
  } else if (moment_.returns || (moment_.folds && !at_rest)) {
    const Motion symmetry =
        replay_.eras()[moment_.returns ? moment_.era + 1 : moment_.era].symmetry;
    draw_link(scene, {}, symmetry.shift, in_words(symmetry), Role::Seam,
              moment_.returns ? phase(view_.progress, 0.5F, 1) : 1);
  } else if (!style_.marked) {
    draw_learnt(scene);
  }
  add_spot(scene);
}

const Sighting* PlaneView::pointed_at() const {
  if (!view_.hovering(kSpot)) return nullptr;
  return square(moment_.era, position_of({view_.hover->row, view_.hover->col})).sighting;
}

Atlas::Square PlaneView::square(int era, Vector position) const {
  return atlas_.square(replay_.eras()[era].map, known_until_, position);
}

bool PlaneView::in_radius(int era, Vector position) const {
  return replay_.in_radius(moment_.command, replay_.eras()[era].map.group(), position);
}

/// A fold that does not fit is shown, and then taken back to show why.
bool PlaneView::misfolds() const {
  return moment_.folds && moment_.status == Status::Contradiction;
}

SymmetryMarks PlaneView::marks() const {
  const PlaneGroup& group = replay_.eras()[shown_era()].map.group();
  return {group, grid_, first_, atlas_.point_for_cell(group)};
}

void PlaneView::draw_marks_legend(Scene& scene, Rect area) const {
  if (draw_symmetry_legend(&scene, area, marks().group) == 0) {
    scene.label(area.cut_top(20), say("No mirrors, glides or centres to mark"), kNoteText);
  }
}

void PlaneView::draw_radius(Scene& scene, int era) const {
  if (moment_.status == Status::Stopped && era == moment_.era && style_.keyed) return;
  for (int index = 0; index < grid_.size.area(); ++index) {
    const Field field = grid_.size.field(index);
    const Vector position = position_of(field);
    // While the map folds, the squares that it leaves are bare paper again.
    const Atlas::Square here = moment_.folds && era < moment_.era && view_.progress < 1
                                   ? Atlas::Square{}
                                   : square(era, position);
    const bool covered = here.ground != Ground::Unknown || here.frontier;
    if (!covered && (!style_.keyed || in_radius(era, position)))
      scene.box(grid_.tile(field), grid_.tile_radius(), kInRadius);
  }
}

void PlaneView::draw_map(Scene& scene, int era, bool originals, bool copies) const {
  const Sighting* pointed = era == moment_.era ? pointed_at() : nullptr;
  for (int index = 0; index < grid_.size.area(); ++index) {
    const Field field = grid_.size.field(index);
    const Atlas::Square here = square(era, position_of(field));
    if (!(here.copy() ? copies : originals)) continue;
    if (pointed != nullptr && here.sighting == pointed) {
      scene.box(grid_.rect(field).inset(-1), grid_.tile_radius(), {}, {Role::Highlight, 3});
    }
    const bool put_off = here.frontier && !in_radius(era, position_of(field));
    // A wash is pale already, and its hue has to show.
    const float faint = here.ground == Ground::Floor ? 0.85F : kCopyOpacity;
    const auto fade = scene.faded(here.copy() || put_off ? faint : 1);
    draw_square(scene, grid_.tile(field), here, here.to_home.turn.inverse());
  }
  if (!copies) return;
  if (moment_.status == Status::Exploring && style_.keyed) {
    draw_outline(scene, [&](Vector position) { return in_radius(era, position); },
                 {Role::Muted, 1.25F, 3});
  }
  // The creases, round the part of the plane that all the rest folds onto.
  const PlaneGroup& group = replay_.eras()[era].map.group();
  draw_outline(scene, [&](Vector position) { return atlas_.to_home(group, position) == Motion{}; },
               {Role::Seam, 1.5F});
}

/// Too small for tiles: one pixel for every so many squares, which keeps a frame quick.
void PlaneView::draw_coarse_map(Scene& scene, int era) const {
  constexpr float kMostSamples = 30'000;
  const int stride =
      static_cast<int>(std::ceil(std::sqrt(grid_.size.rows * (grid_.size.cols / kMostSamples))));
  const Size size{(grid_.size.rows + stride - 1) / stride, (grid_.size.cols + stride - 1) / stride};
  Raster raster{{grid_.origin.x, grid_.origin.y, stride * grid_.cell * size.cols,
                 stride * grid_.cell * size.rows},
                size.rows,
                size.cols};
  enum Shade : std::uint8_t {
    Beyond,
    Near,
    Frontier,
    Upright,
    Blocked,
    Copy,
    MirroredCopy,
    BlockedCopy
  };
  raster.paints = {Role::Paper,        blend(Role::Paper, Role::Line, kInRadius.alpha),
                   Role::Highlight,    blend(Role::UprightWash, Role::Upright, 0.25F),
                   Role::Furniture,    Role::UprightWash,
                   Role::MirroredWash, blend(Role::Paper, Role::Furniture, kCopyOpacity)};

  std::vector<std::uint8_t> cells(size.area());
  for (int index = 0; index < size.area(); ++index) {
    const Vector position = first_ + stride * Vector{size.field(index).row, size.field(index).col};
    const Atlas::Square here = square(era, position);
    if (here.ground == Ground::Blocked) {
      cells[index] = here.copy() ? BlockedCopy : Blocked;
    } else if (here.ground == Ground::Floor) {
      cells[index] = here.to_home.turn.reflects() ? MirroredCopy : here.copy() ? Copy : Upright;
    } else if (moment_.status != Status::Stopped) {
      cells[index] = here.frontier ? Frontier : in_radius(era, position) ? Near : Beyond;
    }
  }
  raster.cells = std::make_shared<const std::vector<std::uint8_t>>(std::move(cells));
  scene.raster(std::move(raster));
  draw_dock(scene, centre({}), kIdentity);
}

void PlaneView::draw_square(Scene& scene, Rect tile, const Atlas::Square& square,
                            SquareSymmetry turn) const {
  if (square.frontier) draw_frontier(scene, tile);
  if (square.ground == Ground::Unknown) return;
  scene.box(tile, std::min(grid_.tile_radius(), std::min(tile.width, tile.height) / 2),
            paint_of(square.ground, turn));
  if (square.dock) draw_dock(scene, tile.centre(), turn);
}

template <class Region>
void PlaneView::draw_outline(Scene& scene, Region inside, Stroke stroke) const {
  for (int index = 0; index < grid_.size.area(); ++index) {
    const Vector position = position_of(grid_.size.field(index));
    if (!inside(position)) continue;
    for (const Side side : kSides) {
      if (inside(position + offset(side))) continue;
      const Point middle = centre(position) + grid_.cell / 2 * direction(side);
      const Point along = grid_.cell / 2 * perpendicular(direction(side));
      scene.line(middle - along, middle + along, stroke);
    }
  }
}

void PlaneView::draw_dock(Scene& scene, Point at, SquareSymmetry turn) const {
  const bool round = replay_.dock() == Dock::Round;
  if (style_.look == Look::Room) {
    round ? draw_round_mat(scene, at, grid_.cell)
          : draw_mat(scene, at, grid_.cell, turn, turn.reflects());
  } else if (round) {
    scene.circle(at, std::max(0.26F * grid_.cell, 3.0F), {}, {Role::Muted, 2});
  } else {
    draw_f(scene, at, std::max(0.45F * grid_.cell, 7.0F), turn, handedness(turn.reflects()));
  }
}

void PlaneView::add_spot(Scene& scene) const {
  scene.add({.id = kSpot,
             .area = grid_.bounds(),
             .rows = grid_.size.rows,
             .cols = grid_.size.cols,
             .label =
                 [&atlas = atlas_, &map = replay_.map(moment_), command = known_until_,
                  marks = marks(), marked = style_.marked](const Hit& hit) {
                   const Vector position = marks.first + Vector{hit.row, hit.col};
                   return sentences({describe(atlas.square(map, command, position), position),
                                     marked ? marks.describe({hit.row, hit.col}) : ""});
                 },
             .needs = Rights::All});
}

void PlaneView::draw_legend(Scene& scene, Rect area, int radius) const {
  constexpr float kSwatch = 14;
  struct Entry {
    Paint paint;
    Words name;
  };
  const std::array<Entry, 4> entries{
      {{kBumped, "bumped"_en},
       {grid_.detailed() ? kFrontier : Role::Highlight, "not tried yet"_en},
       {{Role::Furniture, 0.6F * kCopyOpacity}, "faded: a copy"_en},
       {{Role::Line, 0.6F}, radius > 0 ? "to try first"_en : "unknown"_en}}};
  Flow flow(area, 20, 14);
  for (const auto& [paint, name] : entries) {
    const std::string words = say(name);
    Rect entry = flow.next(kSwatch + 5 + text_width(words, kNoteText));
    const Rect swatch = Rect::around(entry.cut_left(kSwatch, 5).centre(), kSwatch, kSwatch);
    if (paint == kFrontier) {
      draw_frontier(scene, swatch);
    } else {
      scene.box(swatch, 2, paint);
    }
    scene.label(entry, words, kNoteText);
  }
}

}  // namespace halftwist::blind
