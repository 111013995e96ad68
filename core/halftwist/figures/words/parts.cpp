#include "halftwist/figures/words/parts.h"

#include <algorithm>
#include <array>

#include "halftwist/base/text.h"

namespace halftwist::words {
namespace {

struct Change {
  const char* label;
  const char* adjective;
  const char* help;
  bool Sameness::*allowed;
};

constexpr std::array<Change, 3> kChanges{{
    {"Invert", "invertible", "Swapping 0 with 1 leaves a word the same.", &Sameness::invert},
    {"Reverse", "reversible", "Reading a word backwards leaves it the same.", &Sameness::reverse},
    {"Rotate", "cyclic", "Moving its first letter to the end leaves a word the same.",
     &Sameness::rotate},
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
                       .label = change.label,
                       .action = lowered(change.label),
                       .value = same.*change.allowed ? "true" : "false",
                       .part = kSameControl.name,
                       .help = change.help});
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
  std::string adjectives;
  for (const Change& change : kChanges) {
    if (same.*change.allowed) adjectives += text(adjectives.empty() ? "" : ", ", change.adjective);
  }
  return text(adjectives.empty() ? "plain" : adjectives, " words of length ", length);
}

Result<int> parse_index(std::string_view typed, std::string_view noun, int most) {
  const auto number = parse_whole(typed);
  if (number && *number >= 1 && *number <= most) return static_cast<int>(*number) - 1;
  return Error{text("Found ", trimmed(typed).empty() ? "nothing" : in_quotes(typed), ", but a ",
                    noun, " is a number from 1 to ", most, '.')};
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
                   return text("Flip letter ", hit.col + 1, ", to make ",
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
