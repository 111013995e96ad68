#include "halftwist/figures/floor/blind/cards.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/flow.h"
#include "halftwist/math/wallpaper.h"

namespace halftwist::blind {
namespace {

constexpr int kNameSpot = 2;
constexpr float kLineHeight = 22;
constexpr TextStyle kStrongNote = kNoteText.bolded().in(Role::Ink);

/// Draws at the left of the area, and cuts that much off it.
void draw_reading(Scene& scene, Rect& area, Dock dock, SquareSymmetry turn, std::string_view when) {
  constexpr TextStyle kWhen = kNoteText.sized(TextSize::Tiny).centred();
  const Rect column = area.cut_left(std::max(36.0F, text_width(when, kWhen)));
  const Point centre = column.at(0.5F, 0.36F);
  if (dock == Dock::Round) {
    scene.circle(centre, 8, {}, {Role::Muted, 2.5F});
  } else {
    draw_f(scene, centre, 16, turn, handedness(turn.reflects()));
  }
  scene.label(column.at(0.5F, 0.8F), when, kWhen);
}

/// In words, and then in notation if there is room.
void draw_symmetry(Scene& scene, Rect line, const Motion& symmetry) {
  draw_f(scene, line.cut_left(14, 6).centre(), 13, symmetry.turn,
         handedness(symmetry.turn.reflects()));
  const std::string words = in_words(symmetry);
  scene.label(line, words, kStrongNote);
  line.cut_left(text_width(words, kStrongNote), 9);
  const std::string notation = in_notation(symmetry);
  const TextStyle small = kNoteText.sized(TextSize::Tiny);
  if (text_width(notation, small) < line.width) scene.label(line, notation, small);
}

}  // namespace

void draw_readings(Scene& scene, Rect area, Dock dock, const Motion& symmetry) {
  scene.box(area.inset(1), 8, Role::Surface, {Role::Seam, 1.5F});
  area = area.inset(6, 0);
  draw_reading(scene, area, dock, kIdentity, say("at first"));
  const Rect between = area.cut_left(16);
  scene.arrow({between.at(0, 0.36F), between.at(1, 0.36F)}, {Role::Muted, 1.5F}, 5);
  draw_reading(scene, area, dock, symmetry.turn, say("now"));

  area.cut_left(6);
  area = area.inset(0, 2);
  scene.label(area.cut_top(20), discovery_of(symmetry, dock), kStrongNote.in(Role::Seam));
  scene.label(area, in_words(symmetry), kNoteText);
}

float draw_name(Scene* scene, Rect area, const PlaneGroup& group, bool so_far, bool wrong) {
  constexpr float kRow = 19;
  const GroupName& type = classify(group);
  Flow flow(area, kRow, 8);
  const std::string name = translated(type.words);
  TextStyle heading = kHeadingText.in(wrong ? Role::Alarm : Role::Ink);
  if (text_width(name, heading) > area.width) heading.size = TextSize::Small;
  for (const std::string& line : wrapped(name, heading, area.width)) {
    const Rect row = flow.next(area.width);
    if (scene != nullptr) scene->label(row, line, heading);
  }

  const TextStyle symbols = kHeadingText.in(wrong ? Role::Alarm : Role::Seam);
  const auto write = [&](Words label, std::string_view symbol) {
    const std::string words = say(label);
    const float indent = text_width(words, kNoteText) + (symbol.empty() ? 0.0F : 4.0F);
    const Point at = flow.next(indent + text_width(symbol, symbols)).at(0, 0.5F);
    if (scene == nullptr) return;
    scene->label(at, words, kNoteText);
    scene->label(at + Point{indent, 0}, symbol, symbols);
  };
  write("Conway:"_en, type.signature);
  write("Crystallographers:"_en, type.name);
  if (so_far || wrong) write(wrong ? "(wrong)"_en : "(so far)"_en, "");

  if (scene != nullptr) {
    scene->add({.id = kNameSpot,
                .area = area,
                .label = [&type](const Hit& /*hit*/) { return explain(type); },
                .needs = Rights::All});
  }
  return flow.height();
}

float height_for(const PlaneGroup& group) {
  return (std::max<int>(essentials_of(group).size(), 1) + 1) * kLineHeight;
}

void draw_group(Scene& scene, Rect area, const PlaneGroup& group, const Verdict& verdict) {
  const std::vector<Motion> essentials = essentials_of(group);
  const float pitch = std::min(kLineHeight, kLineHeight * area.height / height_for(group));
  if (essentials.empty()) scene.label(area.cut_top(pitch), say("No repeats found"), kNoteText);
  for (const Motion& symmetry : essentials) draw_symmetry(scene, area.cut_top(pitch), symmetry);
  // A long verdict may take two small lines.
  scene.label(area.cut_top(pitch).inset(0, -1.5F), verdict.words,
              kBodyText.in(verdict.wrong ? Role::Alarm : Role::Ink));
}

}  // namespace halftwist::blind
