#include "halftwist/floor/reading/legend.h"

#include <algorithm>
#include <array>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist::reading {
namespace {

/// In the order of Meaning.
constexpr std::array<std::string_view, 3> kKeys{"floor", "furniture", "start"};

/// Where the word before the next `=` begins, if there is one. A `=` after no word is being named.
std::size_t next_key(std::string_view typed) {
  constexpr std::size_t kShortestKey = 3;
  for (std::size_t at = typed.find('='); at != typed.npos; at = typed.find('=', at + 1)) {
    const std::size_t end = typed.substr(0, at).find_last_not_of(' ') + 1;
    std::size_t begin = end;
    while (begin > 0 && typed[begin - 1] > 0 && is_letter(typed[begin - 1])) --begin;
    if (end - begin >= kShortestKey) return begin;
  }
  return typed.npos;
}

/// Commas and spaces only set the characters apart, unless they stand in quotation marks or alone.
Characters characters_named(std::string_view value) {
  Characters all = characters_of(trimmed(value));
  if (all.size() <= 1) return all;
  Characters named;
  bool quoted = false;
  for (const char32_t character : all) {
    if (is_one_of(character, kQuotes)) {
      quoted = !quoted;
    } else if (quoted || !(is_space(character) || is_one_of(character, U",;"))) {
      named.push_back(character);
    }
  }
  return named;
}

Error not_a_legend(std::string_view found) {
  return {
      say("Found {typed}, but a legend gives characters for floor, furniture or start, as in "
          "floor=1 or furniture=# start=@.",
          in_quotes(found))};
}

}  // namespace

Result<Legend> Legend::parse(std::string_view typed) {
  constexpr std::size_t kLongest = 200;
  typed = trimmed(typed);
  if (typed.size() > kLongest) {
    return Error{say("Found {count:# byte|# bytes} of legend, but the limit is {most}.",
                     typed.size(), kLongest)};
  }
  Legend legend;
  while (!typed.empty()) {
    const std::size_t equals = typed.find('=');
    const auto key = std::ranges::find(kKeys, lowered(trimmed(typed.substr(0, equals))));
    if (equals == typed.npos || key == kKeys.end()) return not_a_legend(typed);
    const std::string_view after = typed.substr(equals + 1);
    const std::string_view value = after.substr(0, next_key(after));
    const Characters named = characters_named(value);
    if (named.empty()) return not_a_legend(typed);
    if (auto error = legend.name(named, static_cast<Meaning>(key - kKeys.begin()))) return *error;
    typed = after.substr(value.size());
  }
  return legend;
}

std::optional<Error> Legend::name(const Characters& characters, Meaning meaning) {
  for (const char32_t character : characters) {
    const Meaning earlier = meaning_of(character).value_or(meaning);
    if ((earlier == Meaning::Furniture) != (meaning == Meaning::Furniture)) {
      return Error{say("Found {character} as both {key} and {otherKey}, but it can be only one.",
                       name_of(character), kKeys[static_cast<int>(earlier)],
                       kKeys[static_cast<int>(meaning)])};
    }
    // The start is floor as well, and may be named as both.
    entries_.insert(meaning == Meaning::Start ? entries_.begin() : entries_.end(),
                    {character, meaning});
  }
  return std::nullopt;
}

std::optional<Meaning> Legend::meaning_of(char32_t character) const {
  for (const Entry& entry : entries_) {
    if (entry.character == character) return entry.meaning;
  }
  return std::nullopt;
}

bool Legend::has(Meaning meaning) const {
  return std::ranges::count(entries_, meaning, &Entry::meaning) > 0;
}

std::optional<Meaning> Legend::rest() const {
  if (has(Meaning::Floor) == has(Meaning::Furniture)) return std::nullopt;
  return has(Meaning::Floor) ? Meaning::Furniture : Meaning::Floor;
}

}  // namespace halftwist::reading
