#pragma once

#include <string>
#include <vector>

#include "halftwist/figures/polyform/tiling/state.h"
#include "halftwist/player/figure.h"
#include "halftwist/polyform/puzzle.h"

// Changing the pieces of the `tiling` figure by hand.
namespace halftwist::polyform {

/// The largest polyforms that the palette offers. More would be too small to tap on a phone.
int largest_in_palette(Cell cell);

/// Squares, triangles or hexagons as parse_shape reads them.
std::string rows_of(const Shape& shape);

/// The first of some pieces that is of the same type as this one and can be turned into it, or
/// kNone.
int twin_among(const std::vector<Piece>& pieces, const Piece& piece);

/// The actions that change the pieces.
Result<Edit> add_pieces(const Request& request, const TilingState& state);
Result<Edit> add_copy(const Request& request, const TilingState& state);
Result<Edit> remove_copy(const Request& request, const TilingState& state);

}  // namespace halftwist::polyform
