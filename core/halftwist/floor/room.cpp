#include "halftwist/floor/room.h"

#include "halftwist/floor/reading/room_reader.h"

namespace halftwist {

Result<Room> parse_room(std::string_view typed, const Gluing& gluing) {
  return reading::read_room(typed, reading::spaces_on(gluing));
}

std::string to_text(const Room& room, char between_rows) {
  std::string out;
  for (int row = 0; row < room.size.rows; ++row) {
    if (row > 0) out += between_rows;
    for (int col = 0; col < room.size.cols; ++col) {
      const Field field{row, col};
      const bool start = field == room.start && room.is_floor(field);
      out += start ? '*' : ".# "[static_cast<int>(room.at(field))];
    }
    while (out.ends_with(' ')) out.pop_back();
  }
  return out;
}

Room random_room(Random& random, Size size, double furniture) {
  Room room = Room::empty(size);
  for (Tile& tile : room.tiles) {
    if (random.share() < furniture) tile = Tile::Furniture;
  }
  room.start = size.field(random.below(size.area()));
  room.put(room.start, Tile::Floor);
  return room;
}

Room random_room(Random& random, Size smallest, Size largest) {
  constexpr double kMostFurniture = 0.4;
  const int rows = random.between(smallest.rows, largest.rows);
  const int cols = random.between(smallest.cols, largest.cols);
  return random_room(random, {rows, cols}, kMostFurniture * random.share());
}

}  // namespace halftwist
