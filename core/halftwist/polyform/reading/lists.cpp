#include "halftwist/polyform/reading/lists.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/reading/characters.h"
#include "halftwist/polyform/notation.h"
#include "halftwist/polyform/reading/drawing.h"

namespace halftwist::polyform {
namespace {

using reading::is_one_of;

/// A word, or a list of one or more items.
struct Item {
  std::string word;
  std::vector<Item> items;

  bool is_list() const { return !items.empty(); }
  /// Whether this is a list whose items all pass a test.
  bool is_list_of(bool (*test)(const Item&)) const {
    return is_list() && std::ranges::all_of(items, test);
  }
};

using Pieces = std::vector<std::string>;

/// Reads up to the end of the present list.
Result<Item> take_list(std::string_view& rest, int depth) {
  constexpr int kDeepest = 5;
  if (depth > kDeepest) return Error{say("Found lists more than {limit} deep.", kDeepest)};
  Item list;
  bool quoted = false;
  bool in_word = false;
  while (!rest.empty()) {
    const char32_t character = take_character(rest);
    const bool was_in_word = std::exchange(in_word, false);
    if (is_one_of(character, reading::kQuotes)) {
      quoted = !quoted;
    } else if (is_one_of(character, reading::kClosers) && depth > 0) {
      break;
    } else if (is_one_of(character, reading::kOpeners)) {
      Result<Item> inner = take_list(rest, depth + 1);
      if (!inner) return inner;
      if (inner->is_list()) list.items.push_back(*std::move(inner));
    } else if (quoted || !(is_space(character) || is_one_of(character, U",;"))) {
      if (!was_in_word) list.items.emplace_back();
      in_word = true;
      std::string& word = list.items.back().word;
      if (character == U'…') word += "..";
      append_character(word, character == U'…' ? U'.' : is_space(character) ? U' ' : character);
    }
  }
  return list;
}

bool is_row(const Item& item) {
  return !item.is_list() && item.word.find_first_not_of("#. ") == item.word.npos;
}

bool is_number(const Item& item) {
  constexpr std::size_t kMostDigits = 6;
  const std::string_view digits = std::string_view(item.word).substr(item.word.starts_with('-'));
  return digits.size() <= kMostDigits && std::ranges::all_of(digits, reading::is_digit) &&
         !digits.empty();
}

bool is_pair(const Item& item) {
  return item.items.size() == 2 && item.is_list_of(is_number);
}

bool is_row_of_cells(const Item& item) {
  return item.is_list_of([](const Item& one) { return is_row(one) && one.word.size() == 1; });
}

bool is_row_of_bits(const Item& item) {
  return item.is_list_of([](const Item& one) { return one.word == "0" || one.word == "1"; });
}

/// Whether some list of 0 and 1 cannot be of pairs. Then those that could be are rows as well.
bool has_matrix(const Item& list) {
  if (!list.is_list_of(is_row_of_bits)) return std::ranges::any_of(list.items, has_matrix);
  int pairs_seen = 0;
  for (const Item& row : list.items) {
    if (!is_pair(row)) return true;
    const int pair = 1 << (2 * (row.items[0].word == "1") + (row.items[1].word == "1"));
    if ((pairs_seen & pair) != 0) return true;
    pairs_seen |= pair;
  }
  return false;
}

/// From a list of rows, which are words or lists of cells.
std::string rows_listed(const Item& list) {
  std::string rows;
  for (const Item& row : list.items) {
    rows += text(rows.empty() ? "" : "/", row.word);
    for (const Item& cell : row.items) rows += cell.word;
  }
  for (char& cell : rows) cell = cell == '1' ? '#' : cell == '0' || cell == ' ' ? '.' : cell;
  return rows;
}

Result<Pieces> piece_of_pairs(const Item& list, Cell cell) {
  const auto number = [](const Item& item) { return static_cast<int>(*parse_number(item.word)); };
  std::vector<Field> fields;
  for (const Item& pair : list.items) {
    const Field field{number(pair.items[0]), number(pair.items[1])};
    const std::string found = text('(', field.row, ", ", field.col, ')');
    if (std::ranges::count(fields, field) > 0) {
      return Error{
          say("Found {pair} twice in one piece. Put brackets round each piece’s pairs.", found)};
    }
    fields.push_back(field);
    if (fields.size() > kLargestPiece || std::abs(field.row - fields[0].row) > kLargestPiece ||
        std::abs(field.col - fields[0].col) > kLargestPiece) {
      return Error{
          say("Found {pair} in a piece, but a piece has at most {most:# cell|# cells}, joined side "
              "to side.",
              found, kLargestPiece)};
    }
  }
  return Pieces{rows_of(fields, cell)};
}

/// Decides what each list is: a piece, or a list of pieces.
class ListReader {
 public:
  ListReader(const Item& whole, Cell cell)
      : cell_(cell), matrices_(std::ranges::any_of(whole.items, has_matrix)) {}

  Result<Pieces> pieces_in(const Item& item, int depth) const {
    if (!item.is_list()) return Pieces{item.word};
    if (depth > 0 && item.is_list_of(is_row)) return Pieces{rows_listed(item)};
    if (matrices_ && item.is_list_of(is_row_of_bits)) return Pieces{rows_listed(item)};
    // One pair in no list, as in [3, 4], is two sizes.
    if (item.is_list_of(is_pair) && (depth > 0 || item.items.size() > 1)) {
      return piece_of_pairs(item, cell_);
    }
    if (item.is_list_of(is_row_of_cells)) {
      const std::string rows = rows_listed(item);
      if (depth > 1 || rows.find('.') != rows.npos) return Pieces{rows};
      if (depth == 1 && item.items.size() > 1) return cells_or_rows();
    }
    return pieces_in_each(item, depth);
  }

 private:
  static Error cells_or_rows() {
    return {
        say("Found lists of single #, which could be the rows of one piece or a piece each. Write "
            "a piece as a list of its rows, as in [\"##\", \"##\"].")};
  }

  Result<Pieces> pieces_in_each(const Item& list, int depth) const {
    Pieces all;
    for (const Item& item : list.items) {
      const Result<Pieces> inner = pieces_in(item, depth + 1);
      if (!inner) return inner.error();
      const bool has_type = !all.empty() && all.back().ends_with(':');
      for (const std::string& piece : *inner) {
        if (has_type && &piece != inner->data()) all.emplace_back("+");
        all.push_back(piece);
      }
    }
    return all;
  }

  Cell cell_;
  bool matrices_;
};

}  // namespace

Result<std::string> pieces_listed(std::string_view typed, Cell cell) {
  constexpr int kLongest = 200'000;
  if (typed.size() > kLongest) {
    return Error{say("Found {bytes:# byte|# bytes} of lists, but the limit is {limit}.",
                     typed.size(), kLongest)};
  }
  const Result<Item> whole = take_list(typed, 0);
  if (!whole) return whole.error();
  const Result<Pieces> pieces = ListReader(*whole, cell).pieces_in(*whole, 0);
  if (!pieces) return pieces.error();
  std::string words;
  for (const std::string& piece : *pieces) words += text(piece, ' ');
  return words;
}

}  // namespace halftwist::polyform
