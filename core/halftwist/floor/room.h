#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/floor/gluing.h"
#include "halftwist/floor/size.h"
#include "halftwist/math/random.h"
#include "halftwist/math/result.h"

namespace halftwist {

/// What is on a field. Only a net has fields outside it.
enum class Tile : std::uint8_t { Floor, Furniture, Outside };

/// A flat map of floor and furniture, with the field where the robot starts and docks.
struct Room {
  static constexpr int kLongestSide = 256;

  Size size;
  std::vector<Tile> tiles;  ///< Row by row.
  Field start;

  /// A room with no furniture, starting at the top left.
  static Room empty(Size size) { return {size, std::vector(size.area(), Tile::Floor), {}}; }

  Tile at(Field field) const {
    return size.contains(field) ? tiles[size.index(field)] : Tile::Outside;
  }
  bool is_floor(Field field) const { return at(field) == Tile::Floor; }
  void put(Field field, Tile tile) { tiles[size.index(field)] = tile; }

  friend bool operator==(const Room&, const Room&) = default;
};

/// Reads rows of `.` floor, `#` furniture and at most one `*`, the start: drawn, as a spreadsheet
/// or as a program's list, and under any heading. docs/rooms.md has all the forms. For a gluing
/// that folds a net, spaces are fields outside it. An error's line is its row.
Result<Room> parse_room(std::string_view typed, const Gluing& gluing = kFlat);

/// The text that parse_room reads back.
std::string to_text(const Room& room, char between_rows = '/');

/// A room in which each field but the start, which is uniform, is furniture with that chance.
Room random_room(Random& random, Size size, double furniture);

/// A room as the experiments draw it: a uniform size, and a furniture share uniform on [0, 0.4].
Room random_room(Random& random, Size smallest, Size largest);

}  // namespace halftwist
