#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace halftwist {

/// A JSON value that is only ever written: `Json::object({{"row", 2}, {"shift", Json::array({0,
/// 7})}})`.
class Json {
 public:
  struct Member;
  /// A member as it is written.
  struct Entry {
    std::string_view key;
    std::string_view value;
  };

  Json(std::nullptr_t = nullptr) : text_("null") {}
  Json(bool flag) : text_(flag ? "true" : "false") {}
  template <std::integral Whole>
  Json(Whole number) : Json(whole(std::to_string(number))) {}
  Json(double number);
  Json(std::string_view words);
  Json(const std::string& words) : Json(std::string_view(words)) {}
  Json(const char* words) : Json(std::string_view(words)) {}
  Json(std::optional<int> number) : Json(number ? Json(*number) : Json()) {}

  /// A whole number, from its digits. It is a string if it is too large for JavaScript's numbers.
  static Json whole(std::string digits);
  static Json array(std::initializer_list<Json> items = {});
  static Json object(std::initializer_list<Member> members = {});

  /// Appends to an array.
  void add(const Json& item);
  /// Appends to an object, which must not have the key yet.
  void add(std::string_view key, const Json& value);

  const std::string& text() const { return text_; }

  /// An object's members, and the text of one's value ("" if there is none). Time O(length).
  std::vector<Entry> entries() const;
  std::string_view operator[](std::string_view key) const;

 private:
  void append(std::string_view part);

  std::string text_;
};

struct Json::Member {
  std::string_view key;
  Json value;
};

}  // namespace halftwist
