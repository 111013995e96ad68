#include "halftwist/figures/play/atlas/sheet.h"

#include <algorithm>
#include <cmath>

namespace halftwist::atlas {
namespace {

float gap_in(Rect area) {
  return std::clamp(std::round(area.width / 50), 5.0F, 12.0F);
}

int rows_for(Rect area, int count, int rank) {
  constexpr std::array kAspects{1.1F, 5.0F, 1.2F};
  constexpr float kNameHeight = 16;
  const auto misfit = [&](int rows) {
    const int cols = (count + rows - 1) / rows;
    const float height = std::max(area.height / rows - kNameHeight, 1.0F);
    const float ratio = area.width / cols / height / kAspects[rank];
    return std::max(ratio, 1 / ratio) * static_cast<float>(rows * cols);
  };
  int best = 1;
  for (int rows = 2; rows <= count; ++rows) {
    if (misfit(rows) < misfit(best)) best = rows;
  }
  return best;
}

}  // namespace

Sheet room_beside(Rect area, bool narrow) {
  if (narrow) {
    const float side = std::min(0.36F * area.height, 0.5F * area.width);
    Rect head = area.cut_top(side, 8);
    const Rect room = head.cut_left(side, 10);
    return {room, head, area};
  }
  const float side = std::min({0.27F * area.width, 0.6F * area.height, 260.0F});
  Rect margin = area.cut_left(side, 16);
  const Rect room = margin.cut_top(side, 10);
  return {room, margin.inset(6, 0), area};
}

std::vector<Rect> slots_in(Rect area, int count, int rank) {
  const int rows = rows_for(area, count, rank);
  const float gap = gap_in(area);
  const Rect padded = area.inset(-gap / 2, -gap / 5);
  std::vector<Rect> slots;
  for (int row = 0; row < rows; ++row) {
    const int cols = (count - static_cast<int>(slots.size()) + rows - row - 1) / (rows - row);
    for (int col = 0; col < cols; ++col) {
      const Rect slot = padded.cell(row, col, rows, cols).inset(gap / 2, gap / 5);
      slots.push_back(Rect::between({std::round(slot.x), std::round(slot.y)},
                                    {std::round(slot.right()), std::round(slot.bottom())}));
    }
  }
  return slots;
}

Spread spread_over(Rect area, bool narrow, bool with_room) {
  Spread spread;
  if (narrow) {
    const float height = area.height;
    Rect head = area.cut_top((with_room ? 0.33F : 0.2F) * height, 4);
    if (with_room) spread.room = head.cut_left(std::min(head.height, head.width / 2), 8);
    const Rect friezes = area.cut_top(0.27F * height, 4);
    spread.families = {head, friezes, area};
    return spread;
  }
  const float width = area.width;
  const float gap = 1.6F * gap_in(area);
  Rect margin = area.cut_left(0.23F * width, gap);
  if (with_room) spread.room = margin.cut_top(std::min(margin.width, margin.height / 2), gap);
  const Rect friezes = area.cut_left(0.23F * width, gap);
  spread.families = {margin, friezes, area};
  return spread;
}

}  // namespace halftwist::atlas
