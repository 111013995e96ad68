#pragma once

#include <array>
#include <vector>

#include "halftwist/scene/geometry.h"

// Where the room and the patterns lie on a page of the atlas.
namespace halftwist::atlas {

struct Sheet {
  Rect room;
  Rect notes;  ///< For words beside the room.
  Rect patterns;
};

/// The room and its notes, and beside or below them one area for patterns.
Sheet room_beside(Rect area, bool narrow);

/// `count` slots in rows that each fill the width, in the shape that suits a rank of pattern.
std::vector<Rect> slots_in(Rect area, int count, int rank);

/// All three families at once.
struct Spread {
  Rect room;
  std::array<Rect, 3> families;  ///< By rank.
};

Spread spread_over(Rect area, bool narrow, bool with_room);

}  // namespace halftwist::atlas
