#pragma once

#include <memory>
#include <optional>

#include "halftwist/floor/gluing.h"
#include "halftwist/floor/room.h"
#include "halftwist/floor/size.h"

namespace halftwist {

struct CubeNet;

/// What lies through one side of a field.
struct Crossing {
  Side exit = Side::Top;  ///< The side left by.
  Field to;
  Side entry = Side::Bottom;  ///< The side of `to` that is entered by.
  bool flips = false;         ///< Whoever crosses arrives mirrored.
  bool seam = false;          ///< The two fields are joined by glue, not by paper.

  /// The frame on arrival: the robot keeps going the same way, and so does the edge that it
  /// crossed.
  constexpr Frame carry(Frame frame) const {
    const int from_exit = number(frame.up) - number(exit);
    return {turned(opposite(entry), flips ? -from_exit : from_exit), frame.mirrored != flips};
  }
};

/// Square fields glued side to side. It knows nothing of furniture, or of shape in space.
class Surface {
 public:
  /// A rectangle, with any gluing but the box.
  Surface(const Gluing& gluing, Size size) : gluing_(gluing), size_(size) {}

  /// The surface that a room lies on. Only the box can fail, when the room is no net of a cube.
  static Result<Surface> under(const Room& room, const Gluing& gluing);

  const Gluing& gluing() const { return gluing_; }
  Size size() const { return size_; }

  /// Nothing at a wall. On a narrow surface a field can be its own neighbour, and two fields can be
  /// neighbours twice, so an edge is a field and a side, never a pair of fields. Time O(1).
  std::optional<Crossing> across(Field field, Side side) const;

 private:
  Gluing gluing_;
  Size size_;
  std::shared_ptr<const CubeNet> net_;
};

}  // namespace halftwist
