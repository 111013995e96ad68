#pragma once

#include <memory>
#include <string_view>

#include "halftwist/floor/floor.h"
#include "halftwist/scene/mesh.h"

// The shapes that floors take in space. The paper is one unit high for each row of the room. It is
// stretched lengthways as it rolls up, since few rooms are long enough to close as they are.
namespace halftwist {

/// The shape of one named surface, and how it is shown.
struct Embedding {
  std::string_view surface;   ///< The gluing's name,
  std::string_view sideways;  ///< and the word for it on a map that is turned a quarter.
  Mesh (*rolled)(const Floor& floor, float roll);
  Point view;             ///< The yaw and pitch that show it best, in degrees.
  float bank = 0;         ///< The degrees clockwise by which it leans to fill a tall picture.
  float glassy = 0;       ///< Up to 1, if it passes through itself and has to be seen into.
  bool cuttable = false;  ///< It can be cut along its middle.
};

/// Null for a surface that has no shape.
const Embedding* embedding_of(const Gluing& gluing);

inline bool has_embedding(const Gluing& gluing) {
  return embedding_of(gluing) != nullptr;
}

/// Whether a surface is a named one turned a quarter, and so is stretched downwards.
inline bool lies_sideways(const Gluing& gluing) {
  return has_embedding(gluing) && embedding_of(gluing)->sideways == gluing.name;
}

/// At a `roll` of 0 it is the flat map with its front to the reader, and at 1 every seam is closed.
/// A Möbius strip can go on to be cut along its middle, and at a `cut` of 1 is one wide loop.
Mesh embed(const Floor& floor, float roll, float cut = 0);
/// The same, but the last few are kept, so the figure that an edit makes takes up its forerunner's.
std::shared_ptr<const Mesh> shared_embedding(const Floor& floor, float roll, float cut);

}  // namespace halftwist
