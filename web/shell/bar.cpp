#include <algorithm>
#include <cmath>

#include "web/shell/layout.h"

namespace halftwist::shell {

Bar::Bar(Widgets& widgets, std::span<const Control> controls, float width)
    : widgets_(widgets), width_(width) {
  // A choice mostly speaks for itself, so its name goes if that saves the picture a row.
  arrange(controls, false);
  const std::size_t fewest_rows = rows_.size();
  arrange(controls, true);
  if (rows_.size() > fewest_rows) arrange(controls, false);
}

void Bar::arrange(std::span<const Control> controls, bool named) {
  cells_.clear();
  rows_.clear();
  for (const Control& control : controls) {
    if (control.place != Place::Bar) continue;
    const bool has_name =
        !Widgets::names_itself(control) && (named || control.kind != Control::Kind::Choice);
    const float name_width = has_name ? std::ceil(text_width(control.label, kNoteText)) + 8 : 0;
    const float width = widgets_.natural_width(control, width_ - name_width);
    const bool among_buttons = !cells_.empty() && control.kind == Control::Kind::Button &&
                               cells_.back().control->kind == Control::Kind::Button;
    float gap = among_buttons || !named ? kGap : 3 * kGap;
    if (cells_.empty() || rows_.back().width + gap + name_width + width > width_) {
      rows_.push_back({});
      gap = 0;
    }
    rows_.back().width += gap + name_width + width;
    rows_.back().height =
        std::max(rows_.back().height, widgets_.height() + Widgets::note_height(control, width));
    cells_.push_back({&control, gap, name_width, width});
  }
}

float Bar::height() const {
  float total = 0;
  for (const Row& row : rows_) total += row.height + kGap;
  return total;
}

void Bar::add(Point corner) {
  const Row* row = rows_.data();
  for (const Cell& cell : cells_) {
    if (cell.gap > 0) {
      ImGui::SameLine(0, cell.gap);
    } else {
      ImGui::SetCursorScreenPos({std::floor(corner.x + (width_ - row->width) / 2), corner.y});
      corner.y += row->height + kGap;
      ++row;
    }
    if (cell.name_width > 0) {
      widgets_.words(cell.control->label, {cell.name_width, widgets_.height()}, kNoteText);
      ImGui::SameLine(0, 0);
    }
    widgets_.add(*cell.control, cell.width);
  }
}

}  // namespace halftwist::shell
