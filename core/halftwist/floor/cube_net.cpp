#include "halftwist/floor/cube_net.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/floor/reading/grid.h"

namespace halftwist {
namespace {

using Face = CubeNet::Face;

Field corner_of(Field field, int edge) {
  return {field.row - floor_mod(field.row, edge), field.col - floor_mod(field.col, edge)};
}

/// The face that hangs on one side of another, folded down by a right angle.
Face folded_from(const Face& face, int parent, Side hinge, int edge) {
  Face next = face;
  const Vector step = edge * offset(hinge);
  next.corner = {face.corner.row + step.row, face.corner.col + step.col};
  next.parent = parent;
  next.hinge = hinge;
  next.outward = face.towards(hinge);
  if (hinge == Side::Top) next.down = face.outward;
  if (hinge == Side::Right) next.right = -face.outward;
  if (hinge == Side::Bottom) next.down = -face.outward;
  if (hinge == Side::Left) next.right = face.outward;
  return next;
}

/// The first field that is inside the net while its square's corner is not, or the reverse.
std::optional<Field> ragged_field(const Room& room, int edge) {
  const auto whole_squares = [edge](int length) { return (length + edge - 1) / edge * edge; };
  const Size padded{whole_squares(room.size.rows), whole_squares(room.size.cols)};
  for (int index = 0; index < padded.area(); ++index) {
    const Field field = padded.field(index);
    const bool outside = room.at(field) == Tile::Outside;
    if (outside != (room.at(corner_of(field, edge)) == Tile::Outside)) return field;
  }
  return std::nullopt;
}

/// The edge that folding brings to this one.
Edge partner_of(const CubeNet& net, Edge edge) {
  const Face& from = net.faces[edge.face];
  Edge to;
  while (net.faces[to.face].outward != from.towards(edge.side)) ++to.face;
  while (net.faces[to.face].towards(to.side) != from.outward) to.side = turned(to.side, 1);
  return to;
}

Seams seams_of(const CubeNet& net) {
  Seams seams;
  for (std::uint8_t face = 0; face < 6; ++face) {
    for (const Side side : kSides) {
      const Edge to = partner_of(net, {side, face});
      // A face comes after its parent, and each pair is met first from the earlier face.
      if (to.face > face && net.faces[to.face].parent != face) seams.add({{side, face}, to});
    }
  }
  return seams;
}

}  // namespace

Vector3 CubeNet::Face::towards(Side side) const {
  return std::array{-down, right, down, -right}[number(side)];
}

std::optional<std::uint8_t> CubeNet::face_at(Field field) const {
  const Field corner = corner_of(field, edge);
  for (std::size_t face = 0; face < faces.size(); ++face) {
    if (faces[face].corner == corner) return face;
  }
  return std::nullopt;
}

Result<CubeNet> fold_net(const Room& room) {
  const int fields = room.size.area() - static_cast<int>(std::count(
                                            room.tiles.begin(), room.tiles.end(), Tile::Outside));
  CubeNet net{.edge = static_cast<int>(std::lround(std::sqrt(fields / 6.0)))};
  if (fields == 0 || fields != 6 * net.edge * net.edge) {
    return Error{say(
        "Found {count:# field|# fields}, but a box is six equal squares: 6, 24, 54, 96… fields.",
        fields)};
  }
  if (const auto field = ragged_field(room, net.edge)) {
    return reading::error_at(*field, say("found part of a square, but a box needs a net of a cube, "
                                         "such as a cross of six squares."));
  }

  // Not from the start's face, or moving the start would turn the cube.
  int first = 0;
  while (room.tiles[first] == Tile::Outside) ++first;
  net.faces[0].corner = room.size.field(first);
  int folded = 1;
  for (int parent = 0; parent < folded; ++parent) {
    for (const Side hinge : kSides) {
      const Face next = folded_from(net.faces[parent], parent, hinge, net.edge);
      const bool leads_back = parent > 0 && hinge == opposite(net.faces[parent].hinge);
      if (leads_back || room.at(next.corner) == Tile::Outside) continue;
      for (int other = 0; other < folded; ++other) {
        if (net.faces[other].outward == next.outward) {
          return reading::error_at(next.corner,
                                   say("this square folds onto another, but a box needs a net of a "
                                       "cube, such as a cross of six squares."));
        }
      }
      net.faces[folded++] = next;
    }
  }
  if (folded < 6)
    return reading::error_at(net.faces[0].corner,
                             say("this piece is cut off from the rest, but a box needs a net of a "
                                 "cube, such as a cross of six squares."));
  net.seams = seams_of(net);
  return net;
}

}  // namespace halftwist
