#include "halftwist/figures/floor/room/furniture.h"

#include <array>

#include "halftwist/figures/floor/room/tiles.h"

namespace halftwist {
namespace {

// clang-format off
constexpr auto kArmchair = std::to_array<Brick>({
  //  x    y   z  wide deep high round bevel          tint detail turn taper copies step
  {  30,  30,  0,   8,   8,   7,   0,  0, Role::Wood,  -30, 40,   0,  1,  4, 90},
  {   0,   0,  6,  80,  80,  17,   8,  0, Role::Cloth, -22},
  {   0,   8, 23,  50,  64,  10,   6,  4, Role::Cloth,  22},            // The seat,
  { -33,   3, 12,  18,  76,  33,   8,  6, Role::Cloth},                 // arms
  {  33,   3, 12,  18,  76,  33,   8,  6, Role::Cloth},
  {   0, -31, 12,  80,  21,  54,   9,  7, Role::Cloth,  -6},            // and back.
  {  -9,  -5, 32,  27,  22,  20,   6,  6, Role::Straw,   0,  0,  24,  2},  // A cushion.
});
constexpr auto kTable = std::to_array<Brick>({
  {  31,  31,  0,   8,   8,  36,   0,  0, Role::Wood,  -22,  0,   0,  1,  4, 90},
  {   0,   0, 36,  82,  82,   7,   7,  2, Role::Wood},
  { -13,   8, 43,  38,  48,   2,   0,  0, Role::Cloth, -15, 24,  10},   // A book: cover,
  { -13,   8, 45,  33,  43,   4,   0,  0, Role::Linen,   0,  0,  10},   // pages
  { -15,  19, 49,  21,   3,   1,   0,  0, Role::Linen, -45, 34,  10},   // and print.
  { -14,  11, 49,  21,   3,   1,   0,  0, Role::Linen, -30, 34,  10},
  { -16,   2, 49,  13,   3,   1,   0,  0, Role::Linen, -30, 34,  10},
  {  30, -27, 48,  12,   5,   8,   2,  0, Role::Linen,   0, 30, -35},   // A mug.
  {  21, -21, 43,  19,  19,  16,  10,  0, Role::Linen,   0,  0,   0,  1},
  {  21, -21, 59,  13,  13,   1,   7,  0, Role::Wood,  -55, 24},
});
constexpr auto kPlant = std::to_array<Brick>({
  {   0,   0,  0,  52,  52,  27,  24,  0, Role::Clay,  -10,  0,   0,  8},
  {   0,   0, 27,  58,  58,   7,  25,  0, Role::Clay},
  {   0,   0, 34,  48,  48,   1,  24,  0, Role::Wood,  -55},
  {   0,   3, 33,  23,  41,  24,  18,  0, Role::Leaf,  -14,  0,   0,  0,  7, 51, true},
  {   1,   1, 33,  18,  27,  46,  13,  0, Role::Leaf,   12,  0,  20,  0,  5, 72, true},
  {  14, -12, 74,  15,  15,   7,   7,  3, Role::Linen,   0, 24,   0,  4},  // One flower.
  {  14, -12, 81,   6,   6,   1,   3,  0, Role::Straw,   0, 24},
});
constexpr auto kPiano = std::to_array<Brick>({
  { -34,  20,  0,   8,   8,  26,   0,  0, Role::Furniture, -40, 0, 0,  1},
  {  34,  20,  0,   8,   8,  26,   0,  0, Role::Furniture, -40, 0, 0,  1},
  {  16, -30,  0,   8,   8,  26,   0,  0, Role::Furniture, -40, 0, 0,  1},
  {   0,  14, 24,  84,  56,   8,   4,  0, Role::Furniture, -30},
  {   0,  31, 32,  74,  18,   3,   0,  0, Role::Linen},                  // Its keys,
  { -26,  28, 35,   6,  12,   3,   0,  0, Role::Slate,   0, 24},
  { -15,  28, 35,   6,  12,   3,   0,  0, Role::Slate,   0, 24},
  {  -4,  28, 35,   6,  12,   3,   0,  0, Role::Slate,   0, 24},
  {  14,  28, 35,   6,  12,   3,   0,  0, Role::Slate,   0, 24},
  {  25,  28, 35,   6,  12,   3,   0,  0, Role::Slate,   0, 24},
  {  15, -12, 25,  54,  64,  20,  26,  0, Role::Furniture, -12},         // case
  {   0,   3, 26,  84,  38,  19,   6,  0, Role::Furniture, -12},
  {  16, -14, 45,  38,  46,   1,  18,  0, Role::Straw, -28},             // and strings.
  {   0,   0, 45,  70,  18,   1,   5,  0, Role::Straw, -28},
  {  25, -12, 46,   3,  34,   1,   0,  0, Role::Straw,  40, 34},
  {  15, -13, 46,   3,  36,   1,   0,  0, Role::Straw,  40, 34},
  {   5, -10, 46,   3,  30,   1,   0,  0, Role::Straw,  40, 34},
  {   0,  16, 45,  34,   4,  18,   0,  0, Role::Linen,   0, 24},         // Music.
});
constexpr auto kCat = std::to_array<Brick>({
  {   0,   0,  0,  86,  82,  18,  30,  4, Role::Clay,   -8,  0,   0,  4},  // Its bed.
  {   0,   0, 18,  74,  70,   1,  25,  0, Role::Linen,  -6},
  {   5,  11, 19,  54,  40,  22,  20, 12, Role::Muted,  22,  0, -15},   // Its back,
  {   8,  17, 41,   4,  16,   1,   2,  0, Role::Muted, -25, 30, -15},
  {  17,  14, 41,   4,  14,   1,   2,  0, Role::Muted, -25, 30, -25},
  {  28,  -6, 19,  10,  28,   9,   5,  0, Role::Muted, -10,  0,  -8},   // tail,
  {  19, -21, 19,  24,  10,   9,   5,  0, Role::Muted, -10,  0,  30},
  { -25,   1, 30,  14,  14,  18,   1,  0, Role::Muted, -30,  0,  20, -4},  // ears
  {  -3,   3, 30,  14,  14,  18,   1,  0, Role::Muted, -30,  0,  80, -4},
  { -13,  -9, 20,  36,  30,  24,  15,  8, Role::Muted,  38,  0,   5},   // and sleeping face.
  { -20,  -9, 43,   8,   3,   2,   0,  0, Role::Slate,   0, 30, -10},
  {  -6,  -8, 43,   8,   3,   2,   0,  0, Role::Slate,   0, 30,  20},
  { -12, -16, 42,   5,   4,   3,   2,  0, Role::Clay,    0, 30},
});
// clang-format on

constexpr std::array<Bricks, Furniture::kKinds> kFurniture{kTable, kArmchair, kPlant, kPiano, kCat};

void draw_piece(Scene& scene, Bricks bricks, const Transform& placement, float pixels) {
  draw_shadow(scene, bricks, placement);
  draw_bricks(scene, bricks, placement, pixels);
}

}  // namespace

Furniture Furniture::at(Field field) {
  // No two alike touch, even at a corner, and the last kind is half as common as the others.
  const int place = (field.col + 2 * field.row) % 9;
  return {place == 8 ? kKinds - 1 : place % 4, kPi / 2 * (scrambled(field) >> 12 & 3)};
}

Bricks Furniture::bricks() const {
  return kFurniture[kind];
}

const std::shared_ptr<const Model>& Furniture::model() const {
  static std::array<std::shared_ptr<const Model>, kKinds> models;
  if (!models[kind]) models[kind] = model_of(bricks());
  return models[kind];
}

void draw_furniture(Scene& scene, const Raster& tiles, Jolt jolt) {
  const Size size{tiles.rows, tiles.cols};
  const float cell = tiles.rect.width / size.cols;
  for (int kind = 0; kind < Furniture::kKinds; ++kind) {
    std::vector<Transform> placements;
    for (int index = 0; index < size.area(); ++index) {
      const Paint paint = tiles.paints[(*tiles.cells)[index]];
      if (paint.role != Role::Furniture || paint.blend > 0.95F) continue;
      const Field field = size.field(index);
      const Furniture piece = Furniture::at(field);
      if (piece.kind != kind) continue;
      const Point centre = tiles.rect.cell(field.row, field.col, size.rows, size.cols).centre();
      placements.push_back(placement_at(field == jolt.field ? centre + cell * jolt.by : centre,
                                        cell * (1 - paint.blend), piece.angle));
    }
    // A group costs a draw call in every copy of the room, which a piece or two do not repay.
    if (placements.size() <= 2) {
      for (const Transform& placement : placements) {
        draw_piece(scene, kFurniture[kind], placement, cell);
      }
      continue;
    }
    const std::shared_ptr<Scene> stamp = blank_stamp();
    draw_piece(*stamp, kFurniture[kind], kOnStamp, cell);
    place_stamp(scene, stamp, std::move(placements));
  }
}

}  // namespace halftwist
