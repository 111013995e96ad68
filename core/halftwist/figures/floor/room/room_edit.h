#pragma once

#include <string_view>
#include <vector>

#include "halftwist/floor/floor.h"

namespace halftwist {

/// Reads at least one field of a map, as in `0,1 2,3` or `(0, 1), (2, 3)`.
Result<std::vector<Field>> parse_fields(std::string_view typed, Size size);
/// The same, and none may be outside a box's net.
Result<std::vector<Field>> parse_fields(std::string_view typed, const Room& room);

/// Gives the room after an edit, from what follows the action's verb.
using RoomEditor = Result<Room> (*)(const Floor& floor, std::string_view typed);

Result<Room> furnished(const Floor& floor, std::string_view typed);
Result<Room> cleared(const Floor& floor, std::string_view typed);
Result<Room> restarted(const Floor& floor, std::string_view typed);
Result<Room> resized(const Floor& floor, std::string_view typed);

}  // namespace halftwist
