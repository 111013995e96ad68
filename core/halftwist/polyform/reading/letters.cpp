#include "halftwist/polyform/reading/letters.h"

#include <algorithm>
#include <array>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"

namespace halftwist::polyform {
namespace {

/// Each stands as its letter does, which matters to a piece that may not be turned or flipped.
constexpr auto kNamedPieces = std::to_array<NamedPiece>({
    {"F", ".##/##./.#."}, {"I", "#/#/#/#/#"},   {"L", "#./#./#./##"}, {"N", ".#/.#/##/#."},
    {"P", "##/##/#."},    {"T", "###/.#./.#."}, {"U", "#.#/###"},     {"V", "#../#../###"},
    {"W", "#../##./.##"}, {"X", ".#./###/.#."}, {"Y", ".#/##/.#/.#"}, {"Z", "##./.#./.##"},
    {"I4", "#/#/#/#"},    {"J4", ".#/.#/##"},   {"L4", "#./#./##"},   {"O4", "##/##"},
    {"S4", ".##/##."},    {"T4", "###/.#."},    {"Z4", "##./.##"},    {"I3", "#/#/#"},
    {"L3", "#./##"},      {"V3", "#./##"},      {"I2", "#/#"},
});

const NamedPiece* find_named(std::string_view name) {
  for (const NamedPiece& piece : kNamedPieces) {
    if (lowered(piece.name) == lowered(name)) return &piece;
  }
  return nullptr;
}

}  // namespace

Result<std::vector<NamedPiece>> pieces_named(std::string_view word) {
  const bool says_five = word.size() == 2 && word[1] == '5';
  if (const NamedPiece* piece = find_named(says_five ? word.substr(0, 1) : word)) {
    return std::vector{*piece};
  }
  std::vector<NamedPiece> pieces;
  for (std::size_t at = 0; at < word.size(); ++at) {
    const NamedPiece* piece = find_named(word.substr(at, 1));
    if (piece == nullptr || word.find(word[at]) < at) {
      return Error{
          say("Found {typed}, but the pentominoes are F I L N P T U V W X Y Z, and the tetrominoes "
              "I4 J4 L4 O4 S4 T4 Z4. A type has a colon after it, as in fixed:L.",
              in_quotes(word))};
    }
    pieces.push_back(*piece);
  }
  return pieces;
}

}  // namespace halftwist::polyform
