#include "web/shell/widgets.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist::shell {
namespace {

using Kind = Control::Kind;

constexpr float kPadding = 14;
constexpr float kSegmentPadding = 12;
constexpr float kChevronRoom = 20;
constexpr float kSwitchWidth = 34;
constexpr float kValueRoom = 40;
/// Half the width of the twin's own thumb in web/js/page/styles.css, so that the two move as one.
constexpr float kThumbReach = 10;

Paint ink_for(bool enabled) {
  return enabled ? Paint(Role::Ink) : blend(Role::Muted, Role::Paper, 0.5F);
}

Paint ink_on(const Control& button) {
  return button.primary && button.enabled ? Role::OnStrong : ink_for(button.enabled);
}

std::string_view face_of(const Control& button) {
  return button.symbol.empty() ? button.label : button.symbol;
}

float segment_width(const Control::Option& option, float least) {
  return std::max(least, std::ceil(text_width(option.label, kBodyText)) + 2 * kSegmentPadding);
}

float segments_width(const Control& choice, float least) {
  float width = 0;
  for (const Control::Option& option : choice.options) width += segment_width(option, least);
  return width;
}

float share_of(const Control& slider) {
  const double value = parse_number(slider.value).value_or(slider.min);
  return slider.max > slider.min ? (value - slider.min) / (slider.max - slider.min) : 0;
}

Rect track_within(Rect rect) {
  return Rect::around(rect.centre(), rect.width - 2 * kThumbReach, 4);
}

/// Of the help below a text field of that width. Other controls have none.
float note_height(const Control& control, float width) {
  // As in web/js/page/styles.css.
  constexpr float kAbove = 4;
  constexpr float kLineHeight = 16;
  if (control.example.empty()) return 0;
  return kAbove + kLineHeight * wrapped(control.example, kNoteText, width).size();
}

}  // namespace

bool Widgets::names_itself(const Control& control) {
  return control.kind == Kind::Button || control.kind == Kind::Toggle;
}

float Widgets::height_of(const Control& control, float width) const {
  constexpr float kLineHeight = 19;
  const int rows = 1 + std::count(control.value.begin(), control.value.end(), '\n');
  const float own =
      control.kind == Kind::Lines ? std::clamp(rows + 1, 4, 10) * kLineHeight + 16 : height_;
  return own + note_height(control, width);
}

bool Widgets::is_segmented(const Control& control, float room) const {
  constexpr int kMostSegments = 4;
  return control.options.size() <= kMostSegments && control.action != "preset" &&
         segments_width(control, height_) <= room;
}

float Widgets::natural_width(const Control& control, float room) const {
  float width = 160;
  if (control.kind == Kind::Button) {
    const float face = text_width(face_of(control), kBodyText.bolded());
    width = std::max(height_, face + (control.symbol.empty() ? 2 * kPadding : kPadding));
  } else if (control.kind == Kind::Toggle) {
    width = kSwitchWidth + 12 + text_width(control.label, kBodyText);
  } else if (control.kind == Kind::Choice && is_segmented(control, room)) {
    width = segments_width(control, height_);
  } else if (control.kind == Kind::Choice) {
    width = 0;
    for (const Control::Option& option : control.options) {
      width = std::max(width, segment_width(option, height_) + kChevronRoom);
    }
  } else if (control.kind == Kind::Lines) {
    width = room;
  }
  return std::min(std::ceil(width), room);
}

void Widgets::add(const Control& control, float width) {
  switch (control.kind) {
    case Kind::Button:
      return button(control, width);
    case Kind::Toggle:
      return toggle(control, width);
    case Kind::Choice:
      return is_segmented(control, width) ? segments(control, width) : menu(control, width);
    case Kind::Slider:
      return slider(control, width);
    case Kind::Text:
    case Kind::Lines:
      return field(control, width);
  }
}

Widgets::Item Widgets::last_item(bool enabled) {
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  return {{corner.x, corner.y, size.x, size.y},
          enabled && ImGui::IsItemHovered(),
          enabled && ImGui::IsItemActive()};
}

Widgets::Item Widgets::item(const std::string& id, Point size, bool enabled) {
  const ImVec2 room(std::max(size.x, 1.0F), size.y);
  id.empty() ? ImGui::Dummy(room) : void(ImGui::InvisibleButton(id.c_str(), room));
  return last_item(enabled);
}

