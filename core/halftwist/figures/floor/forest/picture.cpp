#include "halftwist/figures/floor/forest/picture.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/forest/captions.h"

namespace halftwist::forest {
namespace {

/// Any less, and the arrays would leave the trees too little.
constexpr float kRoomyHeight = 440;

bool is_tall(Rect area) {
  return area.width < 1.3F * area.height;
}

Point corner_of(Rect area) {
  return area.at(0, 0) + Point{12, 12};
}

std::string hop_count(const Moment& moment) {
  return say("{hops:# hop|# hops} so far", moment.hops_so_far());
}

std::string forest_heading(const Moment& moment) {
  if (moment.laid() == 0) return say("The forest");
  int trees = 0;
  for (int item = 0; item < moment.laid(); ++item) {
    if (moment.after[item].parent == item) ++trees;
  }
  return say("{trees:# tree|# trees}, longest climb {depth}", trees, greatest_depth(moment.after));
}

/// The name of a forest's kind, and its hops as a number and as a share of `most`.
void draw_score(Scene& scene, Rect& area, const Moment& moment, int most) {
  scene.label(area.cut_top(area.width < 200 ? 26 : 20), name_of(moment.replay.tricks()),
              kHeadingText.centred());
  scene.label(area.cut_top(16, 2), hop_count(moment), kNoteText.centred().in(Role::Ink));
  Rect bar = area.cut_top(5, 5).inset(6, 0);
  scene.box(bar, 2.5F, Role::Line);
  if (moment.hops_so_far() == 0) return;
  scene.box(bar.cut_left(bar.width * moment.hops_so_far() / most), 2.5F, Role::Ink);
}

ArraysPanel arrays_in(const Panels& table, const Moment& moment) {
  return {table.band(ArraysPanel::height(moment.rule)).inset(1), moment};
}

}  // namespace

std::optional<int> Picture::pointed_item(const Moment& moment) const {
  if (view.hovering(FloorSpot)) {
    return moment.replay.item_on({view.hover->row, view.hover->col}, view.step);
  }
  const int item = view.hover ? view.hover->spot % SpotsInForest - FirstNodeSpot : -1;
  return item >= 0 && item < moment.laid() ? std::optional(item) : std::nullopt;
}

Point Picture::draw_floor_panels(Panels floor, const Moment& moment, Point otherwise) const {
  if (const Panels key = floor.bottom({kKey}, 18, 2)) draw_key(scene, key.area, moment);
  if (!floor) return otherwise;
  return draw_floor(scene, floor.area, moment, view, Annotations::of(params), params[kLook]);
}

void Picture::draw_replay(Panels panels, const ForestReplay& replay) const {
  Moment moment(replay, view, panels.has(kTrees) || panels.has(kArrays));
  moment.pointed = pointed_item(moment);
  const bool crowded = view.narrow() && view.bounds.height < kRoomyHeight && moment.has_bits();
  if (crowded && panels.has(kFloor) && panels.has(kTrees)) panels.spare({kArrays});
  const Panels table = panels.bottom({kArrays}, ArraysPanel::height(moment.rule), 6);
  const ArraysPanel arrays = arrays_in(table, moment);
  if (view.hovering(ArraysSpot)) moment.pointed = arrays.item_in(view.hover->col);
  if (moment.pointed >= moment.laid()) moment.pointed.reset();

  Panels& trees = panels;
  const Rect area = trees.area;
  const bool stacked = is_tall(area) && trees.has(kTrees);
  if (stacked && trees.has(kFloor)) trees.spare({kKey});
  Panels floor = !trees.has(kFloor) ? trees.bottom({kKey}, 18, 2)
                 : stacked          ? trees.top({kFloor, kKey}, 0.44F * area.height, 4)
                                    : trees.left({kFloor, kKey}, 0.46F * area.width, 8);
  if (floor.has(kFloor) && trees && !stacked) {
    scene.label(floor.area.cut_top(20, 4), say("The floor"), kHeadingText.centred());
  }
  const Point newest = draw_floor_panels(floor, moment, corner_of(area));
  if (trees) {
    scene.label(trees.area.cut_top(20), forest_heading(moment), kHeadingText.centred());
    scene.label(trees.area.cut_top(16), hop_count(moment), kNoteText.centred().in(Role::Ink));
    draw_trees(scene, trees.area, moment, newest);
  }
  if (table) arrays.draw(scene, moment);
}

void Picture::draw_comparison(Panels panels, const ForestReplay& left,
                              const ForestReplay& right) const {
  const Rect area = panels.area;
  if (panels.has(kTrees) && (view.narrow() || area.height < kRoomyHeight)) panels.spare({kArrays});
  if (is_tall(area)) panels.spare({kKey});
  const Panels floor = !panels.has(kFloor) ? panels.bottom({kKey}, 18, 2)
                       : is_tall(area)     ? panels.top({kFloor, kKey}, 0.33F * area.height, 4)
                                           : panels.left({kFloor, kKey}, 0.3F * area.width, 8);
  Moment on_floor(left, view, true);
  on_floor.pointed = pointed_item(on_floor);
  const Point newest = draw_floor_panels(floor, on_floor, corner_of(area));

  const int most = std::max(left.at(left.steps()).hops, right.at(right.steps()).hops);
  scene.line(panels.area.at(0.5F, 0), panels.area.at(0.5F, 1), {Role::Line});
  for (const int side : {0, 1}) {
    Moment moment(side == 0 ? left : right, view, true);
    moment.pointed = on_floor.pointed;
    moment.first_spot = side * SpotsInForest;
    Panels trees = panels;
    trees.area = panels.area.cell(0, side, 1, 2).inset(4, 0);
    draw_score(scene, trees.area, moment, most);
    const Panels table = trees.bottom({kArrays}, ArraysPanel::height(moment.rule), 2);
    if (trees) draw_trees(scene, trees.area, moment, newest);
    if (table) arrays_in(table, moment).draw(scene, moment);
  }
}

void Picture::draw_question(const Panels& panels, const ForestReplay& replay) const {
  constexpr float kGap = 6;
  Moment moment = Moment::question(replay);
  // Playing points at each field in turn. At rest the question is the same at every step.
  if (view.step > 0 && view.progress < 1) moment.pointed = replay.at(view.step).laid - 1;

  // The arrays are tall enough to write in, and go on in further bands.
  const float band = 1.3F * ArraysPanel::height(moment.rule) + kGap;
  const int columns = ArraysPanel(panels.area.inset(1), moment).columns();
  const int bands = (moment.laid() + columns - 1) / columns;
  const bool has_floor = panels.has(kFloor) || !panels.has(kArrays);
  Rect area = panels.area;
  if (panels.has(kArrays) && (!has_floor || bands * band < 0.6F * area.height)) {
    const int shown = std::min(bands, static_cast<int>((area.height + kGap) / band));
    Rect table = area.cut_bottom(std::min(std::max(shown, 1) * band, area.height));
    for (int i = 0; i < std::max(shown, 1); ++i) {
      ArraysPanel arrays(table.cut_top(std::min(band - kGap, table.height), kGap).inset(1), moment);
      arrays.scroll_to(i * columns);
      arrays.draw(scene, moment);
    }
  }
  if (has_floor) draw_floor(scene, area, moment, view, Annotations::of(params), params[kLook]);
}

}  // namespace halftwist::forest
