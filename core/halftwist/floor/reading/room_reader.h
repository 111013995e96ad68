#pragma once

#include <string_view>

#include "halftwist/base/say.h"
#include "halftwist/floor/reading/grid.h"
#include "halftwist/floor/room.h"

namespace halftwist::reading {

/// The refusals that name what is being read.
struct Complaints {
  Words stray_character;  ///< For error_at(), with a place for the character.
  Words no_floor;
};

inline constexpr Complaints kRoomComplaints{
    "found {character}, but a room has . for floor, # for furniture and * for the start."_en,
    "Found no free field, but a room has . for floor, # for furniture and * for the start."_en};

/// parse_room, with a legend. Gaps are fields outside the room. docs/rooms.md has all the forms.
Result<Room> read_room(std::string_view typed, Spaces spaces, const Legend& legend = {},
                       const Complaints& complaints = kRoomComplaints);

constexpr Spaces spaces_on(const Gluing& gluing) {
  return gluing.folds_net ? Spaces::Gaps : Spaces::Padding;
}

}  // namespace halftwist::reading
