#include "halftwist/scene/lines.h"

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/scene/script.h"
#include "halftwist/scene/typeface.h"

namespace halftwist {
namespace {

/// Opens the marks of English that earlier lines left `open`, and closes those that this one does.
std::string balanced(std::string_view line, int& open) {
  std::string out;
  for (int i = 0; i < open; ++i) append_character(out, kEnglishBegins);
  out += line;
  while (!line.empty()) {
    const char32_t character = take_character(line);
    if (character == kEnglishBegins) ++open;
    if (character == kEnglishEnds && open > 0) --open;
  }
  for (int i = 0; i < open; ++i) append_character(out, kEnglishEnds);
  return out;
}

bool any_needs_dictionary(std::string_view words) {
  while (!words.empty()) {
    if (needs_dictionary(take_character(words))) return true;
  }
  return false;
}

/// How many bytes of the line fit before `ending`, in whole clusters. A browser is slow to measure,
/// so the answer is found by halving.
std::size_t longest_start(std::string_view line, std::string_view ending, const TextStyle& style,
                          float width) {
  std::vector<int> ends{0};
  // No cluster that shows is narrower than a pixel.
  for (std::string_view rest = line; !rest.empty() && ends.size() <= width;) {
    take_cluster(rest);
    ends.push_back(line.size() - rest.size());
  }
  std::size_t fits = 0;
  for (std::size_t fails = ends.size(); fails - fits > 1;) {
    const std::size_t middle = (fits + fails) / 2;
    const bool narrow = text_width(text(line.substr(0, ends[middle]), ending), style) <= width;
    (narrow ? fits : fails) = middle;
  }
  return ends[fits];
}

/// As much of a word that is wider than a line as should go on the first.
std::string_view first_part(std::string_view word, const TextStyle& style, float width,
                            bool breaks_words) {
  const std::string_view fitting = word.substr(0, longest_start(word, "", style, width));
  const std::size_t hyphen = fitting.rfind('-');
  if (hyphen != std::string_view::npos && hyphen > 0) return word.substr(0, hyphen + 1);
  if (!breaks_words && !any_needs_dictionary(word)) return word;
  return fitting.empty() ? take_cluster(word) : fitting;
}

/// As many words as fit.
std::string_view first_line(std::string_view words, const TextStyle& style, float width,
                            bool breaks_words) {
  std::string_view rest = words;
  std::string_view line = take_word(rest);
  if (text_width(line, style) > width) return first_part(line, style, width, breaks_words);
  while (!rest.empty()) {
    if (take_word(rest) == " ") continue;
    const std::string_view longer = words.substr(0, words.size() - rest.size());
    if (text_width(longer, style) > width) break;
    line = longer;
  }
  return line;
}

std::vector<std::string> lines_of(std::string_view words, const TextStyle& style, float width,
                                  bool breaks_words) {
  std::string parted;
  if (typeface().part_words != nullptr && any_needs_dictionary(words)) {
    words = parted = typeface().part_words(words);
  }
  std::vector<std::string> lines;
  for (int open = 0; !words.empty();) {
    if (words.front() == ' ') {
      words.remove_prefix(1);
      continue;
    }
    const std::string_view first = first_line(words, style, width, breaks_words);
    words.remove_prefix(first.size());
    const std::string line = balanced(first, open);
    lines.push_back(breaks_words ? line : shortened(line, style, width));
  }
  return lines;
}

}  // namespace

std::string shortened(std::string_view line, const TextStyle& style, float width) {
  if (text_width(line, style) <= width) return std::string(line);
  int open = 0;
  return balanced(text(line.substr(0, longest_start(line, "…", style, width)), "…"), open);
}

std::vector<std::string> wrapped(std::string_view words, const TextStyle& style, float width) {
  return lines_of(words, style, width, false);
}

std::vector<std::string> wrapped_whole(std::string_view words, const TextStyle& style,
                                       float width) {
  return lines_of(words, style, width, true);
}

}  // namespace halftwist
