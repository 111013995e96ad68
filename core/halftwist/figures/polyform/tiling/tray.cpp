#include "halftwist/figures/polyform/tiling/tray.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/polyform/cells.h"

namespace halftwist::polyform {

Tray Tray::within(Rect area, int tiles) {
  constexpr float kLargestTile = 76;
  float side = 0;
  int cols = 1;
  for (int across = 1; across <= tiles; ++across) {
    const int down = (tiles + across - 1) / across;
    const float fitting = std::min({area.width / across, area.height / down, kLargestTile});
    if (fitting < side) continue;
    side = fitting;
    cols = across;
  }
  const int rows = (tiles + cols - 1) / cols;
  return {{area.x, area.y, cols * side, rows * side}, rows, cols};
}

Tray Tray::cut_from(Rect& area, int tiles, Point board) {
  constexpr float kGap = 12;
  const float side = std::min(std::sqrt(0.3F * area.width * area.height / tiles), 84.0F);
  const auto fitting = [&](float length) {
    return std::clamp(static_cast<int>(std::lround(length / side)), 1, tiles);
  };
  const auto needed = [&](int across) { return (tiles + across - 1) / across; };
  const auto scale_in = [&](Rect rest) {
    return std::min(rest.width / board.x, rest.height / board.y);
  };

  Tray below{{}, needed(fitting(area.width))};
  below.cols = needed(below.rows);
  Tray beside{{}, 1, needed(fitting(area.height))};
  beside.rows = needed(beside.cols);
  Rect above = area;
  Rect left = area;
  below.area = above.cut_bottom(below.rows * side, kGap);
  beside.area = left.cut_right(beside.cols * side, kGap);

  const bool stacked = scale_in(above) >= scale_in(left);
  area = stacked ? above : left;
  Tray tray = stacked ? below : beside;
  tray.area = Rect::around(tray.area.centre(), std::min(tray.area.width, 1.15F * side * tray.cols),
                           std::min(tray.area.height, 1.15F * side * tray.rows));
  return tray;
}

float Tray::scale_for(const std::vector<Piece>& pieces) const {
  float longest = 0;
  for (const Piece& piece : pieces) {
    const Rect extent = extent_of(piece.body);
    const bool upright = piece.body.cell == Cell::Square;
    longest = std::max(longest, upright ? std::max(extent.width, extent.height)
                                        : 0.9F * length({extent.width, extent.height}));
  }
  return 0.82F * std::min(tile(0).width, tile(0).height) / longest;
}

void draw_copies(Scene& scene, Rect tile, int copies) {
  if (copies < 2 || tile.width < 34) return;
  scene.label(tile.at(1, 1) - Point{3, 8}, text("×", copies),
              kNoteText.sized(TextSize::Tiny).aligned(Align::Right));
}

std::string describe_piece(const Puzzle& puzzle, int piece) {
  const Piece& own = puzzle.pieces[piece];
  return say("Piece {piece}: {type}, {cells:# cell|# cells}.", piece + 1, own.type.label(),
             own.size());
}

}  // namespace halftwist::polyform
