#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "halftwist/floor/frame.h"
#include "halftwist/floor/room.h"

// Rooms of narrow passages, in which one place looks much like another. Each starts at its
// top left.
namespace halftwist {

inline Room room_where(int side, bool (*is_floor)(Field, int side)) {
  Room room = Room::empty({side, side});
  for (int index = 0; index < room.size.area(); ++index) {
    const Field field = room.size.field(index);
    if (!is_floor(field, side)) room.put(field, Tile::Furniture);
  }
  return room;
}

/// The top row, and every second column.
inline Room comb(int side) {
  return room_where(side, [](Field at, int) { return at.row == 0 || at.col % 2 == 0; });
}

inline Room comb_on_its_side(int side) {
  return room_where(side, [](Field at, int) { return at.col == 0 || at.row % 2 == 0; });
}

/// Every second row, joined at the right and the left in turn.
inline Room serpentine(int side) {
  return room_where(side, [](Field at, int width) {
    return at.row % 2 == 0 || at.col == (at.row % 4 == 1 ? width - 1 : 0);
  });
}

/// A single row.
inline Room corridor(int side) {
  return Room::empty({1, side});
}

/// Every second ring, each cut below its top left corner and led into the next.
inline Room spiral(int side) {
  return room_where(side, [](Field at, int width) {
    const int ring = std::min({at.row, at.col, width - 1 - at.row, width - 1 - at.col});
    const bool turns_in = at.col == ring && at.row == ring + 1;
    return (ring % 2 == 0) != turns_in;
  });
}

/// A tree on the even rows and columns, dug depth first.
inline Room maze(int side) {
  Room room = room_where(side, [](Field at, int) { return at == Field{}; });
  Random random(side);
  std::vector<Field> trail{room.start};
  while (!trail.empty()) {
    const auto beyond = [here = trail.back()](Side way, int steps) {
      return Field{here.row + steps * offset(way).row, here.col + steps * offset(way).col};
    };
    std::vector<Side> ways;
    for (const Side way : kSides) {
      if (room.at(beyond(way, 2)) == Tile::Furniture) ways.push_back(way);
    }
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    const Side way = ways[random.below(static_cast<int>(ways.size()))];
    room.put(beyond(way, 1), Tile::Floor);
    room.put(beyond(way, 2), Tile::Floor);
    trail.push_back(beyond(way, 2));
  }
  return room;
}

struct WindingRoom {
  std::string_view name;
  Room (*of_side)(int);
};

inline constexpr std::array<WindingRoom, 6> kWindingRooms{{{"comb", comb},
                                                           {"comb on its side", comb_on_its_side},
                                                           {"spiral", spiral},
                                                           {"maze", maze},
                                                           {"serpentine", serpentine},
                                                           {"corridor", corridor}}};

}  // namespace halftwist
