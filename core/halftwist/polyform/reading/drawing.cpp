#include "halftwist/polyform/reading/drawing.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/reading/grid.h"
#include "halftwist/polyform/notation.h"

namespace halftwist::polyform {
namespace {

using reading::Characters;
using reading::Grid;

/// A line such as `fixed: ##. *4`, in its three parts.
struct Row {
  std::string_view type;  ///< With its colon.
  std::string_view drawn;
  std::string_view copies;

  explicit Row(std::string_view line) {
    type = line.substr(0, line.find(':') + 1);
    drawn = line.substr(type.size());
    for (const std::string_view times : {"*", "×", "x"}) {
      const std::size_t at = drawn.find(times);
      if (at == drawn.npos || !parse_whole(drawn.substr(at + times.size()))) continue;
      copies = trimmed(drawn.substr(at + times.size()));
      drawn = drawn.substr(0, at);
    }
  }
};

/// The rows alone. Those under a type may be lined up with what follows it, or with the margin.
std::string without_words(const std::vector<std::string_view>& lines) {
  const Row first(lines.front());
  const auto is_lined_up = [&](std::string_view line) {
    return trimmed(line.substr(0, first.type.size())).empty();
  };
  std::string rows = std::all_of(lines.begin() + 1, lines.end(), is_lined_up)
                         ? text(std::string(first.type.size(), ' '), first.drawn)
                         : std::string(trimmed(first.drawn));
  for (std::size_t row = 1; row < lines.size(); ++row) rows += text('\n', Row(lines[row]).drawn);
  return rows;
}

/// In `# # #` over `. # .` the dots are the gaps, and the spaces only set the cells apart.
bool is_spaced_out(const Grid& grid) {
  bool has_dots = false;
  for (const Characters& row : grid) {
    for (std::size_t col = 1; col < row.size(); col += 2) {
      if (!is_space(row[col])) return false;
    }
    has_dots |= std::ranges::count(row, U'.') > 0;
  }
  return has_dots;
}

Result<std::vector<Field>> cells_of(const Grid& grid) {
  const int stride = is_spaced_out(grid) ? 2 : 1;
  std::vector<Field> cells;
  for (int row = 0; row < grid.size(); ++row) {
    for (int col = 0; col < grid[row].size(); ++col) {
      if (grid[row][col] == U'#') cells.push_back({row, col / stride});
      if (grid[row][col] != U'\t') continue;
      return reading::error_at({row, col},
                               say("found a tab in a drawing, but how wide that is depends on the "
                                   "editor. Draw a gap as a space or a dot."));
    }
  }
  if (cells.empty() || cells.size() > std::size_t{kMostPieces} * kLargestPiece) {
    return Error{
        say("Found a drawing with {cells:# cell|# cells}, but a piece has from 1 to {most}, drawn "
            "as #.",
            cells.size(), kLargestPiece)};
  }
  return cells;
}

}  // namespace

std::vector<Field> fields_drawn(std::string_view rows) {
  std::vector<Field> fields;
  Field field;
  for (const char character : rows) {
    if (character == '#') fields.push_back(field);
    field = character == '/' ? Field{field.row + 1, 0} : Field{field.row, field.col + 1};
  }
  return fields;
}

std::string rows_of(const std::vector<Field>& fields, Cell cell) {
  Field first = fields.front();
  Field last = first;
  for (const Field field : fields) {
    first = {std::min(first.row, field.row), std::min(first.col, field.col)};
    last = {std::max(last.row, field.row), std::max(last.col, field.col)};
  }
  if (cell == Cell::Triangle) first.col -= floor_mod(first.row + first.col, 2);
  if (cell == Cell::Hexagon) first.col -= floor_mod(first.col, 2);

  const int width = last.col - first.col + 1;
  std::string rows(width, '.');
  for (int row = first.row; row < last.row; ++row) rows += text('/', std::string(width, '.'));
  for (const Field field : fields) {
    rows[(field.row - first.row) * (width + 1) + field.col - first.col] = '#';
  }
  return rows;
}

bool is_drawn_row(std::string_view line) {
  int marks = 0;
  int in_this_cell = 0;
  bool has_long_cell = false;
  bool has_inner_comma = false;
  for (std::string_view rest = Row(line).drawn; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (reading::is_one_of(character, U"#.…")) {
      has_inner_comma |= marks++ > 0 && in_this_cell == 0;
      has_long_cell |= ++in_this_cell > 1;
    } else if (reading::is_one_of(character, U",;")) {
      in_this_cell = 0;
    } else if (!is_space(character) && !reading::is_one_of(character, reading::kQuotes)) {
      return false;
    }
  }
  // Commas between cells are a spreadsheet's, and those between longer drawings part pieces.
  return marks > 0 && !(has_inner_comma && has_long_cell);
}

bool ends_drawing(std::string_view row, std::string_view next, bool first) {
  const Row above(row);
  const Row below(next);
  if (!below.type.empty()) return true;
  const bool stands_beside = first && above.drawn.ends_with(' ') && below.copies.empty();
  return !above.copies.empty() && !stands_beside;
}

Result<std::string> pieces_drawn(const std::vector<std::string_view>& lines, Cell cell) {
  const Result<Grid> grid = reading::read_grid(without_words(lines), reading::Spaces::Gaps);
  if (!grid) return grid.error();
  const Result<std::vector<Field>> cells = cells_of(*grid);
  if (!cells) return cells.error();
  std::vector<Site> sites;
  for (const Field field : *cells) sites.push_back(site_at(cell, field));
  const Board drawing = Board::of(cell, sites);

  const std::string_view type = trimmed(Row(lines.front()).type);
  std::string pieces(type);
  std::vector<bool> left(sites.size(), true);
  for (int first = 0; first < left.size(); ++first) {
    if (!left[first]) continue;
    std::vector<Field> part;
    std::string_view copies;
    for (const int slot : drawing.part_with(first, left)) {
      left[slot] = false;
      part.push_back((*cells)[slot]);
      const bool ends_row = slot + 1 == left.size() || (*cells)[slot + 1].row != part.back().row;
      if (ends_row && copies.empty() && part.back().row < lines.size()) {
        copies = Row(lines[part.back().row]).copies;
      }
    }
    const std::string_view between = first == 0 ? "" : type.empty() ? " " : "+";
    pieces += text(between, rows_of(part, cell), copies.empty() ? "" : "*", copies);
  }
  return pieces;
}

}  // namespace halftwist::polyform
