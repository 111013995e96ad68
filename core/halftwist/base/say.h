#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "halftwist/base/template.h"

// Every text that a reader can meet. It is written in English where it is said, and the build
// gathers the catalogue from the source: see docs/languages.md.
namespace halftwist {

/// A number for a reader, who gets it as their language writes it.
struct Number {
  std::string digits;  ///< Such as "-1234.50".
  bool percent = false;
};

Number whole(std::int64_t number);
/// With that many decimals.
Number fixed(double number, int decimals);
/// With at most that many decimals, which is one or more.
Number rounded(double number, int decimals);
/// "59.3%" for 0.593.
Number as_percent(double share, int decimals = 0);

/// What fills a place.
struct Filling {
  enum class Kind : std::uint8_t { Words, Number, Percent };

  Filling(const char* words) : text(words) {}
  Filling(const std::string* words) : text(*words) {}
  Filling(const std::string_view* words) : text(*words) {}
  Filling(const Number* number)
      : text(number->digits), kind(number->percent ? Kind::Percent : Kind::Number) {}
  Filling(int number) : Filling(std::int64_t{number}) {}
  Filling(std::int64_t number);

  std::string text;
  Kind kind = Kind::Words;
};

/// An English template with its places filled, in the reader's language if that has the text.
using Language = std::function<std::optional<std::string>(std::string_view english,
                                                          std::span<const Filling> fillings)>;

/// The language of all that is said on this thread from now on. Null is English. Returns the last.
const Language* speak(const Language* language);

/// Speaks a language for as long as it lives.
class Speaking {
 public:
  explicit Speaking(const Language* language) : before_(speak(language)) {}
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
  ~Speaking() { speak(before_); }

 private:
  const Language* before_;
};

/// A text that the language lacks is said in English, between these. They have no width, and tell
/// a page or an SVG what to mark as English. In Unicode they set left-to-right text apart.
inline constexpr char32_t kEnglishBegins = 0x2066;
inline constexpr char32_t kEnglishEnds = 0x2069;

/// The template filled in, whatever the language.
std::string in_english(std::string_view english, std::span<const Filling> fillings);

/// A template that is kept, in a table or a condition, to be said later: `"a wall"_en`.
struct Words {
  const char* english = "";
};

consteval Words operator""_en(const char* english, std::size_t /*length*/) {
  return {english};
}

/// A template that is checked, as it is compiled, to have that many places.
template <std::size_t Places>
struct Template {
  consteval Template(const char* literal) : english(literal) {
    if (place_names(literal).size() != Places) each_place_needs_one_value();
  }

  static void each_place_needs_one_value();

  const char* english;
};

namespace saying {

std::string said(std::string_view english, std::initializer_list<Filling> fillings);

/// Each value is passed as one word, to a function that all calls of its shape share.
template <class... Values>
[[gnu::noinline]] std::string said_with(const char* english, Values... values) {
  return said(english, {Filling(values)...});
}

template <class Value>
auto as_word(const Value& value) {
  static_assert(!std::same_as<Value, char> && !std::same_as<Value, bool>);
  static_assert(!std::floating_point<Value>, "Say how many decimals, by fixed() or rounded().");
  if constexpr (std::convertible_to<Value, const char*>) {
    return static_cast<const char*>(value);
  } else if constexpr (!std::integral<Value>) {
    return &value;
  } else if constexpr (sizeof(Value) < sizeof(int) || std::same_as<Value, int>) {
    return int{value};
  } else {
    return static_cast<std::int64_t>(value);
  }
}

}  // namespace saying

/// A whole sentence or label, in the reader's language. The values fill the places in the order in
/// which their names first appear:
/// `say("Field {field} has {count:# neighbour|# neighbours}.", field, count)`.
template <class... Values>
std::string say(std::type_identity_t<Template<sizeof...(Values)>> words, const Values&... values) {
  return saying::said_with(words.english, saying::as_word(values)...);
}

template <class... Values>
std::string say(Words words, const Values&... values) {
  return saying::said_with(words.english, saying::as_word(values)...);
}

/// A text from a figure's own description, such as its title or a parameter's label or help. The
/// catalogue takes those from the registry.
std::string translated(std::string_view english);

/// A number that stands alone, as on an axis: "12,345" or "12.345".
std::string written(const Number& number);
std::string written(std::int64_t number);

/// "a, b or c".
std::string one_of(const std::vector<std::string>& items);
/// "a, b and c".
std::string each_of(const std::vector<std::string>& items);

/// Whole sentences, one after another. Empty ones are left out.
std::string sentences(std::initializer_list<std::string_view> all);

}  // namespace halftwist
