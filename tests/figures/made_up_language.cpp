#include "tests/figures/made_up_language.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "halftwist/base/text.h"
#include "halftwist/figures/registry.h"

namespace halftwist {
namespace {

constexpr std::string_view kAccent = "é";
constexpr float kGrowth = 0.4F;

bool is_letter(char32_t character) {
  const char32_t small = character | 0x20;
  return (small >= U'a' && small <= U'z') || character == U'é' || character == U'ö';
}

/// Cuts the first run of letters off a text, or the first run of all else.
std::string_view take_run(std::string_view& rest, bool of_letters) {
  const std::string_view all = rest;
  for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
    if (is_letter(take_character(ahead)) != of_letters) break;
  }
  return all.substr(0, all.size() - rest.size());
}

std::vector<std::string_view> words_of(std::string_view prose) {
  std::vector<std::string_view> words;
  for (take_run(prose, false); !prose.empty(); take_run(prose, false)) {
    words.push_back(take_run(prose, true));
  }
  return words;
}

std::set<std::string>& dictionary() {
  static std::set<std::string> words = [] {
    const std::string prose = describe(all_figures()).text();
    std::set<std::string> all;
    for (const std::string_view word : words_of(prose)) all.insert(lowered(word));
    return all;
  }();
  return words;
}

/// Such as pmg, mamA, CSV, abab or x, and Id for the identity.
bool is_notation(std::string_view word) {
  const std::string small = lowered(word);
  const auto is_spelt_from = [&](std::string_view letters) {
    return small.find_first_not_of(letters) == std::string::npos;
  };
  return word.size() == 1 || word == "Id" || word.substr(1) != small.substr(1) ||
         is_spelt_from("abcdef") || is_spelt_from("abfmw") ||
         small.find_first_of("aeiouy") == std::string::npos;
}

/// `owed` is the width that the text so far still lacks.
std::string widened(std::string_view english, float& owed) {
  const float accent = text_width(kAccent, kBodyText);
  std::string out;
  while (!english.empty()) {
    const std::string_view gap = take_run(english, false);
    std::string word(take_run(english, true));
    out += gap;
    owed += kGrowth * text_width(text(gap, word), kBodyText);
    if (word.empty()) break;
    dictionary().insert(lowered(word));
    if (owed < accent / 2) {
      owed += text_width(word.substr(word.size() - 1), kBodyText);
      word.pop_back();
    }
    do {
      word += kAccent;
      owed -= accent;
    } while (owed >= accent / 2);
    out += word;
  }
  return out;
}

std::string made_up_template(std::string_view english) {
  if (english.find(kAccent) != std::string_view::npos) FAIL_CHECK("said twice: ", text(english));
  std::string out;
  float owed = 0;
  while (const std::optional<TemplatePlace> place = next_place(english)) {
    out += widened(place->before, owed);
    float owed_by_one = owed;
    out += text('{', place->name, ':', widened(place->one, owed_by_one), '|',
                widened(place->other, owed), '}');
    english = place->after;
  }
  return out + widened(english, owed);
}

}  // namespace

const Language& made_up_language() {
  static std::map<std::string, std::string, std::less<>> templates;
  static const Language language = [](std::string_view english, std::span<const Filling> fillings) {
    if (place_names(english).size() > fillings.size())
      FAIL_CHECK("too few values: ", text(english));
    auto known = templates.find(english);
    if (known == templates.end())
      known = templates.emplace(english, made_up_template(english)).first;
    return std::optional(in_english(known->second, fillings));
  };
  return language;
}

std::string english_word_in(std::string_view shown, std::string_view typed) {
  for (const std::string_view word : words_of(shown)) {
    if (word.find(kAccent) != std::string_view::npos || is_notation(word)) continue;
    // A word that is cut short has lost its é.
    const bool is_cut = shown.substr(word.data() + word.size() - shown.data()).starts_with("…");
    if (is_cut || !dictionary().contains(lowered(word))) continue;
    if (std::ranges::count(words_of(typed), word) == 0) return std::string(word);
  }
  return {};
}

}  // namespace halftwist
