#pragma once

#include <string>
#include <vector>

#include "halftwist/figures/floor/room/annotations.h"
#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/floor/floor.h"
#include "halftwist/player/figure.h"

namespace halftwist {

/// The ids of a room's spots, each plus kRoomSpotsEach × its panel. Figures keep theirs below.
enum RoomSpot { FieldsSpot = 1000, StartSpot, CornerSpot, OrbitSpot };
inline constexpr int kRoomSpotsEach = 10;

/// Where a copy of the room lies, and which way up.
struct Canvas {
  Grid grid;
  bool upside_down = false;

  /// The field that a cell of the grid shows, and likewise the cell that shows a field.
  Field swapped(Field field) const {
    return {upside_down ? grid.size.rows - 1 - field.row : field.row, field.col};
  }
};

/// What a screen reader says of a field.
std::string field_label(const Room& room, Field field, const Annotations& annotations);
/// The same for the start, where that can be dragged.
std::string start_label(const Room& room);

/// Lets the reader paint furniture on copies of the room, with strokes that may run from one to the
/// next. The first copy is the panel `panel`, and the others follow it.
void add_paint_handles(Scene& scene, const View& view, const std::vector<Canvas>& copies,
                       const Room& room, const Annotations& annotations, int panel);

/// Lets the reader paint furniture, drag the start, and pull the corner of the room on `grid`,
/// and previews those gestures. They come to the actions of room_edit.h. While the reader is
/// `gluing`, the corner has a dial on it, so the handle that pulls it stands off.
void add_room_handles(Scene& scene, const View& view, const Grid& grid, const Floor& floor,
                      const Annotations& annotations, int panel, bool gluing = false);

}  // namespace halftwist
