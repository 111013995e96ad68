#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "halftwist/base/pausable.h"
#include "halftwist/floor/floor.h"
#include "halftwist/math/plane_group.h"

// Rooms whose surface is to be guessed from inside, and what their sensations leave open.
// The robot starts in the frame 0, and its dock has an F.
namespace halftwist {

/// What one command felt like.
struct Sensation {
  Command command = Command::Up;
  bool moved = false;
  std::optional<Frame> dock;  ///< How the dock reads afterwards, if the robot is on it.

  friend bool operator==(const Sensation&, const Sensation&) = default;
};

std::vector<Sensation> feel(const Floor& floor, const std::vector<Command>& commands);

/// The same surface, with its seams a quarter turn further round the rectangle.
Gluing on_its_side(const Gluing& gluing);

/// A small furnished room on one of kRectangleGluings, perhaps on its side. All of its floor can be
/// reached, and shows the whole group of its surface.
///
/// Links hold only the seed, so every later release must deal the same rooms.
Floor deal_riddle(std::uint64_t seed);

/// Whether some floor with the shape of that surface, one of kRectangleGluings, would have given
/// the same sensations. They must come from such a floor, and `group` is what they have shown.
/// Furniture can hide any seam, so what feels like a cylinder could also be a torus.
Pausable<bool> could_be(const Gluing& surface, const std::vector<Sensation>& sensations,
                        const PlaneGroup& group);

}  // namespace halftwist
