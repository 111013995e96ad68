#include "halftwist/figures/floor/forest/lay.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/reading/characters.h"

namespace halftwist::forest {
namespace {

constexpr std::string_view kMarks = ",;()[]\"'";

/// An error at the start of `word`, which is part of `typed`.
Error error_at(std::string_view typed, std::string_view word, const std::string& problem) {
  Error error{.line = 1, .column = 1};
  for (std::string_view before(typed.data(), word.data() - typed.data()); !before.empty();) {
    const bool line_ends = take_character(before) == U'\n';
    error.line += line_ends ? 1 : 0;
    error.column = line_ends ? 1 : error.column + 1;
  }
  error.message = error.line > 1 ? say("Line {line}, column {column}: {problem}", text(error.line),
                                       text(error.column), problem)
                                 : say("Column {column}: {problem}", text(error.column), problem);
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

/// How a list of fields is read.
struct Rules {
  Size size;
  int first = 0;  ///< The number of the top row and of the left column.
  bool skips_repeats = false;
};

/// The pairs of `list`, which is part of `typed`. Time O(length + area).
Result<std::vector<Field>> parse_pairs(std::string_view typed, std::string_view list,
                                       const Rules& rules) {
  const auto [size, first, skips_repeats] = rules;
  const std::vector<std::string_view> words = split(list, kMarks);
  for (const std::string_view word : words) {
    if (!parse_whole(word)) {
      return error_at(
          typed, word,
          say("found {typed}, but a field is a row and a column from {first}, such as 1,5.",
              in_quotes(word), first));
    }
  }
  if (const std::optional<std::string_view> record = find_longer_record(trimmed(list))) {
    return error_at(typed, *record,
                    say("found {count:# number|# numbers} together in {typed}, but a field is a "
                        "row and a column from {first}, such as 1,5.",
                        split(*record, kMarks).size(), in_quotes(*record), first));
  }

  std::vector<Field> fields;
  std::vector<bool> laid(size.area());
  for (std::size_t at = 1; at < words.size(); at += 2) {
    const auto pair = [&] { return in_quotes(text(words[at - 1], ',', words[at])); };
    const std::uint64_t row = parse_whole(words[at - 1]).value_or(0) - first;
    const std::uint64_t col = parse_whole(words[at]).value_or(0) - first;
    if (row >= size.rows || col >= size.cols) {
      return error_at(typed, words[at - 1],
                      say("found {typed}, but the floor’s rows run from {first} to {lastRow} and "
                          "its columns from {first} to {lastColumn}.",
                          pair(), first, text(size.rows - 1 + first), text(size.cols - 1 + first)));
    }
    const Field field{static_cast<int>(row), static_cast<int>(col)};
    if (!laid[size.index(field)]) {
      laid[size.index(field)] = true;
      fields.push_back(field);
    } else if (!skips_repeats) {
      return error_at(typed, words[at - 1],
                      say("found {typed} again, but a field is laid only once.", pair()));
    }
  }
  if (words.size() % 2 != 0) {
    return error_at(
        typed, words.back(),
        say("found {typed} alone, but a field is a row and a column from {first}, such as 1,5.",
            in_quotes(words.back()), first));
  }
  return fields;
}

/// Whether a line begins as a number does, and so is meant as data, even if it is faulty.
bool is_data(std::string_view line) {
  const std::vector<std::string_view> words = split(line, ",;()[]\"'+-");
  return !words.empty() && words[0][0] >= '0' && words[0][0] <= '9';
}

/// Blanks comments, the end-of-file marks of old editors, and the lines after the last data.
/// All else keeps its line and column.
std::string without_junk(std::string_view typed) {
  std::string kept(typed);
  std::ranges::replace_if(
      kept, [](char byte) { return byte == '\0' || byte == '\x1A'; }, ' ');
  std::size_t end = kept.size();
  for (std::string_view rest = kept; !rest.empty();) {
    const std::string_view line = reading::take_line(rest);
    const auto begin = kept.begin() + (line.data() - kept.data());
    const std::size_t comment = std::min({line.find('#'), line.find("//"), line.size()});
    std::fill(begin + comment, begin + line.size(), ' ');
    if (is_data(line)) end = kept.size() - rest.size();
  }
  kept.resize(end);
  return kept;
}

}  // namespace

Result<std::vector<Field>> parse_lay(std::string_view typed, Size size) {
  return parse_pairs(typed, typed, {size});
}

Result<LayFile> parse_lay_file(std::string_view typed, Size size, int longest_side) {
  const std::string kept = without_junk(typed);
  std::string_view list = kept;
  std::vector<std::string_view> heading;
  while (heading.empty() && !list.empty()) heading = split(reading::take_line(list), kMarks);

  LayFile file;
  Rules rules{.size = size, .skips_repeats = true};
  const std::optional<std::uint64_t> side =
      heading.size() == 1 ? parse_whole(heading[0]) : std::nullopt;
  if (!side) {
    list = kept;
  } else if (*side < 1 || *side > longest_side) {
    return error_at(kept, heading[0],
                    say("found {typed}, but the size must be from 1 to {most}.",
                        in_quotes(heading[0]), longest_side));
  } else {
    file.side = static_cast<int>(*side);
    rules.size = {file.side, file.side};
    const auto is_zero = [](std::string_view word) { return parse_whole(word) == 0U; };
    rules.first = std::ranges::any_of(split(list, kMarks), is_zero) ? 0 : 1;
  }
  Result<std::vector<Field>> fields = parse_pairs(kept, list, rules);
  if (!fields) return fields.error();
  file.fields = *std::move(fields);
  return file;
}

std::string lay_text(const std::vector<Field>& fields, int first) {
  std::string out;
  for (const Field field : fields) {
    out += text(out.empty() ? "" : " ", field.row + first, ',', field.col + first);
  }
  return out;
}

}  // namespace halftwist::forest
