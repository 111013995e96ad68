#pragma once

#include "halftwist/figures/floor/room/room_picture.h"
#include "halftwist/scene/shapes.h"

namespace halftwist {

/// A point of a mesh's paper: some way from the middle of a field towards one of its sides.
Point paper_point(const Mesh& mesh, Size size, Field field, Side side = Side::Top,
                  float fields = 0);

/// Fills in both faces of a solid that has its mesh: tiles, edges, dock, trail, rings and bump.
/// On a one-sided surface what is mirrored is on the back, and shows faintly on the front.
/// The back's floor is that of `behind`. `pixel` is the paper that one pixel usually covers.
void paint_faces(Solid& solid, const Floor& floor, const RoomPicture& picture,
                 const RoomPicture& behind, float pixel);

}  // namespace halftwist
