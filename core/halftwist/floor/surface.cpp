#include "halftwist/floor/surface.h"

#include <algorithm>

#include "halftwist/floor/cube_net.h"

namespace halftwist {
namespace {

std::optional<Crossing> across_rectangle_edge(const Gluing& gluing, Size size, Field field,
                                              Side side) {
  const bool sideways = side == Side::Left || side == Side::Right;
  const Edges edges = sideways ? gluing.left_right : gluing.top_bottom;
  if (edges == Edges::Walls) return std::nullopt;

  const Field beyond = beside(field, side);
  Field to{floor_mod(beyond.row, size.rows), floor_mod(beyond.col, size.cols)};
  const bool flips = edges == Edges::Twisted;
  if (flips && sideways) to.row = size.rows - 1 - to.row;
  if (flips && !sideways) to.col = size.cols - 1 - to.col;
  return Crossing{side, to, opposite(side), flips, true};
}

/// How far clockwise along one side of its face a field lies.
int place_along(Side side, Field in_face, int last) {
  return std::array{in_face.col, in_face.row, last - in_face.col, last - in_face.row}[number(side)];
}

Field field_along(Side side, int place, int last) {
  return std::array<Field, 4>{
      {{0, place}, {place, last}, {last, last - place}, {last - place, 0}}}[number(side)];
}

Crossing across_cube_edge(const CubeNet& net, Field field, Side side) {
  const CubeNet::Face from = *net.face_at(field);
  const CubeNet::Face& to =
      *std::find_if(net.faces.begin(), net.faces.end(),
                    [&](const auto& face) { return face.outward == from.towards(side); });
  const Side entry = *std::find_if(kSides.begin(), kSides.end(),
                                   [&](Side other) { return to.towards(other) == from.outward; });

  // Two faces run clockwise along their shared edge in opposite directions.
  const int last = net.edge - 1;
  const Field leaving{field.row - from.corner.row, field.col - from.corner.col};
  const Field arriving = field_along(entry, last - place_along(side, leaving, last), last);
  return {side, {to.corner.row + arriving.row, to.corner.col + arriving.col}, entry, false, true};
}

}  // namespace

Result<Surface> Surface::under(const Room& room, const Gluing& gluing) {
  Surface surface(gluing, room.size);
  if (gluing.folds_net) {
    const Result<CubeNet> net = fold_net(room);
    if (!net) return net.error();
    surface.net_ = std::make_shared<const CubeNet>(*net);
  }
  return surface;
}

std::optional<Crossing> Surface::across(Field field, Side side) const {
  const Field next = beside(field, side);
  const bool on_paper = net_ ? net_->face_at(next).has_value() : size_.contains(next);
  if (on_paper) return Crossing{side, next, opposite(side)};
  if (!net_) return across_rectangle_edge(gluing_, size_, field, side);
  if (!net_->face_at(field)) return std::nullopt;
  return across_cube_edge(*net_, field, side);
}

}  // namespace halftwist
