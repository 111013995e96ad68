#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/gluing.h"
#include "web/shell/layout.h"

namespace halftwist::shell {
namespace {

using Kind = Control::Kind;

constexpr float kNameHeight = 22;

void add_rule(Widgets& widgets, float left, float width) {
  Painter& painter = widgets.painter();
  const float y = ImGui::GetCursorPosY();
  painter(Box{painter.snapped({left, y, width, painter.hairline()}), 0, Role::Line});
  ImGui::SetCursorPos({left, y + kGutter});
}

Control speed_control(const Playback& playback) {
  Control speed{.kind = Kind::Choice, .label = say("Speed"), .action = "@speed"};
  speed.value = decimal(playback.speed(), 2);
  speed.options = {{"0.25", "¼×"}, {"0.50", "½×"}, {"1.00", "1×"},
                   {"2.00", "2×"}, {"4.00", "4×"}, {"16.00", "16×"}};
  return speed;
}

/// The field beside a menu of surfaces that also takes an edge word. A figure with a room has an
/// action for that, which keeps the room.
std::optional<Control> word_field(const Session& session, const Control& menu) {
  const FigureType& type = session.type();
  const Param* param = find_param(type.schema, menu.param);
  if (menu.kind != Kind::Choice || param == nullptr || param->also.empty()) return std::nullopt;
  Control field{.kind = Kind::Text, .label = say("Edge word"), .action = menu.action};
  for (const Action& action : type.actions) {
    if (action.verb == "glue") field.action = action.verb;
  }
  const Gluing& gluing = session.params()[Key<Gluing>{param->name}];
  if (!gluing.folds_net) field.value = gluing.word();
  field.place = Place::More;
  field.example = say("Top, right, bottom, left: mamA");
  return field;
}

/// Room for its text, and for its help to take no more than two lines.
float field_width(const Control& field) {
  return std::max(text_width(field.value, kBodyText), text_width(field.example, kNoteText) / 2) +
         40;
}

/// Controls that need a name above them, in even columns. Those that need more room take it.
void add_fields(Widgets& widgets, const std::vector<Control>& fields, float left, float width) {
  constexpr float kLeastColumn = 140;
  const int columns =
      std::clamp(static_cast<int>((width + kGutter) / (kLeastColumn + kGutter)), 1, 4);
  const float pitch = (width + kGutter) / columns;
  int column = 0;
  float top = ImGui::GetCursorPosY() - 4;
  float bottom = top;
  for (const Control& control : fields) {
    const float wanted = control.kind == Kind::Text     ? field_width(control)
                         : control.kind == Kind::Slider ? 0
                                                        : widgets.natural_width(control, width);
    const float named = std::max(wanted, text_width(control.label, kNoteText));
    const int span = std::min(static_cast<int>(std::ceil((named + kGutter) / pitch)), columns);
    if (column + span > columns) {
      column = 0;
      top = bottom + kGap;
    }
    const float cell_width = std::floor(span * pitch - kGutter);
    ImGui::SetCursorPos({std::round(left + column * pitch), top});
    ImGui::BeginGroup();
    widgets.words(control.label, {cell_width, kNameHeight}, kNoteText);
    widgets.add(control, cell_width);
    ImGui::EndGroup();
    bottom = std::max(bottom, ImGui::GetItemRectMax().y);
    column += span;
  }
  if (!fields.empty()) ImGui::SetCursorPos({left, bottom + kGutter});
}

/// Buttons and toggles, wrapped like words.
void add_row(Widgets& widgets, const std::vector<Control>& controls, float left, float width) {
  if (controls.empty()) return;
  Point at{left, ImGui::GetCursorPosY()};
  for (const Control& control : controls) {
    const float own_width = widgets.natural_width(control, width);
    if (control.kind == Kind::Toggle && at.x > left) at.x += kGutter;
    if (at.x + own_width > left + width) at = {left, at.y + widgets.height() + kGap};
    ImGui::SetCursorPos({at.x, at.y});
    widgets.add(control, own_width);
    at.x += own_width + (control.kind == Kind::Toggle ? kGutter + kGap : kGap);
  }
  ImGui::SetCursorPos({left, at.y + widgets.height() + kGutter});
}

}  // namespace

float add_more_panel(Widgets& widgets, const Session& session, std::span<const Control> controls,
                     const Playback& playback, const PageState& page, const Transport& transport,
                     Point corner, float width) {
  std::vector<Control> fields;
  std::vector<Control> texts;
  std::vector<Control> switches;
  for (const Control& control : controls) {
    if (control.place != Place::More) continue;
    (Widgets::names_itself(control) ? switches
     : control.kind == Kind::Lines  ? texts
                                    : fields)
        .push_back(control);
    if (const std::optional<Control> field = word_field(session, control)) {
      fields.push_back(*field);
    }
  }
  // A preset sets all the rest, so it leads.
  const auto preset = std::find_if(fields.begin(), fields.end(),
                                   [](const Control& field) { return field.action == "preset"; });
  if (preset != fields.end()) std::rotate(fields.begin(), preset, preset + 1);
  if (session.steps() > 0 && page.shows("play")) fields.push_back(speed_control(playback));

  std::vector<Control> tools = transport.overflow();
  tools.push_back({.kind = Kind::Toggle,
                   .label = say("State table"),
                   .action = "@table",
                   .value = page.table_shown ? "true" : "false"});
  if (page.table_shown) tools.push_back(Control::button(say("Save as CSV"), "save-table"));
  if (page.rights != Rights::None)
    tools.push_back(Control::button(say("Reset figure"), "@reset", page.changed));
  for (int i = 0; i + 1 < page.tools.size(); i += 2)
    tools.push_back(Control::button(page.tools[i + 1], "@tool " + page.tools[i]));

  ImGui::SetCursorPos({corner.x, corner.y});
  if (!fields.empty() || !texts.empty() || !switches.empty()) add_rule(widgets, corner.x, width);
  add_fields(widgets, fields, corner.x, width);
  add_fields(widgets, texts, corner.x, width);
  add_row(widgets, switches, corner.x, width);
  add_rule(widgets, corner.x, width);
  add_row(widgets, tools, corner.x, width);
  if (page.table_shown && widgets.painter().paints())
    add_table(widgets, session.table(), corner.x, width);
  ImGui::Dummy({});
  return ImGui::GetCursorPosY() - corner.y + 2;
}

}  // namespace halftwist::shell
