#include "halftwist/floor/reading/characters.h"

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist::reading {

Characters characters_of(std::string_view typed) {
  Characters characters;
  while (!typed.empty()) {
    const char32_t character = take_character(typed);
    if (character == U'…') {
      characters.insert(characters.end(), 3, U'.');
    } else if (character != U'\uFEFF' && character != U'\uFE0F') {
      characters.push_back(character);
    }
  }
  return characters;
}

std::string_view take_line(std::string_view& rest) {
  const std::string_view whole = rest;
  while (!rest.empty()) {
    const std::size_t length = whole.size() - rest.size();
    const char32_t character = take_character(rest);
    if (character == U'\r' && rest.starts_with('\n')) rest.remove_prefix(1);
    if (is_one_of(character, kLineEnds)) return whole.substr(0, length);
  }
  return whole;
}

std::string name_of(char32_t character) {
  if (character == U'\t') return say("a tab");
  if (is_space(character)) return say("a space");
  if (character < U' ') return say("a control character, as in a file that is not plain text");
  std::string shown;
  append_character(shown, character);
  return in_quotes(shown);
}

}  // namespace halftwist::reading
