#include "halftwist/base/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <limits>

#include "halftwist/base/say.h"

namespace halftwist {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

/// Whether a byte of UTF-8 continues a character.
bool is_tail(char byte) {
  return (byte & 0xC0) == 0x80;
}

std::optional<std::uint64_t> parse_digits(std::string_view digits) {
  std::uint64_t number = 0;
  const char* end = digits.data() + digits.size();
  const auto parsed = std::from_chars(digits.data(), end, number);
  if (parsed.ec != std::errc{} || parsed.ptr != end) return std::nullopt;
  return number;
}

/// "12,000" is twelve thousand, but "1,5" is not fifteen: later groups must have three digits.
std::optional<std::uint64_t> parse_grouped(std::string_view typed) {
  std::string digits;
  for (const std::string_view group : split(typed, ",_'")) {
    if (!digits.empty() && group.size() != 3) return std::nullopt;
    digits += group;
  }
  return parse_digits(digits);
}

}  // namespace

void Fragment::append_letters(std::string& out, const void* letters) {
  out += static_cast<const char*>(letters);
}

std::string concatenate(std::initializer_list<Fragment> fragments) {
  std::string out;
  for (const Fragment& fragment : fragments) fragment.append_to(out);
  return out;
}

std::string decimal(double number, int decimals) {
  std::array<char, 64> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%.*f", decimals, number);
  return buffer.data();
}

std::string short_decimal(double number, int decimals) {
  std::string digits = decimal(number, decimals);
  while (digits.ends_with('0')) digits.pop_back();
  if (digits.ends_with('.')) digits.pop_back();
  return digits == "-0" ? "0" : digits;
}

std::string in_quotes(std::string_view typed) {
  constexpr int kLongest = 32;
  std::string shown;
  for (int length = 0; !typed.empty() && length < kLongest; ++length) {
    const char32_t character = take_character(typed);
    append_character(shown, character < ' ' ? U' ' : character);
  }
  if (!typed.empty()) shown += "…";
  return say("“{typed}”", shown);
}

char32_t take_character(std::string_view& rest) {
  const auto lead = static_cast<unsigned char>(rest.front());
  rest.remove_prefix(1);
  if (lead < 0x80) return lead;

  const int length = std::countl_one(lead);
  if (length < 2 || length > 4) return kReplacement;
  char32_t character = lead & (0x7F >> length);
  for (int i = 1; i < length; ++i) {
    if (rest.empty() || !is_tail(rest.front())) return kReplacement;
    character = character << 6 | (rest.front() & 0x3F);
    rest.remove_prefix(1);
  }
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  return surrogate || character > 0x10FFFF ? kReplacement : character;
}

void append_character(std::string& out, char32_t character) {
  if (character < 0x80) {
    out += static_cast<char>(character);
    return;
  }
  const int tails = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  out += static_cast<char>(0xFF80 >> tails | character >> 6 * tails);
  for (int tail = tails - 1; tail >= 0; --tail) {
    out += static_cast<char>(0x80 | (character >> 6 * tail & 0x3F));
  }
}

bool is_space(char32_t character) {
  if (character < 0x80) return character == U' ' || (character >= U'\t' && character <= U'\r');
  constexpr std::u32string_view kSpaces = U"\u00A0\u2028\u2029\u202F\u2060\u3000\uFEFF";
  return (character >= 0x2000 && character <= 0x200B) ||
         kSpaces.find(character) != std::u32string_view::npos;
}

std::string_view trimmed(std::string_view typed) {
  for (std::string_view rest = typed; !rest.empty() && is_space(take_character(rest));)
    typed = rest;
  while (!typed.empty()) {
    std::size_t last = typed.size() - 1;
    while (last > 0 && is_tail(typed[last])) --last;
    std::string_view rest = typed.substr(last);
    if (!is_space(take_character(rest)) || !rest.empty()) break;
    typed = typed.substr(0, last);
  }
  return typed;
}

std::string lowered(std::string_view typed) {
  std::string out;
  while (!typed.empty()) {
    const char32_t letter = take_character(typed);
    const bool capital =
        (letter >= U'A' && letter <= U'Z') || (letter >= U'À' && letter <= U'Þ' && letter != U'×');
    append_character(out, capital ? letter + (U'a' - U'A') : letter);
  }
  return out;
}

std::vector<std::string_view> split(std::string_view typed, std::string_view separators) {
  std::vector<std::string_view> words;
  std::size_t begin = 0;
  for (std::string_view rest = typed; !rest.empty();) {
    const std::size_t at = typed.size() - rest.size();
    const bool separator = separators.find(rest.front()) != std::string_view::npos;
    if (!is_space(take_character(rest)) && !separator) continue;
    if (at > begin) words.push_back(typed.substr(begin, at - begin));
    begin = typed.size() - rest.size();
  }
  if (begin < typed.size()) words.push_back(typed.substr(begin));
  return words;
}

std::optional<std::uint64_t> parse_whole(std::string_view typed) {
  typed = trimmed(typed);
  if (typed.starts_with('+')) typed.remove_prefix(1);
  const std::size_t mark = typed.find_first_of("eE");
  std::optional<std::uint64_t> number = parse_grouped(typed.substr(0, mark));
  if (!number || mark == std::string_view::npos) return number;

  const auto exponent = parse_digits(typed.substr(mark + 1));
  if (!exponent) return std::nullopt;
  for (std::uint64_t left = *exponent; left > 0 && *number != 0; --left) {
    if (*number > std::numeric_limits<std::uint64_t>::max() / 10) return std::nullopt;
    *number *= 10;
  }
  return number;
}

// Not strtod, which follows the host program's locale.
std::optional<double> parse_number(std::string_view typed) {
  constexpr std::size_t kMostDigits = 18;
  typed = trimmed(typed);
  const bool negative = typed.starts_with('-');
  if (negative || typed.starts_with('+')) typed.remove_prefix(1);

  const std::size_t point = std::min(typed.find('.'), typed.size());
  const std::string_view decimals = typed.substr(std::min(point + 1, typed.size()));
  if (point > kMostDigits) return std::nullopt;
  const std::string_view kept = decimals.substr(0, kMostDigits - point);
  const auto digits = parse_digits(text(typed.substr(0, point), kept));
  if (!digits || decimals.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  const double magnitude = static_cast<double>(*digits) / std::pow(10.0, kept.size());
  return negative ? -magnitude : magnitude;
}

}  // namespace halftwist
