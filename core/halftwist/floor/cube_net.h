#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "halftwist/floor/room.h"
#include "halftwist/floor/seam.h"

namespace halftwist {

/// A point or a direction in space.
struct Vector3 {
  int x = 0;
  int y = 0;
  int z = 0;

  friend constexpr bool operator==(Vector3, Vector3) = default;
  friend constexpr Vector3 operator-(Vector3 a) { return {-a.x, -a.y, -a.z}; }
};

/// Six squares of a map, and where folding the map into a cube takes each of them.
struct CubeNet {
  struct Face {
    Field corner;  ///< Its top left field on the map.
    Vector3 right{1, 0, 0};
    Vector3 down{0, -1, 0};
    Vector3 outward{0, 0, 1};
    int parent = -1;         ///< The earlier face that it folds away from. The first has none.
    Side hinge = Side::Top;  ///< The side of the parent that it hangs on.

    /// The direction in space of a step through that side of the face.
    Vector3 towards(Side side) const;
  };

  int edge = 0;  ///< Fields along each edge of the cube.
  std::array<Face, 6> faces;
  Seams seams;  ///< The seven edges of the cube that the net cuts, by face and side.

  /// The number of the face that a field of the map lies on, if any.
  std::optional<std::uint8_t> face_at(Field field) const;
};

/// Folds the room, whose fields must make one of the eleven nets of a cube. Time O(area).
Result<CubeNet> fold_net(const Room& room);

}  // namespace halftwist
