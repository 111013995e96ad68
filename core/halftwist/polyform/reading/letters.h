#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "halftwist/math/result.h"

namespace halftwist::polyform {

struct NamedPiece {
  std::string_view name;
  std::string_view rows;
};

/// A letter is a pentomino, and with a number a smaller piece: `L`, `L4`. Several different
/// pentominoes may run together, as in `FILN`. Letter case does not count.
Result<std::vector<NamedPiece>> pieces_named(std::string_view word);

}  // namespace halftwist::polyform
