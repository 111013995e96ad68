#include "halftwist/figures/floor/room/edge_handles.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/common/seam.h"
#include "halftwist/figures/floor/room/edge_corners.h"
#include "halftwist/figures/floor/room/edge_edit.h"
#include "halftwist/figures/floor/room/edge_text.h"
#include "halftwist/figures/floor/room/passage.h"
#include "halftwist/floor/edge_word.h"

namespace halftwist {
namespace {

constexpr float kTarget = 44;  ///< The side of what a finger can hit.
constexpr float kButtonRadius = 12;
constexpr float kButtonOut = 21;  ///< From an edge to the middle of its buttons.
constexpr float kMargin = kButtonOut + kButtonRadius + 2;
constexpr float kHeadHeight =
    25;  ///< The edge word's line, where a long hint can be two small ones.
constexpr Stroke kGlow{{Role::Highlight, 0.45F}, 12};

/// Beside the room if there is width to spare, or else below it, in as many lines as fit.
Rect cut_words(Rect& area) {
  constexpr float kColumn = 180;
  constexpr float kLeastRoom = 170;
  const float line = kNoteText.line_height();
  const bool low = area.height < kLeastRoom + 3 * line;
  const float spare = area.width - (low ? 1 : 1.2F) * area.height;
  if (spare > (low ? 0.7F : 1) * kColumn) {
    const Rect column = area.cut_right(std::min(spare, kColumn), 4);
    return column.inset(0, std::max(column.height / 2 - 70, 0.0F));
  }
  const float lines = std::clamp(std::floor((area.height - kLeastRoom) / line), 1.0F, 4.0F);
  return area.cut_bottom(
      kHeadHeight + (std::min(lines, area.width < 420 ? 4.0F : 3.0F) - 1) * line + 1, 2);
}

void draw_glow(Scene& scene, Rect map, Side side) {
  scene.line(corner_before(map, side), corner_before(map, turned(side, 1)), kGlow);
}

/// The other edge that a drag has come to, if it is near one.
std::optional<Side> target_of(Rect map, Side from, Point at) {
  const Point on_map{std::clamp(at.x, map.x, map.right()), std::clamp(at.y, map.y, map.bottom())};
  if (length(at - on_map) > 2 * kTarget) return std::nullopt;
  Side nearest = from;
  float least = -kTarget;
  for (const Side side : kSides) {
    const float outside = dot(at - corner_before(map, side), direction(side));
    if (outside <= least) continue;
    nearest = side;
    least = outside;
  }
  return nearest == from ? std::nullopt : std::optional(nearest);
}

int dragged_shift(const Gesture& gesture, const Grid& grid, int shift) {
  const float rows = gesture.tap ? 1 : (gesture.to().y - gesture.from.at.y) / grid.cell;
  return floor_mod(shift + static_cast<int>(std::round(rows)), grid.size.rows);
}

}  // namespace

EdgeEditor::EdgeEditor(const View& view, Rect area, const Floor& floor,
                       const Annotations& annotations, float plane, int panel)
    : view_(view),
      floor_(floor),
      gluing_(floor.surface.gluing()),
      numbers_(annotations.margin()),
      base_(kEdgeSpotsEach * panel),
      words_(cut_words(area)) {
  constexpr float kLargestCell = 72;
  const float share = ease(plane);
  const Size size = floor.size();
  const Grid grid = Grid::fitted(area.inset(kMargin + numbers_), size,
                                 0.3F * share * point(size.cols, size.rows), kLargestCell);
  map_ = grid.bounds();
  const Rect window =
      map_.inset(-kMargin - 2 * share * map_.width, -kMargin - 2 * share * map_.height);
  layout_ = {grid, window.intersection(area), mix(0.72F, 0.4F, share)};
}

std::optional<Side> EdgeEditor::carried() const {
  for (const Side side : kSides) {
    const int id = base_ + number(side);
    if (view_.dragging(id + BandSpot) || view_.dragging(id + LetterSpot)) return side;
  }
  return std::nullopt;
}

Point EdgeEditor::button(Side side, int place) const {
  const Point middle = mix(corner_before(map_, side), corner_before(map_, turned(side, 1)), 0.5F);
  const float out = kButtonOut + (side == Side::Top || side == Side::Left ? numbers_ : 0);
  return middle + out * direction(side) + place * kTarget * direction(turned(side, 1));
}

bool EdgeEditor::pointed_at(Side side) const {
  const int id = base_ + number(side);
  return view_.hovering(id + BandSpot) || view_.hovering(id + LetterSpot);
}

void EdgeEditor::draw_button(Scene& scene, Point at, bool lit, std::string_view face) const {
  if (editable())
    scene.circle(at, kButtonRadius, lit ? Role::Highlight : Role::Surface, {Role::Seam, 1.5F});
  scene.label(at, face, kHeadingText.in(lit ? Role::OnHue : Role::Ink).centred());
}

void EdgeEditor::add_edge(Scene& scene, Side side) const {
  const int id = base_ + number(side);
  const Point letter = button(side, -1);
  const Point out = direction(side);
  const float inside = reach_inside(map_, floor_.size());
  const Rect band = Rect::between(corner_before(map_, side) - inside * out,
                                  corner_before(map_, turned(side, 1)) + (kTarget - inside) * out);
  const bool is_target = carried() && !view_.drag->tap;
  // A finger that lands on the letter drags it. Elsewhere along the edge it may be scrolling.
  Spot spot{
      .id = id + BandSpot,
      .area = band.intersection(scene.bounds()),
      .anchor = letter,
      .grip = Grip::Sweep,
      .label = [gluing = &gluing_, side, is_target](
                   const Hit&) { return is_target ? drop_label(side) : edge_label(*gluing, side); },
      .act =
          [kind = static_cast<int>(gluing_.kind(side)), map = map_, side](const Gesture& gesture) {
            const std::string_view name = kEdgeNames[number(side)];
            const int next = kind < static_cast<int>(EdgeKind::Fold) ? kind + 1 : 0;
            if (gesture.tap) return text("edge ", name, ' ', kEdgeKindNames[next]);
            const std::optional<Side> target = target_of(map, side, gesture.to());
            return target ? text("glue ", name, ' ', kEdgeNames[number(*target)]) : "";
          },
      .tooltip = false};
  scene.add(spot);
  spot.id = id + LetterSpot;
  spot.area = Rect::around(letter + (kTarget / 2 - kButtonOut) * out, kTarget, kTarget)
                  .intersection(scene.bounds());
  spot.grip = Grip::Carry;
  scene.add(std::move(spot));

  draw_button(scene, letter, pointed_at(side), text(gluing_.word()[number(side)]));
}

void EdgeEditor::add_arrow(Scene& scene, Side side) const {
  const int id = base_ + ArrowSpot + number(side);
  const Point at = button(side, 0);
  const Point out = direction(side);
  const Point along = direction(turned(side, 1));
  // It reaches in over the arrow that is on the edge itself.
  const float in = dot(at - corner_before(map_, side), out) + reach_inside(map_, floor_.size());
  scene.add(
      {.id = id,
       .area = Rect::between(at - in * out - kTarget / 2 * along, at + kTarget / 2 * (out + along))
                   .intersection(scene.bounds()),
       .anchor = at,
       .label = [gluing = &gluing_, side](const Hit&) { return arrow_label(*gluing, side); },
       .act = [side](const Gesture&) { return text("flip ", kEdgeNames[number(side)]); }});
  if (view_.hovering(id)) {
    // A flip belongs to the pair: it is the same whichever of the two arrows turns.
    draw_glow(scene, map_, side);
    draw_glow(scene, map_, *gluing_.partner(side));
  }
  draw_button(scene, at, view_.hovering(id), "");
  for (const float way : {-1, 1}) {
    const Point middle = at + 3.25F * way * out;
    scene.arrow({middle - 6 * way * along, middle + 6 * way * along},
                {view_.hovering(id) ? Role::OnHue : Role::Seam, 1.5F}, 4);
  }
}

void EdgeEditor::add_shift(Scene& scene) const {
  const int id = base_ + ShiftSpot;
  const Grid& grid = layout_.grid;
  const Point at = button(Side::Left, 1);
  const int shift = floor_mod(gluing_.shift(), grid.size.rows);
  scene.add({.id = id,
             .area = Rect::around(at - Point{1, 0}, kTarget, kTarget).intersection(scene.bounds()),
             .grip = Grip::Carry,
             .label = [shift](const Hit&) { return shift_label(shift); },
             .act =
                 [grid, shift](const Gesture& gesture) {
                   return set_action(kShift, text(dragged_shift(gesture, grid, shift)));
                 }});
  const bool dragged = view_.dragging(id) && !view_.drag->tap;
  const int shown = dragged ? dragged_shift(*view_.drag, grid, shift) : shift;
  if (dragged || view_.hovering(id)) {
    // The top row's way out to the right, and back in at the left.
    for (const Field field : {Field{0, grid.size.cols - 1}, Field{shown, 0}}) {
      scene.box(grid.rect(field), grid.tile_radius(), kGlow.paint, {Role::Highlight, 2.5F});
    }
  }
  draw_button(scene, at, view_.hovering(id), text(shown < 10 ? "+" : "", shown));
}

Gluing EdgeEditor::draw_drag(Scene& scene, Side from, bool must_unroll) const {
  const Point at = view_.drag->to();
  Gluing made = gluing_;
  draw_glow(scene, map_, from);
  if (const std::optional<Side> target = target_of(map_, from, at)) {
    made = with_pair(gluing_, from, *target, false);
    if (must_unroll) made = nearest_that_unrolls(made, from);
    draw_glow(scene, map_, *target);
    // A small room with the new edges, in the shape that the room will have.
    const float side = std::max(0.5F * std::min(map_.width, map_.height), 40.0F);
    const Rect small = Rect::around(map_.centre(), made.needs_square() ? side : 1.3F * side, side);
    scene.box(small.inset(-14), 8, {Role::Paper, 0.94F}, {Role::Line});
    draw_edges(scene, small, made);
  }
  scene.line(button(from, -1), at, {Role::Seam, 2, 5});
  scene.circle(at, 6, Role::Seam, {Role::Paper, 2});
  return made;
}

void EdgeEditor::draw_words(Scene& scene, const Gluing& shown) const {
  const auto clip = scene.clipped(words_);
  Rect area = words_;
  const std::string word = shown.word();
  const bool in_column = words_.x > map_.right();
  Rect head = area.cut_top(kHeadHeight);
  scene.label(head.cut_left(text_width(word, kHeadingText) + 1, 8), word, kHeadingText);
  draw_passage(scene, area, in_words(shown), kNoteText.in(Role::Ink));
  if (!editable()) return;

  Words hint = kEdgeHint;
  for (const Side side : kSides) {
    if (pointed_at(side)) hint = kEdgeKindHints[static_cast<int>(gluing_.kind(side))];
  }
  if (carried()) hint = kDropHint;
  area.cut_top(8);
  in_column ? draw_passage(scene, area, say(hint), kNoteText)
            : scene.label(head, say(hint), kNoteText);
}

void EdgeEditor::draw(Scene& scene, bool must_unroll) const {
  const std::optional<Side> from = carried();
  if (!from) {
    scene.add({.id = base_ + WordsSpot, .area = words_, .label = [gluing = &gluing_](const Hit&) {
                 return gluing_label(*gluing);
               }});
  }
  for (const Side side : kSides) add_edge(scene, side);

  // While an edge is carried the rest is only to be seen, so that each arrow key finds an edge.
  const std::shared_ptr<Scene> inert = scene.blank();
  Scene& rest = from ? *inert : scene;
  for (const Side side : kSides) {
    if (editable() && gluing_.kind(side) == EdgeKind::Glued) add_arrow(rest, side);
  }
  // Round a tiny room it would lie on the top edge's letter. More has the shift too.
  const bool has_room = std::max(map_.width, map_.height) > 2.2F * kTarget;
  if (gluing_.name == kTorus.name && floor_.size().rows > 1 && has_room) add_shift(rest);
  add_corners(rest, view_, map_, floor_.surface, base_ + PointSpot, true);
  scene.append(*inert);

  draw_words(scene, from && !view_.drag->tap ? draw_drag(scene, *from, must_unroll) : gluing_);
}

}  // namespace halftwist
