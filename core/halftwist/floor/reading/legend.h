#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "halftwist/floor/reading/characters.h"
#include "halftwist/math/result.h"

namespace halftwist::reading {

/// What a character of a drawing stands for.
enum class Meaning : std::uint8_t { Floor, Furniture, Start };

/// The meanings that someone has given to characters.
class Legend {
 public:
  /// Such as `floor=1` or `furniture=#T start=@`. An empty text names nothing.
  static Result<Legend> parse(std::string_view typed);

  /// What the legend itself calls a character.
  std::optional<Meaning> meaning_of(char32_t character) const;
  bool has(Meaning meaning) const;
  /// What all the characters that it does not name are, if it has just one of floor and furniture.
  std::optional<Meaning> rest() const;

 private:
  struct Entry {
    char32_t character;
    Meaning meaning;
  };

  std::optional<Error> name(const Characters& characters, Meaning meaning);

  std::vector<Entry> entries_;
};

}  // namespace halftwist::reading
