#pragma once

#include "halftwist/figures/floor/blind/atlas.h"

// The rectangle round the mat that a reader's map folds onto. It comes from the group alone.
namespace halftwist::guess {

/// For the groups of the six surfaces. It has the mat in its middle, unless a half turn says where
/// one of its corners must be.
blind::Atlas::Home surface_home(const PlaneGroup& group);

/// For any group: the largest rectangle near the mat in which no field is a copy of another.
blind::Atlas::Home largest_home(const PlaneGroup& group);

}  // namespace halftwist::guess
