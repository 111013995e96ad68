#pragma once

#include <string_view>

// As much of the world's writing as it takes to break lines, and to guess widths with no browser.
namespace halftwist {

inline constexpr char32_t kZeroWidthSpace = 0x200B;

/// In ems. It errs on the wide side.
float estimated_width(char32_t character);

/// Thai and its neighbours, which put no spaces between words.
bool needs_dictionary(char32_t character);

/// Whether a browser may draw it in colours of its own.
bool may_be_emoji(char32_t character);

/// Removes what a reader sees as one character from the text, which must not be empty, and returns
/// it: a letter with its accents and vowel signs, or a whole emoji.
std::string_view take_cluster(std::string_view& rest);

/// Likewise, all up to the next place where a line may end. A space is taken alone.
std::string_view take_word(std::string_view& rest);

}  // namespace halftwist
