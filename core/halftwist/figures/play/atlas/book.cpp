#include "halftwist/figures/play/atlas/book.h"

#include <algorithm>
#include <array>

#include "halftwist/base/text.h"
#include "halftwist/floor/blind/room_group.h"
#include "halftwist/floor/edge_word.h"

namespace halftwist::atlas {
namespace {

/// One gluing for each group. Which group that is, is left to classify().
constexpr std::array kWords{"wwww", "wwwf", "aAww", "wwwm", "wwmm",                  //
                            "wawA", "wawa", "wmwm", "wamA", "wfwf", "wmwf", "wmmm",  //
                            "abAB", "ffff", "mamA", "abAb", "mama", "mmmm", "mfmf",
                            "abab", "mmmf", "aAbB", "aAmm"};

/// In the spelling of GroupName, from what books print and what keyboards have.
std::string respelt(std::string_view typed) {
  const std::string small = lowered(typed);
  std::string spelling;
  for (std::string_view rest = small; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (is_space(character)) continue;
    append_character(spelling, character == U'×' ? U'x' : character == U'∗' ? U'*' : character);
  }
  return spelling;
}

}  // namespace

Pattern::Pattern(const Drawing& drawing, const Gluing& gluing)
    : floor(Floor::glue(drawing.room, gluing)),
      journey(floor, {}, drawing.commands),
      group(group_of(floor.surface)),
      name(classify(group)) {}

const GroupName& Pattern::learnable() const {
  return classify(group_of(floor));
}

std::vector<Pattern> patterns_of(const Drawing& drawing) {
  std::vector<Pattern> patterns;
  patterns.reserve(kWords.size());
  for (const char* word : kWords) patterns.emplace_back(drawing, spelt(word));
  return patterns;
}

std::optional<Gluing> gluing_called(std::string_view typed) {
  const std::string wanted = respelt(typed);
  std::optional<Gluing> found;
  for (const Pattern& pattern : patterns_of({Room::empty({2, 2}), {}})) {
    if (wanted == pattern.name.signature || wanted == pattern.name.name) found = pattern.gluing();
  }
  return found;
}

bool has_symmetric_furniture(const Room& room) {
  const Vector far{room.size.rows - 1, room.size.cols - 1};
  return std::ranges::any_of(kSquareSymmetries, [&](SquareSymmetry turn) {
    for (int index = 0; index < room.size.area(); ++index) {
      const Field field = room.size.field(index);
      const Vector twice = turn(2 * Vector{field.row, field.col} - far) + far;
      if (room.at({twice.row / 2, twice.col / 2}) != room.tiles[index]) return false;
    }
    return turn != kIdentity;
  });
}

}  // namespace halftwist::atlas
