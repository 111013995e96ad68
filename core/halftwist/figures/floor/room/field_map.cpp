#include "halftwist/figures/floor/room/field_map.h"

#include <algorithm>

#include "halftwist/figures/common/seam.h"
#include "halftwist/figures/floor/room/room_picture.h"

namespace halftwist {
namespace {

constexpr float kFaded = 0.3F;

/// The rows or columns of a copy that show, as a half-open range.
std::pair<int, int> showing(int laps, int count, int strip) {
  return {laps < 0 ? count - strip : 0, laps > 0 ? strip : count};
}

}  // namespace

FieldMap::FieldMap(Scene& scene, Rect area, const Surface& surface)
    : scene_(scene), gluing_(surface.gluing()) {
  constexpr float kArrowRoom = 7;
  const Size size = surface.size();
  const int strip = (std::max(size.rows, size.cols) + 15) / 16;
  const int down = gluing_.glues(Side::Top) ? 1 : 0;
  const int across = gluing_.glues(Side::Left) ? 1 : 0;
  strip_ = {down * std::min(strip, size.rows), across * std::min(strip, size.cols)};
  grid_ = Grid::fitted(area.inset(kArrowRoom), size, point(strip_.cols, strip_.rows));

  for (int row = -down; row <= down; ++row) {
    for (int col = -across; col <= across; ++col) {
      const bool rows_flip = col != 0 && gluing_.flips(Side::Left);
      const bool cols_flip = row != 0 && gluing_.flips(Side::Top);
      copies_.push_back({{row, col}, {rows_flip ? -1 : 1, 0, 0, cols_flip ? -1 : 1}});
    }
  }
}

void FieldMap::draw_fields(std::vector<std::uint8_t> cells,
                           const std::vector<Paint>& paints) const {
  for (const Copy& copy : copies_) {
    const bool home = copy.laps == Vector{};
    const auto fade = scene_.faded(home ? 1 : kFaded);
    if (tiled() || !home) draw_part(copy, cells, paints);
  }
  if (tiled()) return;
  scene_.raster({grid_.bounds(), grid_.size.rows, grid_.size.cols,
                 std::make_shared<const std::vector<std::uint8_t>>(std::move(cells)), paints});
}

void FieldMap::draw_part(const Copy& copy, const std::vector<std::uint8_t>& cells,
                         const std::vector<Paint>& paints) const {
  const auto [rows, cols] = grid_.size;
  const auto [top, bottom] = showing(copy.laps.row, rows, strip_.rows);
  const auto [left, right] = showing(copy.laps.col, cols, strip_.cols);
  const Size part{bottom - top, right - left};
  std::vector<std::uint8_t> picked(part.area());
  for (int row = top; row < bottom; ++row) {
    const auto from = cells.begin() + cols * (copy.turn.m00 > 0 ? row : rows - 1 - row);
    const auto to = picked.begin() + part.cols * (row - top);
    if (copy.turn.m11 > 0) {
      std::copy(from + left, from + right, to);
    } else {
      std::reverse_copy(from + cols - right, from + cols - left, to);
    }
  }

  const Field corner{copy.laps.row * rows + top, copy.laps.col * cols + left};
  const Grid grid{grid_.rect(corner).at(0, 0), grid_.cell, part};
  if (!tiled()) {
    scene_.raster({grid.bounds(), part.rows, part.cols,
                   std::make_shared<const std::vector<std::uint8_t>>(std::move(picked)), paints});
    return;
  }
  for (int index = 0; index < part.area(); ++index) {
    const Paint paint = paints[picked[index]];
    scene_.box(grid.tile(part.field(index)), grid.tile_radius(),
               copy.turn.reflects() ? reflected(paint) : paint,
               paint == Role::Surface ? Stroke{Role::Line} : Stroke{});
  }
}

void FieldMap::draw_edges() const {
  const Rect map = grid_.bounds();
  for (const Copy& copy : copies_) {
    // On a fine grid the arrows on the seams need a clearing.
    if (tiled() || (copy.laps.row == 0) == (copy.laps.col == 0)) continue;
    if (std::min(map.width, map.height) < 100) continue;
    scene_.circle(map.at(0.5F + 0.5F * copy.laps.col, 0.5F + 0.5F * copy.laps.row), 11,
                  {Role::Paper, 0.9F});
  }
  halftwist::draw_edges(scene_, map, gluing_);
}

Point FieldMap::shown(Point on_map, const Copy& copy) const {
  const Rect map = grid_.bounds();
  return map.at(copy.laps.col + 0.5F, copy.laps.row + 0.5F) +
         turned(on_map - map.centre(), copy.turn);
}

Point FieldMap::draw_loop(std::span<const Crossing> loop, float share, Stroke stroke) const {
  // The way in half steps, cut at the seams. Corners within a pixel or so would only cost time.
  constexpr float kShortestPiece = 1.5F;
  Point reached = grid_.centre(loop.back().to);
  std::vector<std::vector<Point>> pieces{{reached}};
  float halves_left = 2 * share * loop.size();
  const auto go_half = [&](Side side, bool always) {
    reached = reached + std::min(halves_left--, 1.0F) * grid_.cell / 2 * direction(side);
    if (always || halves_left <= 0 || length(reached - pieces.back().back()) >= kShortestPiece) {
      pieces.back().push_back(reached);
    }
  };
  for (const Crossing& crossing : loop) {
    if (halves_left > 0) go_half(crossing.exit, crossing.seam);
    if (halves_left <= 0) break;
    if (crossing.seam) {
      reached = grid_.centre(crossing.to) + grid_.cell / 2 * direction(crossing.entry);
      pieces.push_back({reached});
    }
    go_half(opposite(crossing.entry), false);
  }

  const auto clip =
      scene_.clipped(grid_.bounds().inset(-strip_.cols * grid_.cell, -strip_.rows * grid_.cell));
  for (const Copy& copy : copies_) {
    const auto fade = scene_.faded(copy.laps == Vector{} ? 1 : kFaded);
    for (std::vector<Point> piece : pieces) {
      for (Point& point : piece) point = shown(point, copy);
      scene_.line(std::move(piece), stroke);
    }
  }
  return reached;
}

}  // namespace halftwist
