#pragma once

#include <array>
#include <string>

#include "halftwist/base/say.h"
#include "halftwist/floor/gluing.h"
#include "halftwist/player/action.h"

// All that the editor of edges says.
namespace halftwist {

inline constexpr Words kEdgeHint = "Tap a letter, or drag it to another edge."_en;
/// For the edge that is pointed at, in the order of EdgeKind.
inline constexpr std::array kEdgeKindHints{"A wall. Tap for a mirror, or drag to glue."_en,
                                           "A mirror. Tap for a fold, or drag to glue."_en,
                                           "A fold. Tap for a wall, or drag to glue."_en,
                                           "Glued. Tap for a wall, or drag elsewhere."_en};
inline constexpr Words kDropHint = "Let go on another edge to glue the two."_en;
inline constexpr Words kPaddedNotice =
    "Neighbours must be equally long, so floor was added to make the room square."_en;
inline constexpr Words kMendedNotice =
    "Other edges changed too, so that the floor still unrolls."_en;
inline constexpr Words kBoxHasNoEdges =
    "A box is glued by the shape of its net. Choose another surface to change its edges."_en;

/// The edge word and what it makes, for a screen reader.
std::string gluing_label(const Gluing& gluing);
std::string edge_label(const Gluing& gluing, Side side);
/// For an edge while another, or it itself, is being carried.
std::string drop_label(Side side);
std::string arrow_label(const Gluing& gluing, Side side);
std::string shift_label(int shift);
/// The point with that letter, which `corner` is glued into.
std::string corner_label(Gluing::Corner corner, char letter);

std::string misread_edges(const Request& request);
std::string nothing_to_flip(Side side);
std::string glued_to_itself(Side side);

}  // namespace halftwist
