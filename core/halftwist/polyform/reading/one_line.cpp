#include "halftwist/polyform/reading/one_line.h"

#include "halftwist/base/text.h"
#include "halftwist/floor/reading/characters.h"
#include "halftwist/polyform/piece_type.h"
#include "halftwist/polyform/reading/drawing.h"
#include "halftwist/polyform/reading/lists.h"

namespace halftwist::polyform {
namespace {

using reading::is_one_of;
using reading::take_line;

/// Whether a type's name goes on after this, as `one sided` does.
bool begins_type(std::string_view tidy) {
  return tidy.ends_with("one") || tidy.ends_with("oriented") || tidy.ends_with("polar");
}

/// Lower case, with one space between sets and none inside them.
std::string tidied(std::string_view typed) {
  constexpr std::u32string_view kJoints = U":+*×/";
  const std::string lower = lowered(typed);
  std::string tidy;
  bool after_gap = false;
  for (std::string_view rest = lower; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (is_space(character) || is_one_of(character, U",;") ||
        is_one_of(character, reading::kQuotes)) {
      after_gap = !tidy.empty() && !is_one_of(tidy.back(), kJoints);
      continue;
    }
    if (after_gap && !is_one_of(character, kJoints)) tidy += begins_type(tidy) ? '-' : ' ';
    after_gap = false;
    if (character == U'…') tidy += "..";
    append_character(tidy, character == U'…' ? U'.' : character == U'×' ? U'*' : character);
  }
  return tidy;
}

int brackets_opened(std::string_view line) {
  int opened = 0;
  for (const char character : line) {
    opened += is_one_of(character, reading::kOpeners) ? 1 : 0;
    opened -= is_one_of(character, reading::kClosers) ? 1 : 0;
  }
  return opened;
}

bool has_list(std::string_view line) {
  return line.find_first_of("[({") != line.npos;
}

/// Reads line by line, and gives each run of lines to the reader of its kind.
class Rewriter {
 public:
  Rewriter(std::string_view typed, Cell cell) : rest_(typed), cell_(cell) {}

  Result<std::string> rewrite() {
    while (!rest_.empty()) {
      if (trimmed(next_line()).empty()) {
        take_line(rest_);
        paragraph_has_slash_.reset();
      } else if (const std::optional<std::string_view> type = type_alone(next_line())) {
        take_line(rest_);
        end_heading();
        heading_ = *type;
      } else if (const Result<std::string> words = take_words()) {
        words_ += text(*words, ' ');
      } else {
        return words.error();
      }
    }
    end_heading();
    return tidied(sets_);
  }

 private:
  std::string_view next_line() const {
    std::string_view rest = rest_;
    return take_line(rest);
  }

  static std::optional<std::string_view> type_alone(std::string_view line) {
    line = trimmed(line);
    const bool has_colon = line.ends_with(':');
    const std::string_view name = line.substr(0, line.size() - (has_colon ? 1 : 0));
    constexpr std::size_t kLongestName = 32;
    if (name.size() > kLongestName || !parse_piece_type(name, Cell::Square)) return std::nullopt;
    return name;
  }

  /// Where rows are split by `/`, a line is a piece or more of its own.
  bool lines_are_rows() {
    if (!paragraph_has_slash_) {
      std::string_view rest = rest_;
      while (!trimmed(take_line(rest)).empty()) continue;
      paragraph_has_slash_ = rest_.substr(0, rest_.size() - rest.size()).find('/') != rest_.npos;
    }
    return !*paragraph_has_slash_;
  }

  Result<std::string> take_words() {
    const bool may_be_drawing = lines_are_rows() && is_drawn_row(next_line());
    if (has_list(next_line())) return pieces_listed(take_lists(), cell_);
    std::vector<std::string_view> rows{take_line(rest_)};
    while (may_be_drawing && is_drawn_row(next_line()) &&
           !ends_drawing(rows.back(), next_line(), rows.size() == 1)) {
      rows.push_back(take_line(rest_));
    }
    if (rows.size() == 1) return std::string(rows[0]);
    return pieces_drawn(rows, cell_);
  }

  std::string_view take_lists() {
    const std::string_view from = rest_;
    for (int open = 0; !rest_.empty() && (open > 0 || has_list(next_line()));) {
      open += brackets_opened(take_line(rest_));
    }
    return from.substr(0, from.size() - rest_.size());
  }

  /// All that has no type of its own is one set of the heading's.
  void end_heading() {
    const std::string tidy = tidied(words_);
    bool in_its_set = false;
    for (const std::string_view word : split(tidy)) {
      const bool joins = !heading_.empty() && word.find(':') == word.npos;
      sets_ += !joins ? " " : in_its_set ? "+" : text(' ', heading_, ':');
      sets_ += word;
      in_its_set = joins;
    }
    words_.clear();
  }

  std::string_view rest_;
  Cell cell_;
  std::optional<bool> paragraph_has_slash_;
  std::string_view heading_;
  std::string words_;  ///< Those under the heading.
  std::string sets_;
};

}  // namespace

Result<std::string> on_one_line(std::string_view typed, Cell cell) {
  return Rewriter(typed, cell).rewrite();
}

}  // namespace halftwist::polyform
