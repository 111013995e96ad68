#include "halftwist/words/word.h"

#include "halftwist/base/say.h"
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
      return Error{say("Found {typed} as letter {place}, but a letter is 0 or 1.", in_quotes(found),
                       letters.size() + 1)};
    }
    letters += static_cast<char>(character);
  }
  return letters;
}

Result<Word> parse_word(std::string_view typed, int length) {
  const Result<std::string> letters = parse_letters(typed);
  if (!letters) return letters.error();
  if (std::ssize(*letters) != length) {
    return Error{say("Found {letters:# letter|# letters} in {typed}, but a word here has {length}.",
                     letters->size(), in_quotes(typed), length)};
  }
  Word word{0, length};
  for (const char letter : *letters) word = word.followed_by(letter - '0');
  return word;
}

}  // namespace halftwist::words
