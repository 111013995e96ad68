#pragma once

#include "halftwist/polyform/exact_cover.h"
#include "halftwist/polyform/moves.h"

namespace halftwist::polyform {

/// Finishing a layout as an exact cover, with an option for each move in turn. A flag says that a
/// cell is too near some piece for a given set to use it. The layout's areas must agree.
CoverProblem encode(const Layout& layout, const Moves& moves);

}  // namespace halftwist::polyform
