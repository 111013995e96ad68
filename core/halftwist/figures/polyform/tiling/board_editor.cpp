// The board as a grid to paint, with a corner to pull and a stepper for each of its sides.
#include <algorithm>
#include <cmath>
#include <memory>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/seam.h"
#include "halftwist/figures/polyform/tiling/board.h"
#include "halftwist/figures/polyform/tiling/params.h"
#include "halftwist/figures/polyform/tiling/sketch.h"
#include "halftwist/figures/polyform/tiling/state.h"
#include "halftwist/figures/polyform/tiling/tray.h"
#include "halftwist/floor/notation.h"
#include "halftwist/polyform/notation.h"

namespace halftwist::polyform {
namespace {

/// A field's spot has the field's number, and these come after all those.
constexpr int kCornerSpot = kMostSlots;
constexpr int kFirstStepperSpot = kCornerSpot + 1;

constexpr Paint kHole = blend(Role::Paper, Role::Furniture, 0.55F);

/// A sketch in the picture. The spots share it, since they outlive the drawing.
struct Easel {
  Sketch sketch;
  Board grid;
  Camera camera;

  /// The field at a point, or kNone. On all three grids that is the one with the nearest centre.
  int field_at(Point at) const {
    int nearest = 0;
    const auto distance = [&](int field) {
      const Point gap = camera(grid.slots[field].centre) - at;
      return dot(gap, gap);
    };
    for (int field = 1; field < grid.size(); ++field) {
      if (distance(field) < distance(nearest)) nearest = field;
    }
    return polygon_contains(outline_of(grid, nearest, camera), at) ? nearest : kNone;
  }

  /// Every field under a gesture, with none skipped between two quick pointer events.
  std::vector<int> swept(const Gesture& gesture) const {
    std::vector<int> fields{gesture.from.spot};
    if (gesture.tap) return fields;
    Point from = gesture.from.at;
    for (const Point to : gesture.path) {
      const float cells = length(to - from) / camera.scale();
      const int samples = 1 + static_cast<int>(std::min(3 * cells, 1000.0F));
      for (int i = 1; i <= samples; ++i) {
        const int field = field_at(mix(from, to, static_cast<float>(i) / samples));
        if (field != kNone && std::ranges::count(fields, field) == 0) fields.push_back(field);
      }
      from = to;
    }
    return fields;
  }

  /// A stroke that starts on a cell makes holes, and one that starts on a hole makes cells.
  std::string paint(const Gesture& gesture) const {
    std::string action = sketch.is_cell(gesture.from.spot) ? "hole" : "cell";
    for (const int field : swept(gesture)) {
      const auto [row, col] = sketch.grid().field(field);
      action += text(' ', row, ',', col);
    }
    return action;
  }

  Point pitch() const { return camera(sketch.pitch()) - camera({}); }

