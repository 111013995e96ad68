#include "halftwist/player/json.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstdio>

#include "halftwist/base/text.h"

namespace halftwist {

// Twelve digits hide the last-bit differences between one platform's pow or log and another's.
Json::Json(double number) : Json() {
  if (!std::isfinite(number)) return;
  if (number == std::trunc(number) && std::abs(number) < 0x1p53) {
    text_ = std::to_string(static_cast<std::int64_t>(number));
    return;
  }
  std::array<char, 32> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%.12g", number);
  text_ = buffer.data();
}

Json::Json(std::string_view words) : text_("\"") {
  const auto is_plain = [](char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  };
  while (true) {
    // A room can be a million characters, so plain stretches are copied whole.
    const std::size_t plain =
        std::find_if_not(words.begin(), words.end(), is_plain) - words.begin();
    text_ += words.substr(0, plain);
    words.remove_prefix(plain);
    if (words.empty()) break;

    const char32_t character = take_character(words);
    if (character < U' ') {
      text_ += halftwist::text("\\u00", character / 16, "0123456789abcdef"[character % 16]);
      continue;
    }
    if (character == U'"' || character == U'\\') text_ += '\\';
    append_character(text_, character);
  }
  text_ += '"';
}

Json Json::whole(std::string digits) {
  constexpr std::string_view kLargest = "9007199254740991";
  const std::string_view size = std::string_view(digits).substr(digits.starts_with('-') ? 1 : 0);
  if (size.size() != kLargest.size() ? size.size() > kLargest.size() : size > kLargest) {
    return digits;
  }
  Json json;
  json.text_ = std::move(digits);
  return json;
}

Json Json::array(std::initializer_list<Json> items) {
  Json json;
  json.text_ = "[]";
  for (const Json& item : items) json.add(item);
  return json;
}

Json Json::object(std::initializer_list<Member> members) {
  Json json;
  json.text_ = "{}";
  for (const Member& member : members) json.add(member.key, member.value);
  return json;
}

void Json::append(std::string_view part) {
  if (text_.size() > 2) text_.insert(text_.size() - 1, 1, ',');
  text_.insert(text_.size() - 1, part);
}

void Json::add(const Json& item) {
  assert(text_.starts_with('['));
  append(item.text_);
}

void Json::add(std::string_view key, const Json& value) {
  assert(text_.starts_with('{') && (*this)[key].empty());
  append(halftwist::text(Json(key).text_, ':', value.text_));
}

std::vector<Json::Entry> Json::entries() const {
  std::vector<Entry> found;
  const std::string_view all = text_;
  std::size_t begin = 1;
  std::size_t colon = 0;
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const char letter = all[i];
    if (letter == '\\') ++i;
    if (letter == '"') quoted = !quoted;
    if (quoted) continue;
    if (letter == '{' || letter == '[') ++depth;
    if (depth == 1 && letter == ':') colon = i;
    if (depth == 1 && colon > begin && (letter == ',' || letter == '}')) {
      found.push_back({.key = all.substr(begin + 1, colon - begin - 2),
                       .value = all.substr(colon + 1, i - colon - 1)});
      begin = i + 1;
    }
    if (letter == '}' || letter == ']') --depth;
  }
  return found;
}

std::string_view Json::operator[](std::string_view key) const {
  for (const Entry& entry : entries()) {
    if (entry.key == key) return entry.value;
  }
  return {};
}

}  // namespace halftwist
