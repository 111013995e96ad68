#include "halftwist/figures/floor/room/field_map.h"

#include <algorithm>

#include "halftwist/figures/common/seam.h"
#include "halftwist/figures/floor/room/copies.h"
#include "halftwist/figures/floor/room/paper.h"
#include "halftwist/figures/floor/room/tiles.h"

namespace halftwist {
namespace {

constexpr float kCopyOpacity = 0.3F;

/// These rooms are mostly furniture, which would draw the eye from the little floor that there is.
void veil_furniture(Scene& scene, const Raster& tiles, const Grid& grid) {
  for (int index = 0; index < grid.size.area(); ++index) {
    const Paint paint = tiles.paints[(*tiles.cells)[index]];
    if (paint.role != Role::Furniture) continue;
    scene.box(grid.rect(grid.size.field(index)), 0, {Role::Paper, 0.55F * (1 - paint.blend)});
  }
}

}  // namespace

FieldMap::FieldMap(Scene& scene, Rect area, const Surface& surface, Look look)
    : scene_(scene), surface_(surface) {
  constexpr float kArrowRoom = 7;
  const Size size = surface.size();
  const int widest = (std::max(size.rows, size.cols) + 15) / 16;
  const Margins strips = Margins::beyond(
      surface.gluing(), point(std::min(widest, size.cols), std::min(widest, size.rows)));
  grid_ = strips.fit(area.inset(kArrowRoom), size, 72);
  look_ = grid_.cell >= 20 ? look_for(look, size.area(), grid_.cell) : Look::Plain;
  window_ = strips.round(grid_);
}

void FieldMap::repeat(const std::shared_ptr<const Scene>& model) const {
  const auto clip = scene_.clipped(window_);
  {
    const auto fade = scene_.faded(kCopyOpacity);
    scene_.place(model, copies_in(window_, grid_.bounds(), surface_));
  }
  scene_.append(*model);
}

void FieldMap::draw_fields(std::vector<std::uint8_t> cells,
                           const std::vector<Paint>& paints) const {
  const Raster tiles{grid_.bounds(), grid_.size.rows, grid_.size.cols,
                     std::make_shared<const std::vector<std::uint8_t>>(std::move(cells)), paints};
  const std::shared_ptr<Scene> model = scene_.blank();
  tiled() ? draw_tiles(*model, tiles, look_) : model->raster(tiles);
  if (look_ == Look::Room) {
    draw_furniture(*model, tiles);
    veil_furniture(*model, tiles, grid_);
  }
  draw_among_copies(scene_, model, nullptr, window_, grid_.bounds(), surface_, 1 - kCopyOpacity);
}

void FieldMap::draw_edges() const {
  const Rect map = grid_.bounds();
  // On a fine grid the arrows on the seams need a clearing.
  for (const Side side : kSides) {
    if (tiled() || std::min(map.width, map.height) < 100) continue;
    const bool shifted = offset(side).col != 0 && surface_.gluing().shift() != 0;
    if (surface_.gluing().kind(side) != EdgeKind::Glued || shifted) continue;
    scene_.circle(paper_point(map, {1, 1}, {}, side, 0.5F), 11, {Role::Paper, 0.9F});
  }
  halftwist::draw_edges(scene_, map, surface_);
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

  const std::shared_ptr<Scene> model = scene_.blank();
  for (std::vector<Point>& piece : pieces) model->line(std::move(piece), stroke);
  repeat(model);
  return reached;
}

}  // namespace halftwist
