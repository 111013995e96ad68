#include "halftwist/figures/words/dice_picture.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/words/parts.h"

namespace halftwist::words {
namespace {

constexpr std::array kDieRoles{Role::Upright, Role::Mirrored};
constexpr Word kBlank{0, kPipPlaces};
constexpr int kEditorSpots = 0;
constexpr int kTableSpot = 2;
constexpr int kTallySpot = 3;
constexpr int kTurnerSpots = 4;

/// All that names one of the two dice.
struct DieWords {
  Words title, place, turn, face;
};

constexpr std::array<DieWords, 2> kDieWords{{
    {.title = "First die, face {face}"_en,
     .place = "The first die, row {row}, column {column}"_en,
     .turn = "Turn the first die to its next face"_en,
     .face = "Face {face} of the first die has {count:# pip|# pips}"_en},
    {.title = "Second die, face {face}"_en,
     .place = "The second die, row {row}, column {column}"_en,
     .turn = "Turn the second die to its next face"_en,
     .face = "Face {face} of the second die has {count:# pip|# pips}"_en},
}};

/// The first die's pips are dots and the second's are rings, so that both show where they meet.
void draw_pips(Scene& scene, Rect grid, Word dots, Word rings) {
  const float radius = 0.42F * std::min(grid.width / kPipColumns, grid.height / kPipRows);
  for (int place = 0; place < kPipPlaces; ++place) {
    const Point at =
        grid.cell(place / kPipColumns, place % kPipColumns, kPipRows, kPipColumns).centre();
    if (rings[place] == 1) scene.circle(at, 0.85F * radius, {}, {kDieRoles[1], 0.4F * radius});
    if (dots[place] == 1)
      scene.circle(at, rings[place] == 1 ? 0.55F * radius : radius, kDieRoles[0]);
  }
}

}  // namespace

void DicePicture::draw(Scene& scene, const View& view, Panels panels) const {
  const Rect& area = panels.area;
  const bool stacked = view.narrow();
  if (stacked && area.height < 480 && panels.has(kFacesPanel)) panels.spare({kThrowsPanel});
  const bool tabled = panels.has(kThrowsPanel);
  const Panels table =
      stacked ? panels
              : panels.left({kThrowsPanel}, std::min(0.52F * area.width, 1.15F * area.height), 24);
  const float faces_height =
      stacked && tabled ? (panels.has(kTallyPanel) ? 0.25F : 0.32F) * area.height
                        : std::min((tabled ? 0.48F : 0.6F) * area.height, 0.5F * area.width + 44);
  if (const Panels faces = panels.top({kFacesPanel}, faces_height, stacked ? 8 : 16)) {
    draw_editors(scene, view, faces.band(faces.area.width / 2 + (tabled ? 20 : 44)), !tabled);
  }
  if (const Panels tally = panels.bottom({kTallyPanel}, 0.28F * area.height, 8))
    draw_tally(scene, view, tally.area);
  if (tabled) draw_table(scene, view, (stacked ? panels : table).area.fitted(1.08F));
}

void DicePicture::draw_editors(Scene& scene, const View& view, Rect area, bool turnable) const {
  for (int die = 0; die < 2; ++die) {
    Rect part = area.cell(0, die, 1, 2);
    const Rect title = part.cut_top(turnable ? 40 : 16, 4);
    if (turnable) add_turner(scene, view, title, die);
    scene.label(title.inset(turnable ? 8 : 0, 0),
                text(say(kDieWords[die].title, face_number(die) + 1), turnable ? " →" : ""),
                kNoteText.centred().bolded().in(kDieRoles[die]));
    const Rect card = part.inset(4, 0).fitted(1);
    const Rect grid = card.inset(4);
    scene.box(card, 12, Role::Surface, {kDieRoles[die], 1.5F});

    const int spot = kEditorSpots + die;
    const Word pointed =
        view.hovering(spot)
            ? with_pip_toggled(kBlank, view.hover->row * kPipColumns + view.hover->col)
            : kBlank;
    for (int place = 0; place < kPipPlaces; ++place) {
      const Rect cell = grid.cell(place / kPipColumns, place % kPipColumns, kPipRows, kPipColumns);
      if (pointed[place] == 1) scene.box(cell, 8, {Role::Highlight, 0.45F});
      if (face(die)[place] == 0) scene.circle(cell.centre(), 2, {Role::Muted, 0.5F});
    }
    draw_pips(scene, grid, die == 0 ? face(0) : kBlank, die == 1 ? face(1) : kBlank);
    scene.add({.id = spot,
               .area = grid,
               .rows = kPipRows,
               .cols = kPipColumns,
               .label =
                   [*this, die](const Hit& hit) {
                     const bool has_pip = face(die)[hit.row * kPipColumns + hit.col] == 1;
                     return say(has_pip ? "{place}: a pip."_en : "{place}: empty."_en,
                                say(kDieWords[die].place, hit.row + 1, hit.col + 1));
                   },
               .act =
                   [*this, die](const Gesture& tap) {
                     return text("pip ", die + 1, ' ', face_number(die) + 1, ' ',
                                 tap.from.row * kPipColumns + tap.from.col + 1);
                   },
               .tooltip = false,
               .needs = Rights::Drive});
  }
}

void DicePicture::add_turner(Scene& scene, const View& view, Rect area, int die) const {
  const int id = kTurnerSpots + die;
  scene.box(area.inset(5, 3), 8, Role::Surface, {view.hovering(id) ? Role::Ink : Role::Line});
  const auto next = [&](int which) { return (face_number(which) + (which == die)) % kFaces; };
  add_button_spot(scene, id, area, say(kDieWords[die].turn),
                  set_action(kThrow, text(next(0) * kFaces + next(1) + 1)));
}

Word DicePicture::heading_face(int die, int line) const {
  return line == 0 ? kBlank : dice_[die][line - 1];
}
int DicePicture::total_at(int row, int col) const {
  return overlay(heading_face(0, row), heading_face(1, col)).ones();
}

void DicePicture::draw_table(Scene& scene, const View& view, Rect area) const {
  constexpr int kLines = kFaces + 1;
  for (int index = 1; index < kLines * kLines; ++index) {
    const int row = index / kLines;
    const int col = index % kLines;
    const bool heading = row == 0 || col == 0;
    const bool chosen =
        (row == 0 || row == face_number(0) + 1) && (col == 0 || col == face_number(1) + 1);
    const bool pointed =
        view.hovering(kTallySpot)
            ? !heading && view.hover->col == total_at(row, col)
            : view.hovering(kTableSpot) && view.hover->row == row && view.hover->col == col;
    const Rect card = area.cell(row, col, kLines, kLines).inset(1.5F);
    scene.box(card, 6, heading ? handedness_wash(row == 0) : Role::Surface,
              pointed  ? Stroke{Role::Highlight, 3}
              : chosen ? Stroke{Role::Ink, 2}
                       : Stroke{Role::Line});
    Rect inside = card.inset(0.07F * card.height);
    const Rect pips = heading ? inside.fitted(0.7F) : inside.cut_left(0.6F * inside.height);
    draw_pips(scene, pips, heading_face(0, row), heading_face(1, col));
    if (!heading)
      scene.label(inside.centre() + Point{1, 0}, text(total_at(row, col)),
                  kHeadingText.centred().sized(card.width > 50 ? TextSize::Body : TextSize::Tiny));
  }
  scene.add({.id = kTableSpot,
             .area = area,
             .rows = kLines,
             .cols = kLines,
             .label =
                 [*this](const Hit& hit) {
                   if (hit.row > 0 && hit.col > 0)
                     return say("Faces {first} and {second} show {total}", hit.row, hit.col,
                                total_at(hit.row, hit.col));
                   if (hit.row == hit.col) return say("The 36 throws");
                   return say(kDieWords[hit.row == 0].face, hit.row + hit.col,
                              total_at(hit.row, hit.col));
                 },
             .act =
                 [*this](const Gesture& tap) {
                   const int first = tap.from.row > 0 ? tap.from.row - 1 : face_number(0);
                   const int second = tap.from.col > 0 ? tap.from.col - 1 : face_number(1);
                   return set_action(kThrow, text(first * kFaces + second + 1));
                 },
             .needs = Rights::Drive});
}

void DicePicture::draw_tally(Scene& scene, const View& view, Rect area) const {
  constexpr int kTotals = kPipPlaces + 1;
  const Totals ways = tally(dice_);
  const std::string note = say("Throws by total. Outlines: two ordinary dice.");
  scene.label(area.cut_top(note_height(note, area.width), 4), note, kNoteText.centred());
  scene.add({.id = kTallySpot,
             .area = area,
             .cols = kTotals,
             .label =
                 [ways](const Hit& hit) {
                   return say(
                       "Total {total}: {count:# throw|# throws}, and {ordinary} with ordinary dice",
                       hit.col, ways[hit.col], ordinary_ways(hit.col));
                 },
             .needs = Rights::All});
  const Rect axis = area.cut_bottom(14, 2);
  const float rise = area.height / std::max(7, std::ranges::max(ways));
  for (int total = 0; total < kTotals; ++total) {
    const Rect column = area.cell(0, total, 1, kTotals).inset(2, 0);
    const auto bar = [&](int from, int to) {
      return Rect{column.x, column.bottom() - to * rise, column.width, (to - from) * rise};
    };
    const bool pointed = view.hovering(kTallySpot) && view.hover->col == total;
    for (int block = 0; block < ways[total]; ++block) {
      const Role fill = block >= ordinary_ways(total)         ? Role::Alarm
                        : ways[total] == ordinary_ways(total) ? Role::Good
                                                              : Role::Muted;
      scene.box(bar(block, block + 1).inset(1.5F, rise / 10), 2, pointed ? Role::Highlight : fill);
    }
    if (ordinary_ways(total) > 0) scene.box(bar(0, ordinary_ways(total)), 3, {}, {Role::Ink, 1});
    scene.label(axis.cell(0, total, 1, kTotals).centre(), text(total),
                kNoteText.sized(TextSize::Tiny).centred());
  }
}

}  // namespace halftwist::words
