#pragma once

#include <cstdint>

#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/look.h"
#include "halftwist/scene/scene.h"

// A floor's tiles are a Raster. In the room look Role::Dust is a tile with dust on it, Role::Swept
// is a clean one, and Role::Furniture is one that furniture stands on.
namespace halftwist {

/// Square tiles one by one, with gaps between them.
void draw_tiles(Scene& scene, const Raster& tiles, Look look);
/// Tiles of any shape as one sheet, for paper in space, which has no gaps to see through.
void draw_sheet(Scene& scene, Raster tiles, Look look);

/// In the room look, between tiles that are that many pixels wide, drawn one by one or as a sheet.
float grout_width(float cell, bool one_by_one);

/// Bits that look random, and are always the same for a field.
std::uint32_t scrambled(Field field);

/// A stamp is a picture of one field, drawn once and placed many times. kOnStamp takes a field that
/// is 1 wide round the origin onto it, and its placements take such a field into the picture.
inline constexpr Transform kOnStamp{{100, 0}, {0, 100}, {60, 60}};
std::shared_ptr<Scene> blank_stamp();
void place_stamp(Scene& scene, const std::shared_ptr<const Scene>& stamp,
                 std::vector<Transform> placements);

}  // namespace halftwist
