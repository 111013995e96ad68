#include "halftwist/floor/reading/room_reader.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/reading/heading.h"

namespace halftwist::reading {
namespace {

bool is_gap(char32_t character) {
  return is_space(character) && character != U'\t';
}

/// Whether a grid has only these characters, besides empty cells and gaps.
bool is_drawn_in(const Grid& grid, std::u32string_view characters) {
  for (const Characters& row : grid) {
    for (const char32_t character : row) {
      if (!is_one_of(character, characters) && character != kEmptyCell && !is_gap(character)) {
        return false;
      }
    }
  }
  return true;
}

std::optional<Meaning> usual_meaning(char32_t character, bool moving_ai) {
  if (is_one_of(character, moving_ai ? U".GS" : U".EG")) return Meaning::Floor;
  if (is_one_of(character, moving_ai ? U"#@OTW" : U"#")) return Meaning::Furniture;
  if (is_one_of(character, U"*S")) return Meaning::Start;
  return std::nullopt;
}

/// A room that is already in `.#*` needs no legend, unless the legend is about those very marks.
bool needs(const Grid& grid, const Legend& legend, Spaces spaces) {
  for (const char32_t mark : {U'.', U'#', U'*'}) {
    const std::optional<Meaning> given = legend.meaning_of(mark);
    if (given && given != usual_meaning(mark, false)) return true;
  }
  const auto has_gap = [](const Characters& row) { return std::ranges::any_of(row, is_gap); };
  return !is_drawn_in(grid, U".#*") ||
         (spaces == Spaces::Padding && std::ranges::any_of(grid, has_gap));
}

std::optional<Meaning> meaning_of(char32_t character, const Legend& legend, bool moving_ai) {
  if (character == kEmptyCell) return Meaning::Floor;
  if (const auto given = legend.meaning_of(is_gap(character) ? U' ' : character)) return given;
  // How wide a tab is depends on the editor.
  if (character < U' ') return std::nullopt;
  if (character == U'*' && !legend.has(Meaning::Start)) return Meaning::Start;
  return legend.rest() ? legend.rest() : usual_meaning(character, moving_ai);
}

/// With `furniture=x` for a grid of X and o, all of it would be floor.
bool misses(const Legend& legend, const Grid& grid) {
  std::optional<char32_t> first;
  bool varied = false;
  for (const Characters& row : grid) {
    for (const char32_t character : row) {
      const std::optional<Meaning> given = legend.meaning_of(character);
      if (given == Meaning::Start || character == U'*' || character == kEmptyCell) continue;
      if (given) return false;
      varied |= first.value_or(character) != character;
      first = character;
    }
  }
  return varied;
}

Error unknown_character(Field field, const Grid& grid, Words complaint) {
  const char32_t character = grid[field.row][field.col];
  if (is_digit(character) && is_drawn_in(grid, U"01*")) {
    return error_at(field, say("found a grid of 0 and 1, which people use both ways round. Give "
                               "the legend floor=0 or floor=1."));
  }
  const Words advice =
      character == U'\t' ? "Tabs can only set apart cells of one character each."_en
      : character < U' ' ? "Save it as UTF-8."_en
                         : "A legend can name others, as in furniture=X start=@."_en;
  return error_at(field, sentences({say(complaint, name_of(character)), say(advice)}));
}

/// The row that the others are measured against: the first with the commonest length, or with the
/// greater of two that are as common.
int usual_row(const Grid& grid) {
  std::vector<int> rows_of_length(Room::kLongestSide + 1);
  for (const Characters& row : grid) ++rows_of_length[row.size()];
  const auto rank = [&](const Characters& row) {
    return std::pair(rows_of_length[row.size()], row.size());
  };
  return static_cast<int>(std::ranges::max_element(grid, {}, rank) - grid.begin());
}

Error wrong_length(const Grid& grid, int row, int usual) {
  const int length = static_cast<int>(grid[row].size());
  const int width = static_cast<int>(grid[usual].size());
  return error_at({row, std::min(length, width)},
                  say("found {count:# field|# fields} in the row, but row {row} has {usual}. All "
                      "rows must be as long.",
                      length, usual + 1, width));
}

Result<Room> furnish(const Grid& grid, Spaces spaces, const Legend& legend, bool moving_ai,
                     const Complaints& complaints) {
  const int usual = usual_row(grid);
  const Size size{static_cast<int>(grid.size()), static_cast<int>(grid[usual].size())};
  Room room{size, std::vector(size.area(), Tile::Outside), {}};
  std::optional<Field> start;
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < grid[row].size(); ++col) {
      const Field field{row, col};
      const char32_t character = grid[row][col];
      if (spaces == Spaces::Gaps && is_gap(character) && !legend.meaning_of(U' ')) continue;
      const std::optional<Meaning> meaning = meaning_of(character, legend, moving_ai);
      if (!meaning) return unknown_character(field, grid, complaints.stray_character);
      if (meaning == Meaning::Start && start) {
        return error_at(field, say("found a second start, {character}, but a room has only one.",
                                   name_of(character)));
      }
      if (meaning == Meaning::Start) start = field;
      if (col < size.cols) {
        room.put(field, meaning == Meaning::Furniture ? Tile::Furniture : Tile::Floor);
      }
    }
    if (grid[row].size() != size.cols) return wrong_length(grid, row, usual);
  }

  const auto first_floor = std::ranges::find(room.tiles, Tile::Floor);
  if (first_floor == room.tiles.end()) return Error{say(complaints.no_floor)};
  room.start = start.value_or(size.field(static_cast<int>(first_floor - room.tiles.begin())));
  return room;
}

}  // namespace

Result<Room> read_room(std::string_view typed, Spaces spaces, const Legend& legend,
                       const Complaints& complaints) {
  const Heading heading = take_heading(typed, legend);
  const Result<Grid> grid = read_grid(typed, spaces, legend);
  if (!grid) return grid.error();
  const Legend& in_force = needs(*grid, legend, spaces) ? legend : Legend();
  Result<Room> room = furnish(*grid, spaces, in_force, heading.moving_ai, complaints);
  if (in_force.rest() && misses(in_force, *grid)) {
    return Error{say("Found none of the characters that the legend names. Letter case counts.")};
  }
  if (!room) return room;
  if (auto error = heading.check(room->size)) return *error;
  return room;
}

}  // namespace halftwist::reading
