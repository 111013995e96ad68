#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "web/shell/layout.h"

namespace halftwist::shell {
namespace {

constexpr TextStyle kCellText = kNoteText.in(Role::Ink);
constexpr float kRowHeight = 24;

using Row = std::vector<std::string>;

/// Row −1 is the header.
const Row& row_of(const Table& table, int row) {
  return row < 0 ? table.header : table.rows[row];
}

/// As much of a cell as could ever be shown.
std::string_view start_of(std::string_view cell) {
  return cell.substr(0, 200);
}

/// Of the first columns, as many as have room for their longest words, but at least two. What is
/// left goes to those that would wrap.
std::vector<float> column_widths(const Table& table, int rows, float width) {
  const auto room_for = [&](std::string_view words) {
    return std::min(text_width(words, kCellText.bolded()) + kGap + 1, 0.6F * width);
  };
  std::vector<float> least(table.header.size());
  std::vector<float> widths(least.size());
  float all_least = 0;
  float all = 0;
  for (std::size_t col = 0; col < widths.size(); ++col) {
    for (int row = -1; row < rows; ++row) {
      if (col >= row_of(table, row).size()) continue;
      const std::string_view cell = start_of(row_of(table, row)[col]);
      widths[col] = std::max(widths[col], room_for(cell));
      for (const std::string_view word : split(cell))
        least[col] = std::max(least[col], room_for(word));
    }
    if (col >= 2 && all_least + least[col] > width) {
      widths.resize(col);
      break;
    }
    all_least += least[col];
    all += widths[col];
  }
  const float granted =
      all > width ? std::max(width - all_least, 0.0F) / std::max(all - all_least, 1.0F) : 1;
  const float stretch = width / (all_least + granted * (all - all_least));
  for (std::size_t col = 0; col < widths.size(); ++col) {
    widths[col] = std::floor(stretch * (least[col] + granted * (widths[col] - least[col]))) - kGap;
  }
  return widths;
}

float row_height(const Row& row, const std::vector<float>& widths, const TextStyle& style) {
  constexpr std::size_t kMostLines = 4;
  std::size_t lines = 1;
  for (std::size_t col = 0; col < std::min(widths.size(), row.size()); ++col) {
    lines = std::max(lines, wrapped(start_of(row[col]), style, widths[col]).size());
  }
  return kRowHeight + std::floor(style.line_height()) * (std::min(lines, kMostLines) - 1);
}

}  // namespace

void add_table(Widgets& widgets, const Table& table, float left, float width) {
  constexpr int kMostRows = 16;
  const int shown = std::min<int>(table.rows.size(), kMostRows);
  const std::vector<float> widths = column_widths(table, shown, width - kGap);
  for (int i = -1; i < shown; ++i) {
    const Row& row = row_of(table, i);
    const TextStyle style = i < 0 ? kCellText.bolded() : kCellText;
    const Rect band{left, ImGui::GetCursorPosY(), width, row_height(row, widths, style)};
    if (i % 2 == 0) widgets.painter()(Box{band, 4, Role::Surface});
    ImGui::SetCursorPosX(left + kGap);
    for (std::size_t col = 0; col < std::min(widths.size(), row.size()); ++col) {
      if (col > 0) ImGui::SameLine(0, kGap);
      widgets.words(start_of(row[col]), {widths[col], band.height}, style);
    }
  }
  const auto tell_of = [&](std::size_t left_out, Words note) {
    if (left_out == 0) return;
    ImGui::SetCursorPosX(left + kGap);
    widgets.words(say(note, left_out), {width - kGap, kRowHeight}, kNoteText);
  };
  tell_of(table.rows.size() - shown, "and {count:# more row|# more rows} in the CSV file"_en);
  tell_of(table.header.size() - widths.size(),
          "and {count:# more column|# more columns} in the CSV file"_en);
  ImGui::SetCursorPos({left, ImGui::GetCursorPosY() + kGutter});
}

}  // namespace halftwist::shell
