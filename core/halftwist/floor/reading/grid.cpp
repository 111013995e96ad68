#include "halftwist/floor/reading/grid.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/reading/cells.h"
#include "halftwist/floor/room.h"

namespace halftwist::reading {
namespace {

using Records = std::vector<Record>;

/// How many cells there are of each kind, which shows whether they are fields or whole rows.
struct CellCounts {
  int singles = 0;
  int longer = 0;
  int numbers = 0;  ///< Those of the longer that begin as a number does, outside quotation marks.
  int quoted = 0;   ///< Those of the longer that are strings.
  bool side_by_side = false;  ///< Some record has several.

  explicit CellCounts(const Records& records) {
    for (const Record& record : records) {
      for (const Cell& cell : record) {
        const auto bare = cell.bare();
        side_by_side |= &cell != record.data() && !bare.empty();
        singles += bare.size() == 1 ? 1 : 0;
        if (bare.size() <= 1) continue;
        ++longer;
        quoted += cell.quoted ? 1 : 0;
        numbers += !cell.quoted && (is_digit(bare[0]) || bare[0] == U'-') ? 1 : 0;
      }
    }
  }
};

bool any_has_several(const Records& records) {
  return std::ranges::any_of(records, [](const Record& record) { return record.size() > 1; });
}

/// Commas also part whole rows. Over several lines, though, a long cell among short ones is a slip.
bool commas_part_fields(const Records& records) {
  const CellCounts counts(records);
  if (counts.longer == 0) return any_has_several(records);
  return records.size() > 1 && counts.side_by_side && counts.quoted < counts.longer &&
         (counts.singles > 0 || counts.numbers > 0);
}

/// Tabs are also indents, so it takes one after a field to tell.
bool tabs_part_fields(const Records& records) {
  const CellCounts counts(records);
  const auto has_tab_after_field = [](const Record& record) {
    return std::any_of(record.begin(), record.end() - 1,
                       [](const Cell& cell) { return !cell.bare().empty(); });
  };
  return std::ranges::any_of(records, has_tab_after_field) &&
         counts.singles + counts.numbers > counts.longer - counts.numbers;
}

bool is_ragged(const Records& records) {
  return std::ranges::any_of(
      records, [&](const Record& record) { return record.size() != records[0].size(); });
}

/// A legend may make the space a field, and then only a perfect grid is taken to be spaced out.
bool spaces_part_fields(const Records& words, const Legend& legend) {
  const CellCounts counts(words);
  if (!counts.side_by_side || legend.meaning_of(U' ')) return false;
  if (counts.longer > 0) return counts.numbers == counts.longer;
  return !(legend.rest() && is_ragged(words));
}

/// A row for each record, and a field for each cell.
Result<Grid> grid_of_cells(const Records& records, Spaces spaces) {
  Grid grid;
  for (const Record& record : records) {
    Characters& row = grid.emplace_back();
    for (const Cell& cell : record) {
      const auto bare = cell.bare();
      if (bare.size() > 1) {
        std::string found;
        for (const char32_t character : bare) append_character(found, character);
        return error_at(
            {static_cast<int>(grid.size()) - 1, static_cast<int>(row.size())},
            say("found {typed}, but a cell of a grid is one character.", in_quotes(found)));
      }
      const bool is_gap = !cell.drawn.empty() && (cell.quoted || spaces == Spaces::Gaps);
      row.push_back(!bare.empty() ? bare[0] : is_gap ? U' ' : kEmptyCell);
    }
  }
  return grid;
}

int indent_of(const Cell& row) {
  return static_cast<int>(row.bare().data() - row.drawn.data());
}

/// A row for each cell. Where spaces hold a place, those that an editor trimmed are put back.
Grid grid_of_rows(const Record& rows, Spaces spaces) {
  int common = indent_of(rows[0]);
  for (const Cell& row : rows) common = std::min(common, indent_of(row));

  Grid grid;
  std::size_t width = 0;
  for (const Cell& row : rows) {
    const auto bare = row.bare();
    const char32_t* begin = spaces == Spaces::Gaps ? row.drawn.data() + common : bare.data();
    const std::size_t length = bare.data() + bare.size() - begin;
    // One field too many is enough for a refusal.
    grid.emplace_back(begin, begin + std::min<std::size_t>(length, Room::kLongestSide + 1));
    width = std::max(width, grid.back().size());
  }
  for (Characters& row : grid) {
    if (spaces == Spaces::Gaps && width <= Room::kLongestSide) row.resize(width, U' ');
  }
  return grid;
}

/// A maze whose floor is spaces has some at the ends of its rows, where its doors are.
bool has_doors(const Record& rows, const Records& words, const Legend& legend) {
  const auto differs = [&](const Cell& row) { return row.bare().size() != rows[0].bare().size(); };
  return (legend.rest() || legend.meaning_of(U' ')) && any_has_several(words) &&
         std::ranges::any_of(rows, differs);
}

Result<Grid> find_fields(const Characters& typed, Spaces spaces, const Legend& legend) {
  if (std::ranges::count(typed, U'\t') > 0) {
    Records records = split_records(typed, legend, true);
    if (tabs_part_fields(records)) {
      // Tabs alone are a row of empty cells if there are as many as in the others, or else padding.
      const auto is_blank = [](const Record& record) {
        return std::ranges::all_of(record, [](const Cell& cell) { return cell.bare().empty(); });
      };
      const std::size_t width = std::ranges::find_if_not(records, is_blank)->size();
      std::erase_if(records,
                    [&](const Record& one) { return is_blank(one) && one.size() != width; });
      return grid_of_cells(records, spaces);
    }
  }
  const Records records = split_records(typed, legend, false);
  if (commas_part_fields(records)) return grid_of_cells(records, spaces);

  Record rows;
  Records words;
  for (const Record& record : records) {
    for (const Cell& cell : record) {
      if (cell.bare().empty()) continue;
      rows.push_back(cell);
      words.push_back(split_words(cell));
    }
    // Empty cells alone may have used up what split_records reads of a line.
    if (record.size() > Room::kLongestSide + 1 && rows.size() <= Room::kLongestSide) {
      return grid_of_cells(records, spaces);
    }
    if (rows.size() > Room::kLongestSide) break;
  }
  if (rows.empty()) return Grid();
  if (spaces == Spaces::Padding && spaces_part_fields(words, legend)) {
    return grid_of_cells(words, spaces);
  }
  return grid_of_rows(rows, has_doors(rows, words, legend) ? Spaces::Gaps : spaces);
}

}  // namespace

Result<Grid> read_grid(std::string_view typed, Spaces spaces, const Legend& legend) {
  constexpr int kMost = Room::kLongestSide;
  Result<Grid> grid = find_fields(characters_of(typed), spaces, legend);
  if (!grid) return grid;
  if (grid->empty()) return Error{say("Found no rows, but expected some, such as ..#/...")};
  if (grid->size() > kMost) {
    return Error{say("Found more than {most:# row|# rows}, which is the limit.", kMost), kMost + 1,
                 1};
  }
  for (int row = 0; row < grid->size(); ++row) {
    if ((*grid)[row].size() <= kMost) continue;
    return error_at({row, kMost},
                    say("found more than {most:# field|# fields}, the limit for a row.", kMost));
  }
  return grid;
}

Error error_at(Field field, std::string_view problem) {
  const int line = field.row + 1;
  const int column = field.col + 1;
  return {say("Row {row}, column {column}: {problem}", line, column, problem), line, column};
}

}  // namespace halftwist::reading
