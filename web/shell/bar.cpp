#include <algorithm>
#include <cmath>
#include <utility>

#include "web/shell/layout.h"

namespace halftwist::shell {

Bar::Bar(Widgets& widgets, std::span<const Control> controls, float width)
    : widgets_(widgets), width_(width) {
  // A choice mostly speaks for itself, so its name goes if that saves the picture a row. So does
  // some of the buttons' padding.
  constexpr float kSqueeze = 10;
  arrange(controls, false, kSqueeze);
  const std::size_t fewest_rows = rows_.size();
  if (fewest_rows == 1 && rows_.front().height == widgets.height()) tightest_row_ = row_width();
  arrange(controls, true, 0);
  if (rows_.size() > fewest_rows) arrange(controls, false, 0);
  if (rows_.size() > fewest_rows) arrange(controls, false, kSqueeze);
  pair_lone_buttons();
}

void Bar::arrange(std::span<const Control> controls, bool named, float squeeze) {
  cells_.clear();
  rows_.clear();
  for (const Control& control : controls) {
    if (control.place != Place::Bar) continue;
    const bool has_name =
        !Widgets::names_itself(control) && (named || control.kind != Control::Kind::Choice);
    // A long name wraps, and leaves its control half of the row.
    const float name_width =
        has_name
            ? std::min(std::ceil(text_width(control.label, kNoteText)) + 8, std::floor(width_ / 2))
            : 0;
    float width = widgets_.natural_width(control, width_ - name_width);
    if (control.kind == Control::Kind::Button) width = std::max(width - squeeze, widgets_.height());
    const bool among_buttons = !cells_.empty() && control.kind == Control::Kind::Button &&
                               cells_.back().control->kind == Control::Kind::Button;
    float gap = among_buttons || !named ? kGap : 3 * kGap;
    if (cells_.empty() || rows_.back().width + gap + name_width + width > width_) {
      rows_.push_back({});
      gap = 0;
    }
    rows_.back().width += gap + name_width + width;
    rows_.back().height = std::max(rows_.back().height, widgets_.height_of(control, width));
    cells_.push_back({&control, gap, name_width, width});
  }
}

// A button or a switch that has wrapped to a row of its own is joined by the one before it.
void Bar::pair_lone_buttons() {
  int row = 0;
  for (int i = 1; i < cells_.size(); ++i) {
    Cell& cell = cells_[i];
    Cell& before = cells_[i - 1];
    if (cell.gap > 0) continue;
    ++row;
    const bool alone = i + 1 == cells_.size() || cells_[i + 1].gap == 0;
    const bool can_be_spared = before.gap > 0 && cells_[i - 2].gap > 0;
    const float more = before.width + before.gap;
    if (!alone || !can_be_spared || !Widgets::names_itself(*cell.control) ||
        !Widgets::names_itself(*before.control) || rows_[row].width + more > width_) {
      continue;
    }
    rows_[row - 1].width -= more;
    rows_[row].width += more;
    cell.gap = std::exchange(before.gap, 0);
  }
}

float Bar::height() const {
  float total = 0;
  for (const Row& row : rows_) total += row.height + kGap;
  return total;
}

void Bar::add(Point corner, Align align) {
  const Row* row = rows_.data();
  for (const Cell& cell : cells_) {
    if (cell.gap > 0) {
      ImGui::SameLine(0, cell.gap);
    } else {
      const float indent = align == Align::Centre ? (width_ - row->width) / 2 : 0;
      ImGui::SetCursorPos({std::floor(corner.x + indent), corner.y});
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

void fold_bar(Widgets& widgets, const FigureType& type, std::span<Control> controls, float width) {
  const bool is_played =
      type.kind == FigureType::Kind::Toy || std::ranges::count(type.parts, "pad", &Part::name) > 0;
  std::vector<Control> row;
  for (auto first = controls.begin(); first != controls.end();) {
    const auto last = std::find_if(first, controls.end(),
                                   [&](const Control& next) { return next.part != first->part; });
    const std::span part(first, last);
    first = last;
    if (part.front().place != Place::Bar) continue;
    // A field's line of help would make the row taller.
    for (const Control& control : part) row.emplace_back(control).example.clear();
    const bool fits = is_played && Bar(widgets, row, width).tightest_row().has_value();
    if (!fits) row.resize(row.size() - part.size());
    for (Control& control : part) {
      if (fits) control.example.clear();
      control.place = fits ? Place::Bar : Place::More;
    }
  }
}

}  // namespace halftwist::shell
