#include "halftwist/figures/floor/room/room_edit.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/cube_net.h"
#include "halftwist/floor/notation.h"

namespace halftwist {
namespace {

Result<Room> painted(Room room, std::string_view typed, Tile tile) {
  const Result<std::vector<Field>> fields = parse_fields(typed, room);
  if (!fields) return fields.error();
  for (const Field field : *fields) {
    if (field != room.start) room.put(field, tile);
  }
  return room;
}

/// Each of the room's blocks, `from` in size, is cut or padded with floor to the size `to`.
Room reblocked(const Room& room, Size from, Size to) {
  Room next =
      Room::empty({room.size.rows / from.rows * to.rows, room.size.cols / from.cols * to.cols});
  for (int index = 0; index < next.size.area(); ++index) {
    const Field field = next.size.field(index);
    const Field corner{field.row / to.rows * from.rows, field.col / to.cols * from.cols};
    const Field within{field.row % to.rows, field.col % to.cols};
    if (room.at(corner) == Tile::Outside) {
      next.put(field, Tile::Outside);
    } else if (from.contains(within)) {
      next.put(field, room.at({corner.row + within.row, corner.col + within.col}));
    }
  }
  const auto moved = [](int at, int old_length, int length) {
    return at / old_length * length + std::min(at % old_length, length - 1);
  };
  next.start = {moved(room.start.row, from.rows, to.rows),
                moved(room.start.col, from.cols, to.cols)};
  next.put(next.start, Tile::Floor);
  return next;
}

}  // namespace

Result<std::vector<Field>> parse_fields(std::string_view typed, Size size) {
  const std::vector<std::string_view> numbers = split(typed, ",;()[]");
  const Error malformed{
      say("Found {typed}, but fields are written as row,column: 0,1 2,3.", in_quotes(typed))};
  if (numbers.empty() || numbers.size() % 2 != 0) return malformed;

  std::vector<Field> fields;
  for (std::size_t i = 0; i < numbers.size(); i += 2) {
    const auto row = parse_whole(numbers[i]);
    const auto col = parse_whole(numbers[i + 1]);
    if (!row || !col) return malformed;
    if (*row >= size.rows || *col >= size.cols) {
      return Error{
          say("Found the field {field}, which is outside the room. Its rows run from 0 to "
              "{lastRow} and its columns from 0 to {lastColumn}.",
              text(numbers[i], ',', numbers[i + 1]), text(size.rows - 1), text(size.cols - 1))};
    }
    fields.push_back({static_cast<int>(*row), static_cast<int>(*col)});
  }
  return fields;
}

Result<std::vector<Field>> parse_fields(std::string_view typed, const Room& room) {
  Result<std::vector<Field>> fields = parse_fields(typed, room.size);
  if (!fields) return fields;
  for (const Field field : *fields) {
    if (room.at(field) != Tile::Outside) continue;
    return Error{
        say("Found the field {field}, which is outside the room: it is no part of the box’s net.",
            text(field.row, ',', field.col))};
  }
  return fields;
}

Result<Room> furnished(const Floor& floor, std::string_view typed) {
  return painted(floor.room, typed, Tile::Furniture);
}

Result<Room> cleared(const Floor& floor, std::string_view typed) {
  return painted(floor.room, typed, Tile::Floor);
}

Result<Room> restarted(const Floor& floor, std::string_view typed) {
  Room room = floor.room;
  const Result<std::vector<Field>> fields = parse_fields(typed, room);
  if (!fields) return fields.error();
  if (fields->size() > 1) return Error{say("Found several fields, but a room has only one start.")};
  room.start = fields->front();
  room.put(room.start, Tile::Floor);
  return room;
}

Result<Room> resized(const Floor& floor, std::string_view typed) {
  if (!floor.surface.gluing().folds_net) {
    const Result<Size> size = parse_size(typed, Room::kLongestSide);
    if (!size) return size.error();
    return reblocked(floor.room, floor.size(), *size);
  }
  const int edge = fold_net(floor.room)->edge;
  const int faces_across = std::max(floor.size().rows, floor.size().cols) / edge;
  const Result<Size> face = parse_size(typed, Room::kLongestSide / faces_across);
  if (!face) return face.error();
  if (face->rows != face->cols) {
    return Error{say("Found {typed}, but a box's size is one number, its edge.", in_quotes(typed))};
  }
  return reblocked(floor.room, {edge, edge}, *face);
}

}  // namespace halftwist
