#pragma once

#include <array>
#include <string_view>

#include "halftwist/floor/floor.h"
#include "halftwist/player/action.h"

// The actions that change how a room is glued.
namespace halftwist {

/// As actions spell them, in the order of Side and of EdgeKind.
inline constexpr std::array<std::string_view, 4> kEdgeNames{"top", "right", "bottom", "left"};
inline constexpr std::array<std::string_view, 3> kEdgeKindNames{"wall", "mirror", "fold"};

/// The gluing that unrolls, has `side` as `wanted` has it, and differs from it at the fewest other
/// sides. There always is one, so a reader who is kept to such floors is never refused.
Gluing nearest_that_unrolls(const Gluing& wanted, Side side);

/// What `edge`, `glue` or `flip` comes to. Gluing neighbours pads the room to a square.
Result<Edit> reglued(const Floor& floor, const Request& request, bool must_unroll);

}  // namespace halftwist
