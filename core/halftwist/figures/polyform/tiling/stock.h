#pragma once

#include <string>
#include <vector>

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

/// Reads `add`, `copy` and `remove`.
Result<Edit> stock_action(const Phrase& phrase, const Params& params, std::vector<Piece> pieces);

}  // namespace halftwist::polyform
