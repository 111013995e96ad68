#include "halftwist/figures/words/parts.h"

#include <algorithm>
#include <array>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist::words {
namespace {

struct Change {
  Words name;  ///< In English it is the action too.
  Words in_brief;
  Words label;
  Words help;
  bool Sameness::*allowed;
};

constexpr std::array<Change, 3> kChanges{{
    {"invert"_en, "inv"_en, "Invert"_en, "Swapping 0 with 1 leaves a word the same."_en,
     &Sameness::invert},
    {"reverse"_en, "rev"_en, "Reverse"_en, "Reading a word backwards leaves it the same."_en,
     &Sameness::reverse},
    {"rotate"_en, "rot"_en, "Rotate"_en,
     "Moving its first letter to the end leaves a word the same."_en, &Sameness::rotate},
}};

}  // namespace

Result<Clean> clean_sameness(std::string_view typed, const Params& /*earlier*/) {
  return cleaned(parse_sameness(typed));
}

std::vector<Control> sameness_toggles(Sameness same) {
  std::vector<Control> toggles;
  toggles.reserve(kChanges.size());
  for (const Change& change : kChanges) {
    toggles.push_back({.kind = Control::Kind::Toggle,
                       .label = say(change.label),
                       .action = change.name.english,
                       .value = same.*change.allowed ? "true" : "false",
                       .part = kSameControl.name,
                       .help = say(change.help)});
  }
  return toggles;
}

Result<Edit> toggle_sameness(const Request& request, Sameness same, bool Sameness::*change) {
  const std::string value = lowered(trimmed(request.rest));
  if (value != "true" && value != "false") return request.misread();
  same.*change = value == "true";
  return Edit{{{kSame, to_text(same)}}};
}

std::string words_named(int length, Sameness same) {
  constexpr std::array kNames{"Plain words of length {length}"_en,
                              "Invertible words of length {length}"_en,
                              "Reversible words of length {length}"_en,
                              "Invertible, reversible words of length {length}"_en,
                              "Cyclic words of length {length}"_en,
                              "Invertible, cyclic words of length {length}"_en,
                              "Reversible, cyclic words of length {length}"_en,
                              "Invertible, reversible, cyclic words of length {length}"_en};
  return say(kNames[(same.invert ? 1 : 0) + (same.reverse ? 2 : 0) + (same.rotate ? 4 : 0)],
             length);
}

std::vector<std::string> changes_named(Sameness same, bool brief) {
  std::vector<std::string> names;
  for (const Change& change : kChanges) {
    if (same.*change.allowed) names.push_back(say(brief ? change.in_brief : change.name));
  }
  if (names.empty()) names.push_back(say("plain"));
  return names;
}

Result<int> parse_index(std::string_view typed, Words rule, int most) {
  const auto number = parse_whole(typed);
  if (number && *number >= 1 && *number <= most) return static_cast<int>(*number) - 1;
  const std::string found =
      trimmed(typed).empty() ? say("Found nothing.") : say("Found {typed}.", in_quotes(typed));
  return Error{sentences({found, say(rule, most)})};
}

float note_height(std::string_view note, float width, TextStyle style) {
  return style.line_height() * wrapped(note, style, width).size();
}

void draw_letter(Scene& scene, Rect tile, int letter, Role ink) {
  const float side = std::min(tile.width, tile.height);
  const Stroke edge{ink == Role::Ink ? Role::Line : ink, 1};
  scene.box(tile.inset(std::min(side / 16, 1.5F)), side / 6, letter == 1 ? ink : Role::Surface,
            letter == 0 && side >= 6 ? edge : Stroke{});
  if (tile.width < 9 || tile.height < 13) return;
  const TextSize size = side >= 30   ? TextSize::Large
                        : side >= 18 ? TextSize::Small
                                     : TextSize::Tiny;
  scene.label(tile.centre(), text(letter),
              {letter == 1 ? Role::OnStrong : ink, size, Align::Centre, true});
}

void draw_word(Scene& scene, Rect row, Word word, Role ink) {
  for (int place = 0; place < word.length; ++place) {
    draw_letter(scene, row.cell(0, place, 1, word.length), word[place], ink);
  }
}

void draw_flippable_word(Scene& scene, const View& view, Rect area, Word word, int spot, Role ink) {
  const Rect row =
      Rect::around(area.centre(), std::min(area.width, area.height * word.length), area.height);
  draw_word(scene, row, word, ink);
  if (view.hovering(spot)) {
    scene.box(row.cell(0, view.hover->col, 1, word.length).inset(1), 7, {}, {Role::Highlight, 3});
  }
  scene.add({.id = spot,
             .area = row,
             .cols = word.length,
             .label =
                 [word](const Hit& hit) {
                   return say("Flip letter {place}, to make {word}", hit.col + 1,
                              to_text(word.flipped(hit.col)));
                 },
             .act = [](const Gesture& tap) { return text("flip ", tap.from.col + 1); },
             .needs = Rights::Drive});
}

void add_button_spot(Scene& scene, int id, Rect area, std::string label, std::string action) {
  Spot spot{.id = id, .area = area, .needs = Rights::Drive};
  spot.label = [label = std::move(label)](const Hit&) { return label; };
  if (!action.empty()) spot.act = [action = std::move(action)](const Gesture&) { return action; };
  scene.add(std::move(spot));
}

}  // namespace halftwist::words
