#include "halftwist/ring/notation.h"

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist::ring {
namespace {

/// Hands out the characters that count, and knows where it is for the sake of messages.
class Reader {
 public:
  static constexpr char32_t kEnd = 0x110000;  // Past all of Unicode.

  explicit Reader(std::string_view typed) : rest_(typed) {}

  char32_t next() {
    while (!rest_.empty()) {
      found_ = take_character(rest_);
      if (found_ != U'\uFEFF') ++column_;
      if (found_ == U'\n') {
        ++line_;
        column_ = 0;
      }
      if (found_ >= U'₀' && found_ <= U'₉') return found_ - U'₀' + U'0';
      if (found_ >= U'A' && found_ <= U'Z') return found_ - U'A' + U'a';
      if (!is_space(found_) && found_ != U',') return found_;
    }
    ++column_;
    return found_ = kEnd;
  }

  /// Refuses the character last read, by the rule that it breaks.
  Error refusal(std::string_view rule) const {
    return {sentences({finding(), rule}), line_, column_};
  }

 private:
  std::string finding() const {
    if (found_ == kEnd) {
      return line_ > 1 ? say("Line {line}, column {column}: found the end.", line_, column_)
                       : say("Column {column}: found the end.", column_);
    }
    std::string found;
    append_character(found, found_);
    return line_ > 1 ? say("Line {line}, column {column}: found {typed}.", line_, column_,
                           in_quotes(found))
                     : say("Column {column}: found {typed}.", column_, in_quotes(found));
  }

  std::string_view rest_;
  char32_t found_ = kEnd;
  int line_ = 1;
  int column_ = 0;
};

bool is_digit(char32_t character) {
  return character >= U'0' && character <= U'9';
}

}  // namespace

Result<Ring> parse_ring(std::string_view typed) {
  Reader reader(typed);
  std::vector<std::string> trees;
  std::vector<int> due{4};  // How many trees the ring, and each open bracket, still lacks.
  int brackets = 0;
  while (due.size() > 1 || due.back() > 0) {
    const char32_t sign = reader.next();
    if (due.back() == 0) {
      if (sign != U')') return reader.refusal(say("A bracket closes after its two halves."));
      const std::string whole = joined(trees.end()[-2], trees.back());
      trees.pop_back();
      trees.back() = whole;
      due.pop_back();
    } else if (is_digit(sign)) {
      --due.back();
      trees.push_back(text(static_cast<char>(sign)));
    } else if (sign == U'(') {
      if (++brackets > kMostBrackets) {
        return reader.refusal(say("The limit is {count:# bracket|# brackets}.", kMostBrackets));
      }
      --due.back();
      due.push_back(2);
    } else {
      return reader.refusal(say(
          due.size() > 1
              ? "A bracket holds two trees, each a colour digit or two trees in brackets: (01)223."_en
              : "A ring is four trees, each a colour digit or two trees in brackets: (01)223."_en));
    }
  }
  if (reader.next() != Reader::kEnd)
    return reader.refusal(say("A ring ends after its fourth tree."));

  Ring ring;
  for (int q = 0; q < 4; ++q) ring.quadrants[q] = trees[q];
  return ring;
}

Result<Word> parse_word(std::string_view typed, Game game) {
  Reader reader(typed);
  Word word;
  char32_t letter = 0;
  for (char32_t sign = reader.next(), last = 0;; last = sign, sign = reader.next()) {
    const int digit = static_cast<int>(sign) - '0';
    if (letter == U's' && (last == U's' || is_digit(sign))) {
      if (digit < 1 || digit > 4) return reader.refusal(say("The swaps are s1 to s4."));
    } else if (letter == U'e' && (last == U'e' || is_digit(sign))) {
      if (digit < 1 || digit > 8) return reader.refusal(say("The expansions are e1 to e8."));
    } else if (sign == Reader::kEnd) {
      return word;
    } else if (sign == U's' && game == Game::Ringsanity) {
      return reader.refusal(say("Ringsanity has no swaps, only e1 to e8."));
    } else if (sign == U'e' || sign == U's' || (sign == U'i' && reader.next() == U'd')) {
      letter = sign;
      continue;
    } else {
      return reader.refusal(say(game == Game::Ringiana
                                    ? "A move is e1 to e8 or s1 to s4, as in e6248."_en
                                    : "A move is e1 to e8, as in e6248."_en));
    }
    if (word.size() == kMostMoves) {
      return reader.refusal(say("The limit is {count:# move|# moves}.", kMostMoves));
    }
    word.push_back(nth_move(digit - 1 + (letter == U's' ? number(Move::S1) : 0)));
  }
}

std::string to_text(Move move) {
  return is_swap(move) ? text('s', quadrant_of(move) + 1) : text('e', number(move) + 1);
}

std::string to_text(const Word& word) {
  std::string out;
  for (int i = 0; i < word.size(); ++i) {
    const bool same_letter = i > 0 && is_swap(word[i]) == is_swap(word[i - 1]);
    out += to_text(word[i]).substr(same_letter ? 1 : 0);
  }
  return out;
}

}  // namespace halftwist::ring
