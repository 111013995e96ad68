#pragma once

#include <string_view>

#include "halftwist/floor/floor.h"

namespace halftwist {

inline constexpr std::string_view kRoomActions =
    "`furnish 0,1 0,2` and `clear 0,1` paint fields, `start 2,3` moves the start, and `resize 5x7` "
    "changes the size (for the box, its edge).";

/// Gives the room after an edit, from what follows the action's verb.
using RoomEditor = Result<Room> (*)(const Floor& floor, std::string_view typed);

/// The editor for a verb of kRoomActions, or null for any other.
RoomEditor room_editor(std::string_view verb);

}  // namespace halftwist
