#pragma once

#include "halftwist/floor/floor.h"
#include "halftwist/scene/mesh.h"

// The shapes that floors take in space. The paper is one unit high for each row of the room. It is
// stretched lengthways as it rolls up, since few rooms are long enough to close as they are.
namespace halftwist {

/// Whether there is such a shape: a cylinder, torus, Möbius strip, Klein bottle or box.
bool has_embedding(const Gluing& gluing);

/// At a `roll` of 0 it is the flat map with its front to the reader, and at 1 every seam is closed.
/// A Möbius strip can go on to be cut along its middle, and at a `cut` of 1 is one wide loop.
Mesh embed(const Floor& floor, float roll, float cut = 0);

}  // namespace halftwist
