#include "halftwist/figures/floor/blind/symmetry_marks.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/flow.h"

namespace halftwist {
namespace {

using Kind = SymmetryElement::Kind;

struct Wording {
  Words key;
  Words tooltip;
};

/// In the order of Kind.
constexpr std::array<Wording, 4> kWords{{
    {"mirror"_en, "A mirror line: flip the pattern over it, and it looks the same."_en},
    {"glide"_en,
     "A glide line: flip the pattern over it and slide along it, and it looks the same."_en},
    {"half turn"_en, "A centre: give the pattern a half turn about it, and it looks the same."_en},
    {"quarter turn"_en,
     "A centre: give the pattern a quarter turn about it, and it looks the same."_en},
}};
constexpr Wording kCellWords{"one repeat"_en,
                             "The edge of one repeat: shifts of it fill the pattern."_en};

constexpr Stroke kCellStroke{{Role::Seam, 0.25F}, 7};
/// In pixels, between neighbouring centres.
constexpr float kLeastGap = 9;

/// The radius of a centre's mark where there is room. Lines grow thinner with it.
constexpr float kFullSize = 6.5F;

void draw_line(Scene& scene, Kind kind, Point from, Point to, float size) {
  const float weight = size / kFullSize;
  scene.line(from, to,
             kind == Kind::Mirror
                 ? Stroke{Paint(Role::Mirrored).in_mono(Hatch::Solid), 2.25F * weight}
                 : Stroke{{Role::Mirrored, weight}, 1.4F * weight, 4});
}

void draw_centre(Scene& scene, Kind kind, Point at, float radius) {
  constexpr Stroke kHalo{Role::Paper, 1};
  if (kind == Kind::QuarterTurn) {
    scene.box(Rect::around(at, 1.7F * radius, 1.7F * radius), 0, Role::Seam, kHalo);
    return;
  }
  constexpr int kCorners = 12;
  std::vector<Point> lens;
  for (int corner = 0; corner < kCorners; ++corner) {
    const Point round = polar({}, 1, 2 * kPi * static_cast<float>(corner) / kCorners);
    lens.push_back(at + radius * Point{0.62F * round.x * std::abs(round.x), 1.15F * round.y});
  }
  scene.polygon(std::move(lens), Role::Seam, kHalo);
}

Point place(const SymmetryMarks& marks, Vector halves) {
  return marks.grid.centre({}) + marks.grid.cell / 2 * direction(halves - 2 * marks.first);
}

/// In pixels: half the shortest shift, which is how near to one another marks can be.
float gap_of(const SymmetryMarks& marks, const PlaneGroup& group) {
  float gap = 1000;
  for (const Vector side : short_basis(group.shifts())) {
    gap = std::min(gap, marks.grid.cell / 2 * length(direction(side)));
  }
  return gap;
}

std::vector<SymmetryElement> shown(const SymmetryMarks& marks, const PlaneGroup& group) {
  if (gap_of(marks, group) < kLeastGap) return {};
  const Size size = marks.grid.size;
  return symmetry_elements(group, marks.first, marks.first + Vector{size.rows - 1, size.cols - 1});
}

/// Half the length of the grid's shadow on a line that runs that way.
float reach_along(Rect bounds, Point way) {
  return (std::abs(way.x) * bounds.width + std::abs(way.y) * bounds.height) / 2;
}

/// The outline of the cell. A frieze's runs off the grid on both sides, but only just: the command
/// line's rasteriser loses a clipped group that reaches far outside the picture.
std::vector<Point> cell_corners(const SymmetryMarks& marks, const PlaneGroup& group) {
  const LatticeCell cell = lattice_cell(group, marks.inside);
  if (!marks.with_cell || cell.sides.empty()) return {};
  Point corner = place(marks, cell.corner);
  const Point one = marks.grid.cell * direction(cell.sides.front());
  Point other = marks.grid.cell * direction(cell.sides.back());
  if (cell.sides.size() == 1) {
    const Rect bounds = marks.grid.bounds();
    const Point way = perpendicular(unit(one));
    const float reach = reach_along(bounds, way) + 2 * kCellStroke.width;
    other = 2 * reach * way;
    corner = corner + (dot(bounds.centre() - corner, way) - reach) * way;
  }
  return {corner, corner + one, corner + one + other, corner + other};
}

/// A line grows both ways from the middle of the grid, and a centre drops into place.
void draw_element(Scene& scene, const SymmetryMarks& marks, const SymmetryElement& element,
                  float radius, float arrived) {
  const Point at = place(marks, element.at);
  if (!element.is_line()) {
    const auto fade = scene.faded(arrived);
    draw_centre(scene, element.kind, at, radius * mix(3, 1, arrived));
    return;
  }
  const Rect bounds = marks.grid.bounds();
  const Point way = unit(direction(element.along));
  const Point middle = at + dot(bounds.centre() - at, way) * way;
  const float reach = reach_along(bounds, way);
  const auto clip = scene.clipped(bounds.inset(-1));
  draw_line(scene, element.kind, middle - arrived * reach * way, middle + arrived * reach * way,
            radius);
}

/// Which kinds of element the group has anywhere, in the order of Kind.
std::array<bool, 4> kinds_of(const PlaneGroup& group) {
  std::array<bool, 4> has{};
  for (const Motion& motion : group.representatives()) {
    if (motion.turn.reflects()) {
      const ParallelAxes axes(group, motion);
      has[axes.mirror_at(axes.first()) ? 0 : 1] = true;
      has[axes.mirror_at(axes.first() + axes.spacing()) ? 0 : 1] = true;
    } else if (motion.turn != kIdentity) {
      has[motion.turn == kHalfTurn ? 2 : 3] = true;
    }
  }
  // The only half turn of a rosette with a quarter turn has the same centre.
  if (has[3] && group.shifts().rank() == 0) has[2] = false;
  return has;
}

}  // namespace

void SymmetryMarks::draw(Scene& scene, const PlaneGroup& before, float arrived) const {
  for (const bool old : {true, false}) {
    const std::vector<Point> corners = cell_corners(*this, old ? before : group);
    const auto clip = scene.clipped(grid.bounds().inset(-kCellStroke.width / 2));
    const auto fade = scene.faded(old ? 1 - arrived : arrived);
    if (!corners.empty() && arrived != (old ? 1 : 0)) scene.polygon(corners, {}, kCellStroke);
  }

  const float radius =
      std::clamp(std::min(0.4F * grid.cell, 0.2F * gap_of(*this, group)), 3.5F, kFullSize);
  const std::vector<SymmetryElement> known = shown(*this, arrived >= 1 ? group : before);
  for (const SymmetryElement& element : known) draw_element(scene, *this, element, radius, 1);
  if (arrived <= 0 || arrived >= 1) return;
  for (const SymmetryElement& element : shown(*this, group)) {
    if (std::ranges::find(known, element) == known.end()) {
      draw_element(scene, *this, element, radius, arrived);
    }
  }
}

std::string SymmetryMarks::describe(Field field) const {
  if (gap_of(*this, group) < kLeastGap) return {};
  const Vector position = first + Vector{field.row, field.col};
  const std::vector<SymmetryElement> near = symmetry_elements(group, position, position);
  // Centres come last, and are harder to point at than lines.
  if (!near.empty()) return say(kWords[static_cast<int>(near.back().kind)].tooltip);

  const std::vector<Point> corners = cell_corners(*this, group);
  const Rect reach = grid.rect(field).inset(-1);
  int within = 0;
  for (const Point corner : {reach.at(0, 0), reach.at(0, 1), reach.at(1, 0), reach.at(1, 1)}) {
    within += !corners.empty() && polygon_contains(corners, corner) ? 1 : 0;
  }
  return within % 4 != 0 ? say(kCellWords.tooltip) : "";
}

float draw_symmetry_legend(Scene* scene, Rect area, const PlaneGroup& group, bool with_cell) {
  constexpr int kCell = 4;
  const std::array<bool, 4> has = kinds_of(group);
  Flow flow(area, 20, 12);
  for (int entry = 0; entry <= kCell; ++entry) {
    if (entry == kCell ? !with_cell || group.shifts().rank() == 0 : !has[entry]) continue;
    const std::string words = say(entry == kCell ? kCellWords.key : kWords[entry].key);
    const float sign_width = entry < 2 ? 22 : 12;
    Rect place = flow.next(sign_width + 5 + text_width(words, kNoteText));
    if (scene == nullptr) continue;
    const Rect sign = place.cut_left(sign_width, 5);
    if (entry == kCell) {
      scene->box(Rect::around(sign.centre(), 10, 10), 0, {}, {kCellStroke.paint, 4});
    } else if (entry < 2) {
      draw_line(*scene, static_cast<Kind>(entry), sign.at(0, 0.5F), sign.at(1, 0.5F), kFullSize);
    } else {
      draw_centre(*scene, static_cast<Kind>(entry), sign.centre(), 6);
    }
    scene->label(place, words, kNoteText);
  }
  return flow.height();
}

}  // namespace halftwist
