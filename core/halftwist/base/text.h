#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Text in and out. Streams and <format> would each outweigh the rest of the wasm module.
namespace halftwist {

/// One argument of text(): a string, a character or a whole number, which must outlive it.
/// It is only two addresses, since the module makes thousands of them.
class Fragment {
 public:
  Fragment(const char* words) : part_(words), append_(append_letters) {}
  template <class Part>
  requires(!std::convertible_to<Part, const char*>) Fragment(const Part& part)
      : part_(&part), append_(append<Part>) {}

  void append_to(std::string& out) const { append_(out, part_); }

 private:
  static void append_letters(std::string& out, const void* letters);

  template <class Part>
  static void append(std::string& out, const void* address) {
    const Part& part = *static_cast<const Part*>(address);
    if constexpr (std::same_as<Part, char>) {
      out += part;
    } else if constexpr (std::integral<Part>) {
      out += std::to_string(static_cast<std::int64_t>(part));
    } else {
      out += std::string_view(part);
    }
  }

  const void* part_;
  void (*append_)(std::string& out, const void* part);
};

std::string concatenate(std::initializer_list<Fragment> fragments);

/// The arguments one after another: `text("row ", 3, '.')`.
template <class... Parts>
std::string text(const Parts&... parts) {
  return concatenate({Fragment(parts)...});
}

/// "0.593", with that many decimals.
std::string decimal(double number, int decimals);
/// "0.5", with at most that many decimals, which is one or more.
std::string short_decimal(double number, int decimals);
/// The start of a reader's text in quotation marks, safe to put in a message.
std::string in_quotes(std::string_view typed);

/// Removes the first character of UTF-8 text, which must not be empty, and returns it.
/// A stray byte counts as U+FFFD.
char32_t take_character(std::string_view& rest);
void append_character(std::string& out, char32_t character);

/// White space as it arrives from the clipboard: also no-break and zero-width spaces, and the BOM.
bool is_space(char32_t character);
std::string_view trimmed(std::string_view typed);
/// Lowers A to Z and the capitals of Latin-1.
std::string lowered(std::string_view typed);
/// The words between white space and any of the ASCII `separators`.
std::vector<std::string_view> split(std::string_view typed, std::string_view separators = {});

/// A whole number from 0, such as "12", "+12", "12,000", "12 000" or "12e3".
std::optional<std::uint64_t> parse_whole(std::string_view typed);
/// A finite number, such as "-0.25".
std::optional<double> parse_number(std::string_view typed);

}  // namespace halftwist
