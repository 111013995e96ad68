#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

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
  /// A rectangle, with any gluing but the box. The two edges of a seam must be equally long.
  Surface(const Gluing& gluing, Size size) : gluing_(gluing), size_(size) {}

  /// The same, or an error if the gluing needs a square and the size is not one.
  static Result<Surface> of(const Gluing& gluing, Size size);

  /// The surface that a room lies on. It fails as `of` does, or if a box's room is no net of a
  /// cube.
  static Result<Surface> under(const Room& room, const Gluing& gluing);

  const Gluing& gluing() const { return gluing_; }
  Size size() const { return size_; }

  /// Nothing at a wall. On a narrow surface a field can be its own neighbour, and two fields can be
  /// neighbours twice, so an edge is a field and a side, never a pair of fields. Time O(1).
  std::optional<Crossing> across(Field field, Side side) const;

  /// The gluing's seams, or those that the net gives.
  const Seams& seams() const;
  /// Null for a rectangle.
  const CubeNet* net() const { return net_.get(); }

  int faces() const { return net_ ? 6 : 1; }
  Block face(int index) const;

  /// The two ends of an edge, clockwise. A point has the coordinates of the field whose top left
  /// corner it is.
  std::array<Vector, 2> ends(Edge edge) const;
  /// The edges that lead nowhere.
  std::vector<Edge> walls() const;
  /// Where two faces meet on the paper, as the top or left edge of one of them.
  std::vector<Edge> hinges() const;
  /// The corners of faces that are on no wall and have not a full turn round them, each once.
  std::vector<Vector> cone_points() const;

 private:
  Gluing gluing_;
  Size size_;
  std::shared_ptr<const CubeNet> net_;
};

}  // namespace halftwist
