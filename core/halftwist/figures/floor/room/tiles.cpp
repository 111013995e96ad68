#include "halftwist/figures/floor/room/tiles.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "halftwist/figures/common/bricks.h"
#include "halftwist/scene/mono.h"

namespace halftwist {
namespace {

constexpr Paint kGrout = blend(Role::Dust, Role::Shadow, 0.13F).in_mono(Hatch::Clear);
constexpr Paint kSheetGrout = blend(Role::Dust, Role::Shadow, 0.2F);  // It is seen at a slant.
constexpr Paint kSpeck = blend(Role::Dust, Role::Ink, 0.25F).in_mono(Hatch::Clear);
constexpr Paint kCrumb = blend(Role::Dust, Role::Wood, 0.6F).in_mono(Hatch::Solid);

/// Furniture stands in shade, so that a block of it reads as one mass.
Paint in_room(Paint paint, float shade) {
  if (paint.role != Role::Furniture) return paint;
  return paint.blend > 0 ? blend(Role::Dust, paint.other, paint.blend)
                         : blend(Role::Dust, Role::Shadow, shade).in_mono(hatch_of(paint));
}

/// One of the four bytes of some bits, from -0.5 to 0.5.
float jitter(std::uint32_t bits, int byte) {
  return (bits >> 8 * byte & 0xFF) / 255.0F - 0.5F;
}

/// Fewer and bolder for small fields.
std::shared_ptr<const Scene> specks(bool fine) {
  const std::shared_ptr<Scene> stamp = blank_stamp();
  const int across = fine ? 4 : 3;
  for (int i = 0; i < across * across; ++i) {
    const Field cell{i / across, i % across};
    const std::uint32_t bits = scrambled({i, across});
    const Point at = point(cell.col + 0.5 + jitter(bits, 0), cell.row + 0.5 + jitter(bits, 1));
    const Point centre = kOnStamp(0.88F / across * at - Point{0.44F, 0.44F});
    const float radius = (fine ? 1.7F : 2.8F) + 1.4F * jitter(bits, 2);
    std::vector<Point> corners(5);
    for (int corner = 0; corner < 5; ++corner) {
      corners[corner] = polar(centre, corner == 0 ? 1.4F * radius : radius, i + 1.257F * corner);
    }
    stamp->polygon(std::move(corners), i % 3 == 0 ? kCrumb : kSpeck);
  }
  return stamp;
}

/// A curl of hair, which always winds the same way, and crumbs beside it.
std::shared_ptr<const Scene> fluff() {
  const std::shared_ptr<Scene> stamp = blank_stamp();
  std::vector<Point> curl(10);
  for (int i = 0; i < 10; ++i) curl[i] = polar(kOnStamp.origin, 2 + 0.11F * i * i, 0.62F * i);
  stamp->line(std::move(curl), {kSpeck, 1.5F});
  stamp->line(kOnStamp.origin + Point{-17, 8}, kOnStamp.origin + Point{-14, 11}, {kCrumb, 3});
  return stamp;
}

/// A long field has several patches side by side, so that its dust is not drawn out into streaks.
void draw_dust(Scene& scene, const Raster& tiles) {
  static const std::array kStamps{specks(false), specks(true), fluff()};
  const Size size{tiles.rows, tiles.cols};
  const Rect first = tiles.rect.cell(0, 0, size.rows, size.cols);
  const int patches = std::clamp(static_cast<int>(first.width / first.height + 0.2F), 1, 6);
  const float side = std::min(first.width / patches, first.height);
  const bool fine = side >= 30;
  std::vector<Transform> grit;
  std::vector<Transform> curls;
  for (int index = 0; index < size.area() * patches; ++index) {
    if (tiles.paints[(*tiles.cells)[index / patches]] != Role::Dust) continue;
    const Field patch = Size{size.rows, size.cols * patches}.field(index);
    const Point centre =
        tiles.rect.cell(patch.row, patch.col, size.rows, size.cols * patches).centre();
    const std::uint32_t bits = scrambled(patch);
    grit.push_back(placement_at(centre, side, kPi / 2 * (bits & 3)));
    if (!fine || jitter(bits, 3) > 0.15F) continue;
    curls.push_back(placement_at(centre + 0.5F * side * Point{jitter(bits, 1), jitter(bits, 2)},
                                 side, 2 * kPi * jitter(bits, 0)));
  }
  place_stamp(scene, kStamps[fine ? 1 : 0], std::move(grit));
  place_stamp(scene, kStamps[2], std::move(curls));
}

}  // namespace

void draw_tiles(Scene& scene, const Raster& tiles, Look look) {
  const Grid grid{tiles.rect.at(0, 0), tiles.rect.width / tiles.cols, {tiles.rows, tiles.cols}};
  const bool room = look == Look::Room;
  const float shade = mix(0.45F, 0.16F, phase(grid.cell, 12, 44));  // Small pieces need more.
  scene.reserve(scene.items().size() + tiles.cells->size() + 64);
  // A net does not fill its rectangle.
  if (room && std::ranges::count(tiles.paints, Paint{}) == 0) scene.box(tiles.rect, 0, kGrout);
  for (int index = 0; index < grid.size.area(); ++index) {
    const Paint paint = tiles.paints[(*tiles.cells)[index]];
    const Rect tile = grid.tile(grid.size.field(index));
    if (paint == Role::Surface) {
      scene.box(tile.inset(0.5F), grid.tile_radius(), paint, {Role::Line});
    } else if (paint.visible()) {
      scene.box(tile, grid.tile_radius(), room ? in_room(paint, shade) : paint);
    }
  }
  if (room) draw_dust(scene, tiles);
}

void draw_sheet(Scene& scene, Raster tiles, Look look) {
  constexpr float kShadeInSpace = 0.05F;  // Things cast shadows of their own there.
  const Rect sheet = tiles.rect;
  const float cell = std::min(sheet.width / tiles.cols, sheet.height / tiles.rows);
  const bool room = look == Look::Room;
  for (Paint& paint : tiles.paints) paint = room ? in_room(paint, kShadeInSpace) : paint;
  scene.raster(tiles);
  if (cell < Grid::kSmallestDetailed) return;

  const Stroke grout =
      room ? Stroke{kSheetGrout, grout_width(cell, false)} : Stroke{{Role::Muted, 0.3F}, 1.1F};
  for (int col = 0; col <= tiles.cols; ++col) {
    const float across = static_cast<float>(col) / tiles.cols;
    scene.line(sheet.at(across, 0), sheet.at(across, 1), grout);
  }
  for (int row = 0; row <= tiles.rows; ++row) {
    const float down = static_cast<float>(row) / tiles.rows;
    scene.line(sheet.at(0, down), sheet.at(1, down), grout);
  }
  if (room) draw_dust(scene, tiles);
}

float grout_width(float cell, bool one_by_one) {
  return one_by_one ? 2 * Grid{{}, cell}.tile({}).x : std::max(0.035F * cell, 1.0F);
}

std::uint32_t scrambled(Field field) {
  std::uint32_t bits = field.row * 1009 + field.col + 1;
  for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 15) * 0x9E3779B1;
  return bits ^ bits >> 16;
}

std::shared_ptr<Scene> blank_stamp() {
  return std::make_shared<Scene>(2 * kOnStamp.origin.x, 2 * kOnStamp.origin.y);
}

void place_stamp(Scene& scene, const std::shared_ptr<const Scene>& stamp,
                 std::vector<Transform> placements) {
  constexpr float kUnit = 1 / kOnStamp.right.x;
  constexpr Transform kOffStamp{{kUnit, 0}, {0, kUnit}, -kUnit * kOnStamp.origin};
  for (Transform& placement : placements) placement = placement * kOffStamp;
  scene.place(stamp, placements);
}

}  // namespace halftwist
