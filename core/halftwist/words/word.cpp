#include "halftwist/words/word.h"

#include "halftwist/base/text.h"

namespace halftwist::words {

std::string to_text(Word word) {
  std::string spelling;
  for (int place = 0; place < word.length; ++place) spelling += "01"[word[place]];
  return spelling;
}

std::string to_text(std::span<const Word> words) {
  std::string spelling;
  for (const Word word : words) spelling += text(spelling.empty() ? "" : " ", to_text(word));
  return spelling;
}

Result<std::string> parse_letters(std::string_view typed) {
  std::string letters;
  while (!typed.empty()) {
    const char32_t character = take_character(typed);
    if (is_space(character) || character == U',') continue;
    if (character != U'0' && character != U'1') {
      std::string found;
      append_character(found, character);
      return Error{text("Found ", in_quotes(found), " as letter ", letters.size() + 1,
                        ", but a letter is 0 or 1.")};
    }
    letters += static_cast<char>(character);
  }
  return letters;
}

Result<Word> parse_word(std::string_view typed, int length) {
  const Result<std::string> letters = parse_letters(typed);
  if (!letters) return letters.error();
  if (std::ssize(*letters) != length) {
    return Error{text("Found ", counted(std::ssize(*letters), "letter"), " in ", in_quotes(typed),
                      ", but a word here has ", length, '.')};
  }
  Word word{0, length};
  for (const char letter : *letters) word = word.followed_by(letter - '0');
  return word;
}

}  // namespace halftwist::words
