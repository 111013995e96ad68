#include "halftwist/base/say.h"

#include <utility>

#include "halftwist/base/text.h"

namespace halftwist {
namespace {

thread_local const Language* spoken = nullptr;

std::string english_text(const Filling& filling) {
  std::string out = filling.text;
  if (filling.kind == Filling::Kind::Words) return out;
  const int first_digit = out.starts_with('-') ? 1 : 0;
  const int point = static_cast<int>(std::min(out.find('.'), out.size()));
  for (int at = point - 3; at > first_digit; at -= 3) out.insert(at, 1, ',');
  if (filling.kind == Filling::Kind::Percent) out += '%';
  return out;
}

std::string list(const std::vector<std::string>& items, Words last_pair) {
  std::string out;
  for (std::size_t i = 0; i < items.size(); ++i) {
    out = i == 0 ? items[i]
                 : say(i + 1 < items.size() ? "{list}, {next}"_en : last_pair, out, items[i]);
  }
  return out;
}

}  // namespace

Number whole(std::int64_t number) {
  return {text(number)};
}

Number fixed(double number, int decimals) {
  return {decimal(number, decimals)};
}

Number rounded(double number, int decimals) {
  return {short_decimal(number, decimals)};
}

Number as_percent(double share, int decimals) {
  return {decimal(100 * share, decimals), true};
}

Filling::Filling(std::int64_t number) : text(halftwist::text(number)), kind(Kind::Number) {}

const Language* speak(const Language* language) {
  return std::exchange(spoken, language);
}

std::string in_english(std::string_view english, std::span<const Filling> fillings) {
  std::string out;
  PlaceNames names;
  while (const std::optional<TemplatePlace> place = next_place(english)) {
    const std::size_t index = names.index_of(place->name);
    if (index >= fillings.size()) break;
    out += place->before;
    const Filling& filling = fillings[index];
    for (const char letter : filling.text == "1" ? place->one : place->other) {
      if (letter == '#') {
        out += english_text(filling);
      } else {
        out += letter;
      }
    }
    english = place->after;
  }
  return out += english;
}

std::string saying::said(std::string_view english, std::initializer_list<Filling> fillings) {
  if (spoken == nullptr || english.empty()) return in_english(english, fillings);
  if (std::optional<std::string> words = (*spoken)(english, fillings)) return *std::move(words);
  std::string marked;
  append_character(marked, kEnglishBegins);
  marked += in_english(english, fillings);
  append_character(marked, kEnglishEnds);
  return marked;
}

std::string translated(std::string_view english) {
  return saying::said(english, {});
}

std::string written(const Number& number) {
  return say("{number}", number);
}

std::string written(std::int64_t number) {
  return say("{number}", number);
}

std::string one_of(const std::vector<std::string>& items) {
  return list(items, "{list} or {last}"_en);
}

std::string each_of(const std::vector<std::string>& items) {
  return list(items, "{list} and {last}"_en);
}

std::string sentences(std::initializer_list<std::string_view> all) {
  std::string out;
  for (const std::string_view sentence : all) {
    if (!out.empty() && !sentence.empty()) out += ' ';
    out += sentence;
  }
  return out;
}

}  // namespace halftwist
