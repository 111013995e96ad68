#include "halftwist/figures/floor/blind/cards.h"

#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/math/wallpaper.h"

namespace halftwist::blind {
namespace {

constexpr int kNameSpot = 2;
constexpr float kLineHeight = 22;
constexpr TextStyle kStrongNote = kNoteText.bolded().in(Role::Ink);

void draw_two_lines(Scene& scene, Rect area, std::string_view first, TextStyle style,
                    std::string_view second) {
  area = area.inset(0, (area.height - 32) / 2);
  scene.label(area.cut_top(16), first, style);
  scene.label(area, second, kNoteText);
}

void draw_reading(Scene& scene, Rect area, Dock dock, SquareSymmetry turn, std::string_view when) {
  const Point centre = area.at(0.5F, 0.36F);
  if (dock == Dock::Round) {
    scene.circle(centre, 8, {}, {Role::Muted, 2.5F});
  } else {
    draw_f(scene, centre, 16, turn, handedness(turn.reflects()));
  }
  scene.label(area.at(0.5F, 0.8F), when, kNoteText.sized(TextSize::Tiny).centred());
}

/// Writes at the left of a line, and cuts that much off it.
void write(Scene& scene, Rect& line, std::string_view words, TextStyle style, float gap) {
  scene.label(line.cut_left(std::min(text_width(words, style) + 1, line.width), gap), words, style);
}

/// In words, and then in notation if there is room.
void draw_symmetry(Scene& scene, Rect line, const Motion& symmetry) {
  draw_f(scene, line.cut_left(14, 6).centre(), 13, symmetry.turn,
         handedness(symmetry.turn.reflects()));
  write(scene, line, in_words(symmetry), kStrongNote, 8);
  const std::string notation = text(kind_of(symmetry), ' ', to_text(symmetry.shift));
  const TextStyle small = kNoteText.sized(TextSize::Tiny);
  if (text_width(notation, small) < line.width) scene.label(line, notation, small);
}

/// Smaller, if it would otherwise be cut short.
TextStyle fitting(std::string_view words, TextStyle style, float width) {
  return text_width(words, style) <= width ? style : style.sized(TextSize::Small);
}

}  // namespace

void draw_readings(Scene& scene, Rect area, Dock dock, const Motion& symmetry) {
  scene.box(area.inset(1), 8, Role::Surface, {Role::Seam, 1.5F});
  area = area.inset(6, 0);
  draw_reading(scene, area.cut_left(36), dock, kIdentity, "at first");
  const Rect between = area.cut_left(16);
  scene.arrow({between.at(0, 0.36F), between.at(1, 0.36F)}, {Role::Muted, 1.5F}, 5);
  draw_reading(scene, area.cut_left(36, 6), dock, symmetry.turn, "now");

  draw_two_lines(
      scene, area,
      text(dock == Dock::Round ? "It supposes a " : "It has found a ", kind_of(symmetry)),
      kStrongNote.in(Role::Seam), in_words(symmetry));
}

void draw_name(Scene& scene, Rect area, const PlaneGroup& group, bool so_far, bool wrong) {
  const GroupName& type = classify(group);
  scene.add({.id = kNameSpot,
             .area = area,
             .label = [&type](const Hit& /*hit*/) { return explain(type); },
             .needs = Rights::All});
  scene.label(area.cut_top(kNameHeight / 2), type.words,
              fitting(type.words, kHeadingText.in(wrong ? Role::Alarm : Role::Ink), area.width));
  const TextStyle symbols = kHeadingText.in(wrong ? Role::Alarm : Role::Seam);
  if (so_far || wrong) write(scene, area, wrong ? "Wrong:" : "So far:", kNoteText, 5);
  write(scene, area, type.signature, symbols, 4);
  write(scene, area, "to Conway,", kNoteText, 6);
  write(scene, area, type.name, symbols, 4);
  write(scene, area, "to crystallographers", kNoteText, 0);
}

float height_for(const PlaneGroup& group) {
  return (std::max<int>(essentials_of(group).size(), 1) + 1) * kLineHeight;
}

void draw_group(Scene& scene, Rect area, const PlaneGroup& group, const Verdict& verdict) {
  const std::vector<Motion> essentials = essentials_of(group);
  const float pitch = std::min(kLineHeight, kLineHeight * area.height / height_for(group));
  if (essentials.empty()) scene.label(area.cut_top(pitch), "No repeats found", kNoteText);
  for (const Motion& symmetry : essentials) draw_symmetry(scene, area.cut_top(pitch), symmetry);
  const std::string words = text(verdict.lead, ' ', verdict.surface);
  scene.label(area.cut_top(pitch), words,
              fitting(words, kBodyText.in(verdict.wrong ? Role::Alarm : Role::Ink), area.width));
}

}  // namespace halftwist::blind
