#include "halftwist/figures/floor/forest/lay.h"

#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/reading/characters.h"

namespace halftwist::forest {
namespace {

constexpr std::string_view kMarks = ",;()[]\"'";

/// An error at the start of `word`, which is part of `typed`.
Error error_at(std::string_view typed, std::string_view word, const std::string& fault) {
  Error error{.line = 1, .column = 1};
  for (std::string_view before(typed.data(), word.data() - typed.data()); !before.empty();) {
    const bool line_ends = take_character(before) == U'\n';
    error.line += line_ends ? 1 : 0;
    error.column = line_ends ? 1 : error.column + 1;
  }
  error.message = text(error.line > 1 ? text("Line ", error.line, ", column ") : "Column ",
                       error.column, ": found ", fault, '.');
  return error;
}

/// The first line, bracket or run between spaces that cannot be whole pairs: one of three numbers,
/// say. Records of four on every line are a table too, and not pairs.
std::optional<std::string_view> find_longer_record(std::string_view typed) {
  const auto numbers_in = [](std::string_view part) { return split(part, kMarks).size(); };
  const auto is_odd_record = [&](std::string_view part) {
    return part.size() < typed.size() && numbers_in(part) > 1 && numbers_in(part) % 2 != 0;
  };
  std::vector<std::string_view> lines;
  for (std::string_view rest = typed; !rest.empty();) {
    const std::string_view line = trimmed(reading::take_line(rest));
    if (is_odd_record(line)) return line;
    if (numbers_in(line) > 0) lines.push_back(line);
  }
  for (std::size_t begin = 0; begin < typed.size();) {
    const std::size_t end = std::min(typed.find_first_of("()[];", begin), typed.size());
    if (is_odd_record(typed.substr(begin, end - begin))) return typed.substr(begin, end - begin);
    begin = end + 1;
  }
  for (const std::string_view run : split(typed, ";()[]")) {
    if (is_odd_record(run)) return run;
  }
  const auto is_like_first = [&](std::string_view line) {
    const bool shows_pairs =
        line.find_first_of("([;") != line.npos ||
        (line.find(',') != line.npos && 2 * split(line).size() == numbers_in(line));
    return numbers_in(line) > 2 && numbers_in(line) == numbers_in(lines[0]) && !shows_pairs;
  };
  if (lines.size() > 1 && std::ranges::all_of(lines, is_like_first)) return lines[0];
  return std::nullopt;
}

}  // namespace

Result<std::vector<Field>> parse_lay(std::string_view typed, Size size) {
  constexpr std::string_view kExpected = ", but a field is a row and a column from 0, such as 1,5";
  const std::vector<std::string_view> words = split(typed, kMarks);
  for (const std::string_view word : words) {
    if (!parse_whole(word)) return error_at(typed, word, text(in_quotes(word), kExpected));
  }
  if (const std::optional<std::string_view> record = find_longer_record(trimmed(typed))) {
    return error_at(typed, *record,
                    text(split(*record, kMarks).size(), " numbers together in ", in_quotes(*record),
                         kExpected));
  }

  std::vector<Field> fields;
  std::uint64_t row = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::uint64_t number = *parse_whole(words[at]);
    if (at % 2 == 0) {
      row = number;
      continue;
    }

    const std::string found = in_quotes(text(words[at - 1], ',', words[at]));
    if (row >= size.rows || number >= size.cols) {
      return error_at(typed, words[at - 1],
                      text(found, ", but the floor’s rows run from 0 to ", size.rows - 1,
                           " and its columns from 0 to ", size.cols - 1));
    }
    const Field field{static_cast<int>(row), static_cast<int>(number)};
    if (std::find(fields.begin(), fields.end(), field) != fields.end()) {
      return error_at(typed, words[at - 1], found + " again, but a field is laid only once");
    }
    fields.push_back(field);
  }
  if (words.size() % 2 != 0) {
    return error_at(typed, words.back(), text(in_quotes(words.back()), " alone", kExpected));
  }
  return fields;
}

std::string lay_text(const std::vector<Field>& fields) {
  std::string out;
  for (const Field field : fields) out += text(out.empty() ? "" : " ", field.row, ',', field.col);
  return out;
}

}  // namespace halftwist::forest