void Widgets::twin(std::string_view kind, const Control& control, Rect rect,
                   std::string_view more) {
  twins_.push_back({kind, control, rect, std::string(more)});
}

Widgets::Item Widgets::card(const Control& control, float width, std::string_view face,
                            float aside) {
  const bool filled = control.primary && control.enabled;
  const auto fill = [&](float strong, float plain) {
    if (!control.enabled) return ImU32{0};
    return painter_.colour(filled ? blend(Role::Upright, Role::Ink, strong)
                                  : blend(Role::Surface, Role::Upright, plain));
  };
  ImGui::PushStyleColor(ImGuiCol_Button, fill(0, 0));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, fill(0.2F, 0));
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, fill(0.4F, 0.12F));
  ImGui::Button(text("###", control.action).c_str(), {std::max(width, 1.0F), height_});
  ImGui::PopStyleColor(3);

  const Item at = last_item(control.enabled);
  const TextStyle style = (filled ? kHeadingText : kBodyText).in(ink_on(control)).centred();
  painter_.words(Rect{at.rect.x + aside, at.rect.y, at.rect.width, height_}.inset(2, 0), face,
                 style);
  // ImGui's border would miss the device's pixels at a ratio such as 1.25.
  const Stroke edge{blend(Role::Line, Role::Ink, at.hovered ? 0.4F : 0), painter_.hairline()};
  if (!filled) painter_(Box{painter_.snapped(at.rect).inset(edge.width / 2), kCorner, {}, edge});
  return at;
}

void Widgets::words(std::string_view line, Point size, const TextStyle& style) {
  const Rect rect = item({}, size).rect;
  painter_.words(rect, line, style);
  if (!painter_.paints()) twin("words", {}, rect, line);
}

void Widgets::button(const Control& control, float width, Icon icon) {
  const bool discloses = icon == Icon::Down || icon == Icon::Up;
  const bool pictured = icon != Icon::None && !discloses;
  const bool chevron = discloses && width > text_width(control.label, kBodyText) + 2 * kChevronRoom;
  const Item at =
      card(control, width, pictured ? "" : face_of(control), chevron ? -kChevronRoom / 2 : 0);
  if (pictured) paint_icon(painter_, icon, at.rect.centre(), ink_on(control));
  if (chevron) paint_icon(painter_, icon, at.rect.at(1, 0.5F) - Point{18, 0}, Role::Muted);
  // Everyone knows these, and a tooltip would hide the very picture being stepped through.
  const bool familiar =
      icon == Icon::Play || icon == Icon::Pause || icon == Icon::Back || icon == Icon::Next;
  if (at.hovered && !at.held && !control.symbol.empty() && !familiar)
    tooltip_ = {control.label, at.rect};
  twin("button", control, at.rect, face_of(control));
}

void Widgets::toggle(const Control& control, float width) {
  const Item at = item(control.label, {width, height_}, control.enabled);
  const bool on = control.value == "true";
  Rect rest = at.rect;
  const Rect slot = Rect::around(rest.cut_left(kSwitchWidth, 8).centre(), kSwitchWidth, 20);
  const Paint ground = !control.enabled ? Paint(Role::Line)
                       : on             ? blend(Role::Upright, Role::Ink, at.hovered ? 0.2F : 0)
                                        : blend(Role::Line, Role::Muted, at.hovered ? 0.8F : 0.6F);
  painter_(Box{slot, 10, ground});
  painter_(Box{Rect::around(slot.centre() + point(on ? 7 : -7, 0), 14, 14), 7, Role::OnStrong});
  painter_.words(rest, control.label, kBodyText.in(ink_for(control.enabled)));
  twin("checkbox", control, at.rect);
}

void Widgets::segments(const Control& control, float width) {
  const ImVec2 corner = ImGui::GetCursorPos();
  const Paint trough = blend(Role::Paper, Role::Line, 0.45F);
  painter_(Box{painter_.snapped({corner.x, corner.y, width, height_}), kCorner, trough});
  const float spare = (width - segments_width(control, height_)) / control.options.size();
  for (const Control::Option& option : control.options) {
    if (&option != control.options.data()) ImGui::SameLine(0, 0);
    Control radio = control;
    radio.label = text(control.label, ": ", option.label);
    const Item at =
        item(radio.label, {segment_width(option, height_) + spare, height_}, control.enabled);
    const bool chosen = option.value == control.value;
    if (chosen) {
      const Stroke edge{control.enabled ? Role::Upright : Role::Line, 1.5F};
      painter_(Box{painter_.snapped(at.rect).inset(0.75F), kCorner - 0.75F, Role::Surface, edge});
    }
    const Paint ink = !control.enabled ? ink_for(false)
                      : chosen         ? Role::Upright
                      : at.hovered     ? Role::Ink
                                       : Role::Muted;
    painter_.words(at.rect, option.label, kBodyText.centred().in(ink));
    radio.options = {option};
    twin("radio", radio, at.rect, option.label);
  }
}

