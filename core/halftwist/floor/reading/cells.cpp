#include "halftwist/floor/reading/cells.h"

#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/floor/room.h"

namespace halftwist::reading {
namespace {

using Span = std::span<const char32_t>;

/// One more than a room can have, and one for a comma at the end.
constexpr std::size_t kEnough = Room::kLongestSide + 2;

bool is_mark(char32_t character) {
  return is_one_of(character, U",;/\t") || is_one_of(character, kQuotes) ||
         is_one_of(character, kOpeners) || is_one_of(character, kClosers);
}

/// Where a legend makes every character a field, a drawing may have brackets and commas in it. Its
/// first line, with none, tells it from a list.
bool is_plain_drawing(const Characters& typed, const Legend& legend) {
  const auto first = std::ranges::find_if_not(typed, is_space);
  const auto end = std::find_first_of(first, typed.end(), kLineEnds.begin(), kLineEnds.end());
  return legend.rest() && std::none_of(first, end, is_mark) &&
         !std::all_of(end, typed.end(), is_space);
}

/// Walks a text once, and knows what each kind of punctuation is doing in it.
class Splitter {
 public:
  Splitter(const Characters& typed, const Legend& legend, bool at_tabs)
      : typed_(typed), legend_(legend), plain_(is_plain_drawing(typed, legend)) {
    int inner_lists = 0;
    bool just_opened = false;
    for (const char32_t character : typed) {
      has_commas_ |= is(character, U",");
      has_semicolons_ |= is(character, U";");
      if (is(character, kClosers) && just_opened) ++inner_lists;
      if (is(character, kOpeners) || is(character, kClosers)) {
        just_opened = is(character, kOpeners);
      }
    }
    is_list_ = inner_lists > 0;
    lists_are_rows_ = inner_lists > 1;
    at_tabs_ = at_tabs && !has_commas_ && !has_semicolons_;
  }

  std::vector<Record> split() {
    int depth = 0;
    for (std::size_t at = 0; at < typed_.size() && !has_enough(); ++at) {
      const char32_t character = typed_[at];
      const bool opens = is(character, kOpeners);
      const bool closes = is(character, kClosers);
      depth += (opens ? 1 : 0) - (closes ? 1 : 0);
      const bool ends_line = is_one_of(character, kLineEnds);
      const bool wraps = ends_line && lists_are_rows_ && depth > 0;
      if (wraps || is(character, has_commas_ ? U"," : U";") || (at_tabs_ && character == U'\t')) {
        end_cell(at);
      } else if (ends_line || opens || closes || is(character, U"/;")) {
        end_cell(at);
        end_record();
      }
    }
    if (!has_enough()) end_cell(typed_.size());
    end_record();
    return std::move(records_);
  }

 private:
  bool is(char32_t character, std::u32string_view punctuation) const {
    return is_one_of(character, punctuation) && !plain_ && !legend_.meaning_of(character);
  }

  bool has_enough() const { return records_.size() >= kEnough || record_.size() >= kEnough; }

  /// An indent counts from the opening quotation mark, if there is one.
  Cell unquoted(Span whole) const {
    const auto is_quote = [&](char32_t character) { return is(character, kQuotes); };
    auto begin = whole.begin();
    auto end = whole.end();
    const auto first = std::find_if_not(begin, end, is_space);
    if (first != end && is_quote(*first)) begin = std::find_if_not(first, end, is_quote);
    auto last = end;
    while (last != begin && is_space(last[-1])) --last;
    while (last != begin && is_quote(last[-1])) end = --last;
    return {{begin, end}, begin != whole.begin()};
  }

  void end_cell(std::size_t at) {
    const Cell cell = unquoted(Span(typed_).subspan(begin_, at - begin_));
    begin_ = at + 1;
    // A program's list has no empty cells, only commas to spare.
    if (!is_list_ || cell.quoted || !cell.bare().empty()) record_.push_back(cell);
  }

  void end_record() {
    const bool blank = record_.empty() || (record_.size() == 1 && record_[0].bare().empty());
    if (!blank) records_.push_back(std::move(record_));
    record_.clear();
  }

  const Characters& typed_;
  const Legend& legend_;
  bool plain_;
  bool has_commas_ = false;  ///< Then a semicolon ends a row, as in MATLAB.
  bool has_semicolons_ = false;
  bool is_list_ = false;
  bool lists_are_rows_ = false;  ///< Then line ends inside them do not count.
  bool at_tabs_ = false;
  std::size_t begin_ = 0;
  Record record_;
  std::vector<Record> records_;
};

}  // namespace

Span Cell::bare() const {
  Span rest = drawn;
  while (!rest.empty() && is_space(rest.front())) rest = rest.subspan(1);
  while (!rest.empty() && is_space(rest.back())) rest = rest.first(rest.size() - 1);
  return rest;
}

std::vector<Record> split_records(const Characters& typed, const Legend& legend, bool at_tabs) {
  return Splitter(typed, legend, at_tabs).split();
}

Record split_words(const Cell& cell) {
  Record words;
  for (Span rest = cell.bare(); !rest.empty() && words.size() < kEnough;) {
    const Span word(rest.begin(), std::ranges::find_if(rest, is_space));
    words.push_back({word});
    rest = Cell{rest.subspan(word.size())}.bare();
  }
  return words;
}

}  // namespace halftwist::reading
