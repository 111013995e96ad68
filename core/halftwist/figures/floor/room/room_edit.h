#pragma once

#include <string_view>

#include "halftwist/floor/floor.h"

namespace halftwist {

/// Gives the room after an edit, from what follows the action's verb.
using RoomEditor = Result<Room> (*)(const Floor& floor, std::string_view typed);

Result<Room> furnished(const Floor& floor, std::string_view typed);
Result<Room> cleared(const Floor& floor, std::string_view typed);
Result<Room> restarted(const Floor& floor, std::string_view typed);
Result<Room> resized(const Floor& floor, std::string_view typed);

}  // namespace halftwist
