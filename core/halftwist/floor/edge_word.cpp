#include "halftwist/floor/edge_word.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist {
namespace {

constexpr std::string_view kLetters = "wmfaAbB";
constexpr std::string_view kLoneLetters = "wmf";  ///< In the order of EdgeKind.

char other_case(char letter) {
  return static_cast<char>(letter ^ ('a' ^ 'A'));
}

/// The first letter of a pair that is on some other number of edges than two, or 0.
char unpaired(std::string_view word) {
  for (const char letter : {'a', 'b'}) {
    const auto edges =
        std::ranges::count(word, letter) + std::ranges::count(word, other_case(letter));
    if (edges != 0 && edges != 2) return letter;
  }
  return 0;
}

/// A gluing with no name yet. Its seams are in the order that the named surfaces have.
Gluing unnamed(std::string_view word) {
  Gluing gluing;
  for (const Side side : {Side::Left, Side::Top, Side::Right, Side::Bottom}) {
    const char letter = word[number(side)];
    if (letter == 'w' || gluing.glues(side)) continue;
    Seam seam{{side}, {side}, 0, letter == 'm'};
    for (const Side other : kSides) {
      const char its = word[number(other)];
      if (letter == 'm' || letter == 'f' || other == side) continue;
      if (its == letter || its == other_case(letter)) seam = {{side}, {other}, 0, its == letter};
    }
    gluing.seams.add(seam);
  }
  return gluing;
}

/// The letters alone, each in the case that it stands for.
std::string letters_of(std::string_view typed) {
  std::string letters;
  for (std::string_view part : split(typed, ",;*.")) {
    while (!part.empty()) {
      const std::size_t length = part.size();
      for (const std::string_view inverse : {"⁻¹", "^-1", "^{-1}", "-1", "'", "’"}) {
        if (letters.empty() || !part.starts_with(inverse)) continue;
        letters.back() = other_case(letters.back());
        part.remove_prefix(inverse.size());
      }
      if (part.size() < length) continue;
      letters += part.front();
      part.remove_prefix(1);
    }
  }
  // An edge with no partner is the same read either way.
  for (char& letter : letters) {
    if (kLoneLetters.find(other_case(letter)) != std::string_view::npos)
      letter = other_case(letter);
  }
  return letters;
}

/// The word, with a side and its partner made walls.
std::string freed(std::string word, const Gluing& gluing, Side side) {
  word[number(side)] = word[number(gluing.partner(side).value_or(side))] = 'w';
  return word;
}

}  // namespace

const std::vector<std::string>& all_edge_words() {
  static const std::vector<std::string> words = [] {
    constexpr int kBase = kLetters.size();
    std::vector<std::string> found;
    for (int code = 0; code < kBase * kBase * kBase * kBase; ++code) {
      std::string word;
      for (int rest = code; word.size() < kSides.size(); rest /= kBase) {
        word.insert(word.begin(), kLetters[rest % kBase]);
      }
      if (unpaired(word) == 0 && unnamed(word).word() == word) found.push_back(word);
    }
    return found;
  }();
  return words;
}

Gluing spelt(std::string_view word) {
  Gluing gluing = unnamed(word);
  for (const Gluing& named : kRectangleGluings) {
    if (named.seams == gluing.seams) return named;
  }
  // The list outlives every gluing, so a name can point into it.
  gluing.name = gluing.label = *std::ranges::find(all_edge_words(), gluing.word());
  gluing.title = "glued room";
  return gluing;
}

bool looks_like_edge_word(std::string_view typed) {
  const std::string letters = letters_of(typed);
  return !letters.empty() && letters.find_first_not_of(kLetters) == std::string::npos;
}

Result<Gluing> parse_edge_word(std::string_view typed) {
  const std::string word = letters_of(typed);
  if (word.size() != kSides.size() || !looks_like_edge_word(typed)) {
    return Error{
        say("Found {typed}, but an edge word has four letters, for the top, right, bottom and left "
            "edges, such as mamA.",
            in_quotes(typed))};
  }
  if (const char letter = unpaired(word)) {
    return Error{
        say("Found {typed}, but {letter} must be on exactly two edges, which it glues together: as "
            "{letter} and {capital}, or as {letter} twice for a flip.",
            in_quotes(typed), text(letter), text(other_case(letter)))};
  }
  return spelt(word);
}

Gluing with_edge(const Gluing& gluing, Side side, EdgeKind kind) {
  if (kind == EdgeKind::Glued) return with_pair(gluing, side, opposite(side), false);
  std::string word = freed(gluing.word(), gluing, side);
  word[number(side)] = kLoneLetters[static_cast<int>(kind)];
  return spelt(word);
}

Gluing with_pair(const Gluing& gluing, Side a, Side b, bool flips) {
  std::string word = freed(freed(gluing.word(), gluing, a), gluing, b);
  const char letter = word.find('a') == std::string::npos ? 'a' : 'b';
  word[number(a)] = letter;
  word[number(b)] = flips ? letter : other_case(letter);
  return spelt(word);
}

}  // namespace halftwist