void Widgets::menu(const Control& control, float width) {
  const Item at = card(control, width);
  const auto chosen =
      std::find_if(control.options.begin(), control.options.end(),
                   [&](const auto& option) { return option.value == control.value; });
  const bool listed = chosen != control.options.end();
  const std::string shown = listed ? chosen->label : say("Choose…");
  Rect face = at.rect.inset(kSegmentPadding, 0);
  paint_icon(painter_, Icon::Down, face.cut_right(kChevronRoom).at(0.75F, 0.5F), Role::Muted);
  painter_.words(face, shown, kBodyText.in(listed ? ink_for(control.enabled) : Role::Muted));
  twin("select", control, at.rect, shown);
}

void Widgets::track(Rect line, float share, const Item& item, bool enabled) {
  const Paint accent = enabled ? Role::Upright : Role::Line;
  const Point thumb = line.at(std::clamp(share, 0.0F, 1.0F), 0.5F);
  painter_(Box{line, 2, Role::Line});
  painter_(Box{{line.x, line.y, thumb.x - line.x, line.height}, 2, accent});
  if (item.hovered || item.held)
    painter_(Box{Rect::around(thumb, 26, 26), 13, {Role::Upright, 0.16F}});
  painter_(Box{Rect::around(thumb, 16, 16), 8, Role::Surface, {accent, 2}});
}

void Widgets::slider(const Control& control, float width) {
  const Item at = item(control.label, {width - kValueRoom, height_}, control.enabled);
  track(track_within(at.rect), share_of(control), at, control.enabled);
  ImGui::SameLine(0, 4);
  words(written(Number{control.value}), {kValueRoom - 4, height_}, kBodyText.in(Role::Muted));
  twin("range", control, at.rect);
}

void Widgets::scrubber(const Control& control, float width, std::span<const Mark> marks) {
  constexpr float kMarkReach = 5;
  const Item at = item(control.action, {width, height_}, control.enabled);
  const Rect line = track_within(at.rect);
  float last_x = -kMarkReach;
  for (const Mark& mark : marks) {
    const float x = line.at(mark.step / std::max(control.max, 1.0), 0).x;
    // Marks too close to tell apart are drawn as one, but an alarm is never left out.
    if (std::abs(x - last_x) < 3 && mark.role != Role::Alarm) continue;
    last_x = x;
    const Rect tick = painter_.snapped({x - 1, line.y - 14, 2, 7});
    painter_(Box{tick, 1, mark.role});
    if (at.hovered && !at.held && std::abs(ImGui::GetIO().MousePos.x - x) <= kMarkReach) {
      tooltip_ = {mark.label, tick};
    }
  }
  track(line, share_of(control), at, control.enabled);
  twin("range", control, at.rect, control.symbol);
}

void Widgets::progress(double share, float width) {
  const Item at = item({}, {width, height_});
  const Rect line = Rect::around(at.rect.centre(), width - 2 * kThumbReach, 6);
  painter_(Box{line, 3, Role::Line});
  painter_(
      Box{{line.x, line.y, static_cast<float>(share) * line.width, line.height}, 3, Role::Upright});
  twin("progress", {.label = say("Progress"), .value = decimal(share, 3)}, at.rect);
}

// A text field is the twin itself, so that it has the system's keyboard, caret and clipboard.
void Widgets::field(const Control& control, float width) {
  const bool many_lines = control.kind == Kind::Lines;
  std::string note;
  for (const std::string& line : wrapped(control.example, kNoteText, width)) {
    note += text(note.empty() ? "" : "\n", line);
  }
  Rect whole = item({}, {width, height_of(control, width)}).rect;
  const float height = whole.height - note_height(control, width);
  twin(many_lines ? "lines" : "text", control, whole.cut_top(height), note);
}

}  // namespace halftwist::shell
