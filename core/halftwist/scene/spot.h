#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "halftwist/scene/geometry.h"
#include "halftwist/scene/rights.h"

// The parts of a picture that a reader can point at. The keyboard cursor visits every cell of every
// spot and makes the same gestures as a pointer, so a figure never handles the two apart.
namespace halftwist {

/// A cell of a spot, and the exact point in it.
struct Hit {
  int spot = 0;  ///< The spot's id.
  int row = 0;
  int col = 0;
  Point at;
};

/// A press, a movement and a release.
struct Gesture {
  Hit from;
  std::vector<Point> path;  ///< Every point passed through, the first too.
  bool tap = true;          ///< It hardly moved.

  Point to() const { return path.back(); }
};

enum class Grip : std::uint8_t {
  Tap,    ///< Only taps count. A drag goes to a spot underneath that takes drags.
  Sweep,  ///< Drags count too. Enter taps.
  Carry,  ///< Drags count too. Enter picks up, arrows carry, and Enter puts down (or taps,
          ///< unmoved).
};

/// Cells that do not lie in straight rows in the picture, and may hide each other.
class BentGrid {
 public:
  BentGrid() = default;
  BentGrid(const BentGrid&) = delete;
  BentGrid& operator=(const BentGrid&) = delete;
  virtual ~BentGrid() = default;

  /// The cell that shows at a point. Its `spot` is left for the spot to fill in.
  virtual std::optional<Hit> hit(Point at) const = 0;
  virtual Point middle(int row, int col) const = 0;
};

struct Spot {
  int id = 0;  ///< The figure's own number for it: unique, and the same in every frame.
  Rect area;
  int rows = 1;  ///< The area is a grid of this many cells.
  int cols = 1;
  std::shared_ptr<const BentGrid> bent;  ///< If given, it says where in the area the cells are.
  std::vector<Point> outline;            ///< If given, only points inside this polygon hit.
  std::optional<Point> anchor;  ///< Where the cursor stands on a single cell, if not in the middle.
  Grip grip = Grip::Tap;

  /// What a cell is: its tooltip, and what is spoken when the cursor arrives. Required.
  /// Both functions outlive Figure::draw, so they capture by value, or `this`.
  std::function<std::string(const Hit&)> label;
  /// The action that a gesture means, or "" for none. May be left out.
  std::function<std::string(const Gesture&)> act;
  bool tooltip = true;  ///< False where a label under the mouse would only be in the way.
  /// It is live for a reader who has any of these. Each of its actions then needs its own.
  Rights needs = Rights::Edit;

  std::optional<Hit> hit(Point p) const;
  Point cursor_point(int row, int col) const;
};

/// While the stage has focus, `key` (a KeyboardEvent.key, such as "r" or "ArrowUp") means `action`.
/// A bound arrow no longer moves the cursor.
struct KeyBinding {
  std::string key;
  std::string action;
};

}  // namespace halftwist
