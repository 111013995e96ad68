#include "halftwist/floor/reading/heading.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist::reading {
namespace {

constexpr std::string_view kSeparators = ",;\"'";
constexpr std::size_t kLongestTitle = 1000;
constexpr int kMostLines = 32;

/// The first line that shows anything, which is removed with all before it.
std::string_view take_written_line(std::string_view& rest) {
  while (!rest.empty()) {
    const std::string_view line = take_line(rest);
    if (!trimmed(line).empty()) return line;
  }
  return {};
}

/// Of a line that shows something.
char32_t first_of(std::string_view line) {
  line = trimmed(line);
  return take_character(line);
}

std::vector<std::string_view> words_of(std::string_view line) {
  return split(line.substr(0, kLongestTitle), kSeparators);
}

/// Whether the legend names a character, or the lines below draw with it.
bool is_drawn_with(char32_t character, std::string_view below, const Legend& legend) {
  std::string spelt;
  append_character(spelt, character);
  return legend.meaning_of(character) || below.find(spelt) != below.npos;
}

/// An unbroken line as long as the next, which has a character in common with the grid.
bool could_be_row(std::string_view line, std::string_view below, const Legend& legend) {
  std::string_view rest = below;
  const Characters row = characters_of(trimmed(line));
  const auto drawn = [&](char32_t character) { return is_drawn_with(character, below, legend); };
  return row.size() == characters_of(trimmed(take_written_line(rest))).size() &&
         std::ranges::none_of(row, is_space) && std::ranges::any_of(row, drawn);
}

/// A title has a word in it, and more letters than marks of a drawing.
bool is_title(std::string_view line, std::string_view below, const Legend& legend) {
  if (line.size() > kLongestTitle) return false;
  const auto is_plain_letter = [&](char32_t character) {
    return is_letter(character) && !is_one_of(character, U"SEG") && !legend.meaning_of(character);
  };
  bool has_word = false;
  int letters = 0;
  int marks = 0;
  char32_t previous = U' ';
  for (const char32_t character : characters_of(line)) {
    has_word |= is_letter(previous) && is_plain_letter(character) && character != previous;
    letters += is_letter(character) ? 1 : 0;
    marks += is_one_of(character, U".#*") ? 1 : 0;
    previous = character;
  }
  return has_word && letters > marks && !is_one_of(first_of(line), kOpeners) &&
         !could_be_row(line, below, legend);
}

/// How much of a line such as `int[][] grid = np.array([[` comes before its list.
std::optional<std::size_t> length_of_code(std::string_view line) {
  if (!is_letter(first_of(line))) return std::nullopt;
  for (std::size_t at = 1; at < std::min(line.size(), kLongestTitle); ++at) {
    if (line[at] != '[' && line[at] != '{') continue;
    const std::string_view before = trimmed(line.substr(0, at));
    if (before.ends_with('=') || before.ends_with('(') || before.ends_with(':')) return at;
  }
  return std::nullopt;
}

std::optional<int> parse_side(std::string_view word) {
  constexpr std::size_t kMostDigits = 6;
  if (word.size() > kMostDigits || word.starts_with('0')) return std::nullopt;
  return parse_whole(word);
}

/// Two numbers on one line. In a grid of digits that is two wide they may be a row instead.
std::optional<Size> size_on_line(std::string_view line, std::string_view below,
                                 const Legend& legend) {
  std::string spaced(line.substr(0, kLongestTitle));
  if (const std::size_t at = spaced.find("×"); at != spaced.npos) spaced.replace(at, 2, " ");
  if (!legend.meaning_of(U'x')) std::ranges::replace(spaced, 'x', ' ');
  const std::vector<std::string_view> words = words_of(spaced);
  if (words.size() != 2 || !parse_side(words[0]) || !parse_side(words[1])) return std::nullopt;

  std::string_view rest = below;
  const std::string_view next = take_written_line(rest);
  const auto is_cell = [&](std::string_view word) {
    return word.size() == 1 && is_drawn_with(word[0], below, legend);
  };
  const auto commas = [](std::string_view row) { return std::ranges::count(row, ','); };
  const bool as_wide = words_of(next).size() == 2 || (commas(line) > 1 && commas(next) > 1) ||
                       line.find('\t') != line.rfind('\t');
  if (as_wide && is_cell(words[0]) && is_cell(words[1])) return std::nullopt;
  return Size{*parse_side(words[0]), *parse_side(words[1])};
}

/// Two numbers on a line each, which are removed from `rest`.
std::optional<Size> take_size_on_two_lines(std::string_view& rest, const Legend& legend) {
  std::string_view below = rest;
  const std::string_view first = trimmed(take_written_line(below));
  const std::string_view second = trimmed(take_written_line(below));
  const auto is_number = [](std::string_view line) {
    return std::ranges::all_of(line, is_digit) && parse_side(line);
  };
  if (!is_number(first) || !is_number(second) || trimmed(below).empty()) return std::nullopt;
  if (could_be_row(first, below, legend) || could_be_row(second, below, legend)) {
    return std::nullopt;
  }
  rest = below;
  return Size{*parse_side(first), *parse_side(second)};
}

/// `type octile`, `height 49`, `width 49` and `map`, which are removed from `rest`.
std::optional<Size> take_moving_ai_header(std::string_view& rest) {
  std::string_view below = rest;
  Size size;
  for (int lines = 0; lines < 4; ++lines) {
    const std::vector<std::string_view> words = words_of(take_written_line(below));
    const std::string key = words.empty() ? "" : lowered(words[0]);
    if (key == "map" && size.rows > 0 && size.cols > 0) {
      rest = below;
      return size;
    }
    if (words.size() != 2 || (key != "type" && key != "height" && key != "width")) break;
    if (key != "type") (key == "height" ? size.rows : size.cols) = parse_side(words[1]).value_or(0);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Error> Heading::check(Size found) const {
  if (!size || *size == found) return std::nullopt;
  if (!moving_ai && *size == Size{found.cols, found.rows}) return std::nullopt;
  return Error{
      say("Found the size {height} by {width} above the grid, but the grid has {rows:# row|# rows} "
          "of {columns:# field|# fields}.",
          size->rows, size->cols, found.rows, found.cols)};
}

Heading take_heading(std::string_view& rest, const Legend& legend) {
  Heading heading;
  for (int lines = 0; lines < kMostLines; ++lines) {
    if (const std::optional<Size> size = take_moving_ai_header(rest)) return {size, true};
    if (!heading.size) heading.size = take_size_on_two_lines(rest, legend);

    std::string_view below = rest;
    const std::string_view line = take_written_line(below);
    if (line.empty()) break;
    if (const std::optional<std::size_t> code = length_of_code(line)) {
      rest.remove_prefix(line.data() + *code - rest.data());
      break;
    }
    if (trimmed(below).empty()) break;
    if (const auto size = heading.size ? std::nullopt : size_on_line(line, below, legend)) {
      heading.size = size;
    } else if (!is_title(line, below, legend)) {
      break;
    }
    rest = below;
  }
  return heading;
}

}  // namespace halftwist::reading
