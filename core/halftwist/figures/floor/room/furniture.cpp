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
  {   0,   3, 33,  27,  42,  24,  17,  0, Role::Leaf,  -14,  0,   0,  0,  7, 51, true},
  {   1,   1, 33,  21,  27,  46,  12,  0, Role::Leaf,    8,  0,  20,  0,  5, 72, true},
  {  14, -12, 74,  15,  15,   7,   7,  3, Role::Linen,   0, 24,   0,  4},  // One flower.
  {  14, -12, 81,   6,   6,   1,   3,  0, Role::Straw,   0, 24},
});
constexpr auto kChest = std::to_array<Brick>({
  {   0,  -1,  0,  78,  72,  36,   2,  0, Role::Furniture, -8},
  {   0,  36,  4,  68,   3,  13,   0,  0, Role::Furniture, 14, 24},     // Drawers
  {   0,  36, 20,  68,   3,  13,   0,  0, Role::Furniture, 14, 24},
  {   0,  39,  9,  16,   4,   3,   0,  0, Role::Straw,   0, 34},        // and their handles.
  {   0,  39, 25,  16,   4,   3,   0,  0, Role::Straw,   0, 34},
  {   0,  -2, 36,  84,  78,   5,   4,  2, Role::Furniture, 10},
  {  11, -18, 41,   9,  32,  27,   0,  0, Role::Clay,   10},            // Books.
  {  21, -20, 41,   9,  28,  22,   0,  0, Role::Linen},
  {  31, -17, 41,   9,  34,  25,   0,  0, Role::Leaf,   10},
  { -17,  10, 41,  16,  16,  18,   8,  0, Role::Linen,  -8, 24,   0, -5},  // A lamp.
  { -17,  10, 58,  40,  40,  22,  20,  0, Role::Straw,  30,  0,   0, -8},
  { -17,  10, 80,  12,  12,   1,   6,  0, Role::Linen,   0, 24},
});
constexpr auto kCat = std::to_array<Brick>({
  {   0,   0,  0,  84,  84,  20,  42,  4, Role::Wood,   22,  0,   0,  5},  // Its basket.
  {   0,   0, 20,  68,  68,   1,  34,  0, Role::Cloth, -30},
  {   3,  -7, 20,  52,  40,  22,  20, 14, Role::Linen,  -4,  0,  20},   // Its back,
  {   8,  -8, 41,  16,  11,   2,   5,  0, Role::Furniture, 0, 30, 20},
  {  25,  -6, 20,  11,  19,  10,   5,  3, Role::Furniture, 0, 0, -12, 0, 4, 24},  // tail,
  { -25,   5, 34,  13,  13,  17,   1,  0, Role::Furniture, 0, 0,  65, -5},  // ears
  {  -4,   3, 34,  13,  13,  17,   1,  0, Role::Furniture, 0, 0,  20, -5},
  { -13,  14, 22,  32,  27,  22,  13,  9, Role::Linen,  10,  0,  -5},   // and sleeping face.
  { -19,  16, 43,   7,   2,   2,   0,  0, Role::Slate,   0, 34, -20},
  {  -7,  15, 43,   7,   2,   2,   0,  0, Role::Slate,   0, 34,  10},
  { -12,  21, 41,   4,   3,   3,   1,  0, Role::Clay,    0, 34},
});
// clang-format on

constexpr std::array<Bricks, Furniture::kKinds> kFurniture{kTable, kArmchair, kPlant, kChest, kCat};

void draw_piece(Scene& scene, Bricks bricks, const Transform& placement, float pixels) {
  draw_shadow(scene, bricks, placement);
  draw_bricks(scene, bricks, placement, pixels);
}

}  // namespace

Furniture Furniture::at(Field field) {
  // Like fields are a knight's move apart, so a block of furniture never has two alike touching.
  return {(field.col + 2 * field.row) % kKinds, kPi / 2 * (scrambled(field) >> 12 & 3)};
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
