#pragma once

#include <string_view>

#include "halftwist/floor/reading/grid.h"
#include "halftwist/floor/room.h"

namespace halftwist::reading {

/// The words for what is being read, to follow "but".
inline constexpr std::string_view kRoomKey =
    "a room has . for floor, # for furniture and * for the start";

/// parse_room, with a legend. Gaps are fields outside the room. docs/rooms.md has all the forms.
Result<Room> read_room(std::string_view typed, Spaces spaces, const Legend& legend = {},
                       std::string_view key = kRoomKey);

constexpr Spaces spaces_on(const Gluing& gluing) {
  return gluing.folds_net ? Spaces::Gaps : Spaces::Padding;
}

}  // namespace halftwist::reading