  Size pulled_size(const Gesture& gesture) const {
    const Point pull = gesture.to() - gesture.from.at;
    const auto side = [](int now, float change) {
      return static_cast<int>(std::clamp<float>(now + std::round(change), 1, Room::kLongestSide));
    };
    return {side(sketch.size().rows, pull.y / pitch().y),
            side(sketch.size().cols, pull.x / pitch().x)};
  }
};

using SharedEasel = std::shared_ptr<const Easel>;

SharedEasel easel_in(Rect area, const Sketch& sketch) {
  constexpr float kLargestCell = 52;
  Board grid = sketch.slots();
  const Rect extent = extent_of(grid);
  const float scale =
      std::min({area.width / extent.width, area.height / extent.height, kLargestCell});
  const Camera camera = Camera::centred(grid, area.centre(), scale);
  return std::make_shared<const Easel>(Easel{sketch, std::move(grid), camera});
}

void add_fields(Scene& scene, const View& view, const SharedEasel& easel) {
  const bool painting = view.drag && view.drag->from.spot < easel->grid.size();
  const std::vector<int> wet = painting ? easel->swept(*view.drag) : std::vector<int>();
  for (int field = 0; field < easel->grid.size(); ++field) {
    const bool is_wet = std::ranges::count(wet, field) > 0;
    const bool is_cell = is_wet ? !easel->sketch.is_cell(wet[0]) : easel->sketch.is_cell(field);
    Spot spot{.id = field,
              .outline = outline_of(easel->grid, field, easel->camera),
              .anchor = easel->camera(easel->grid.slots[field].centre),
              .grip = Grip::Sweep,
              .tooltip = false};
    spot.area = bounds_of(spot.outline);
    spot.label = [name = easel->sketch.grid().field(field), is_cell](const Hit& /*hit*/) {
      return say(is_cell ? "{place}: a cell."_en : "{place}: a hole."_en, to_text(name));
    };
    spot.act = [easel](const Gesture& gesture) { return easel->paint(gesture); };
    scene.polygon(spot.outline, is_cell ? Paint(Role::Surface) : kHole, {Role::Line});
    scene.add(std::move(spot));
  }
}

void draw_outline(Scene& scene, const Board& board, const Easel& easel) {
  if (board.gluing.has_seams()) {
    return draw_edges(scene, extent_of(easel.grid, easel.camera), surface_of(board));
  }
  std::vector<int> open = all_slots(board);
  std::erase_if(open, [&](int slot) { return !board.slots[slot].open; });
  draw_border(scene, board, open, easel.camera, {Role::Ink, 2});
}

void add_corner(Scene& scene, const View& view, const SharedEasel& easel) {
  const Rect extent = extent_of(easel->grid, easel->camera);
  const Point knob = extent.at(1, 1) + Point{10, 10};
  scene.add({.id = kCornerSpot,
             .area = Rect::around(knob + Point{6, 6}, kFingerWidth, kFingerWidth)
                         .intersection(scene.bounds()),
             .anchor = knob,
             .grip = Grip::Carry,
             .label = [](const Hit& /*hit*/) { return say("Drag to resize the board"); },
             .act =
                 [easel](const Gesture& gesture) {
                   return text("resize ", to_text(easel->pulled_size(gesture)));
                 }});

  if (!view.dragging(kCornerSpot)) {
    scene.circle(knob, 10, view.hovering(kCornerSpot) ? Role::Highlight : Role::Surface,
                 {Role::Ink, 1.5F});
    for (const Point way : {Point{4, 4}, Point{-4, -4}}) {
      scene.arrow({knob, knob + way}, {Role::Ink, 1.25F}, 4);
    }
    return;
  }
  const Size now = easel->sketch.size();
  const Size size = easel->pulled_size(*view.drag);
  const Rect pulled =
      Rect{extent.x, extent.y, extent.width + (size.cols - now.cols) * easel->pitch().x,
           extent.height + (size.rows - now.rows) * easel->pitch().y}
          .intersection(scene.bounds());
  scene.box(pulled, 0, {Role::Highlight, 0.2F}, {Role::Ink, 1.5F, 5});
  const Rect tag = Rect::around(pulled.centre(), 76, 24);
  scene.box(tag, 6, Role::Ink);
  scene.label(tag, text(size.rows, " × ", size.cols), kHeadingText.in(Role::OnStrong).centred());
}

struct StepperWords {
  Words unit, add, remove;
};

constexpr StepperWords kRowWords{"{count:row|rows}"_en, "Add a row: now {count:# row|# rows}"_en,
                                 "Remove a row: now {count:# row|# rows}"_en};
constexpr StepperWords kColumnWords{"{count:column|columns}"_en,
                                    "Add a column: now {count:# column|# columns}"_en,
                                    "Remove a column: now {count:# column|# columns}"_en};

/// − and + round the number of rows or of columns. Keys cannot pull the corner outwards.
void add_stepper(Scene& scene, const View& view, Rect area, Size size, bool rows) {
  const StepperWords& words = rows ? kRowWords : kColumnWords;
  const int count = rows ? size.rows : size.cols;
  for (const bool more : {false, true}) {
    const int id = kFirstStepperSpot + (rows ? 0 : 2) + (more ? 1 : 0);
    const Rect button = more ? area.cut_right(kFingerWidth) : area.cut_left(kFingerWidth);
    Size next = size;
    (rows ? next.rows : next.cols) += more ? 1 : -1;
    std::string action = next.area() > 0 ? text("resize ", to_text(next)) : "";
    std::string label = say(more ? words.add : words.remove, count);

    const Scene::Scope fade = scene.faded(action.empty() ? 0.4F : 1);
    draw_card(scene, button.inset(3), false, view.hovering(id));
    scene.label(button, more ? "+" : "−", kBodyText.sized(TextSize::Large).centred());
    scene.add({.id = id,
               .area = button,
               .label = [=](const Hit& /*hit*/) { return label; },
               .act = [=](const Gesture& /*gesture*/) { return action; },
               .tooltip = false});
  }
  scene.label(area.at(0.5F, 0.33F), text(count), kHeadingText.centred());
  scene.label(Rect::around(area.at(0.5F, 0.7F), area.width + 4, 14), say(words.unit, count),
              kNoteText.centred());
}

}  // namespace

void draw_board_editor(Scene& scene, const View& view, const TilingState& state) {
  constexpr float kStepperWidth = 152;
  constexpr float kRoomForCorner = 24;
  const std::optional<Sketch> sketch = Sketch::of(state.params);
  if (!sketch) return;
  Rect area = view.bounds;
  const Rect strip = area.cut_bottom(kFingerWidth, 4);
  area = area.inset(7);
  area.cut_right(kRoomForCorner - 7);
  area.cut_bottom(kRoomForCorner);

  const SharedEasel easel = easel_in(area, *sketch);
  add_fields(scene, view, easel);
  draw_outline(scene, state.puzzle().board, *easel);
  if (view.hover && !view.drag && view.hover->spot < easel->grid.size()) {
    scene.polygon(outline_of(easel->grid, view.hover->spot, easel->camera), {},
                  {Role::Highlight, 2.5F});
  }
  add_corner(scene, view, easel);

  const float width = std::min(strip.width, 2 * kStepperWidth + 24);
  Rect steppers = Rect::around(strip.centre(), width, strip.height);
  const float each = std::min(kStepperWidth, width / 2);
  add_stepper(scene, view, steppers.cut_left(each), sketch->size(), true);
  add_stepper(scene, view, steppers.cut_right(each), sketch->size(), false);
}

}  // namespace halftwist::polyform
