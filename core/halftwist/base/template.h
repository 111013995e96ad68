#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

// The syntax of an English template, which web/js/core/template.ts reads too. `{name}` is a place.
// `{name:one|other}` chooses by whether that number is 1, and in either `#` stands for the number.
// Any other brace is text.
namespace halftwist {

/// The next place in a template, with what is round it.
struct TemplatePlace {
  std::string_view before;
  std::string_view name;
  std::string_view one = "#";
  std::string_view other = "#";
  std::string_view after;
};

constexpr std::optional<TemplatePlace> next_place(std::string_view english) {
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
  for (std::size_t open = 0; open < english.size(); ++open) {
    if (english[open] != '{') continue;
    std::size_t end = open + 1;
    while (end < english.size() && is_letter(english[end])) ++end;
    const std::size_t close = english.find('}', end);
    if (end == open + 1 || close == std::string_view::npos) continue;

    TemplatePlace place{.before = english.substr(0, open),
                        .name = english.substr(open + 1, end - open - 1),
                        .after = english.substr(close + 1)};
    if (close == end) return place;
    const std::size_t bar = english.find('|', end);
    if (english[end] != ':' || bar > close) continue;
    place.one = english.substr(end + 1, bar - end - 1);
    place.other = english.substr(bar + 1, close - bar - 1);
    return place;
  }
  return std::nullopt;
}

/// The names of a template's places, in the order in which they first appear.
class PlaceNames {
 public:
  /// Adds the name if it is new.
  constexpr std::size_t index_of(std::string_view name) {
    const std::size_t index =
        std::find(names_.begin(), names_.begin() + size_, name) - names_.begin();
    if (index == size_) names_[size_++] = name;
    return index;
  }

  constexpr std::size_t size() const { return size_; }

 private:
  std::array<std::string_view, 12> names_;
  std::size_t size_ = 0;
};

constexpr PlaceNames place_names(std::string_view english) {
  PlaceNames names;
  for (auto place = next_place(english); place; place = next_place(place->after)) {
    names.index_of(place->name);
  }
  return names;
}

}  // namespace halftwist
