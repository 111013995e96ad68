#include "halftwist/floor/surface.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/floor/cube_net.h"

namespace halftwist {

Result<Surface> Surface::of(const Gluing& gluing, Size size) {
  if (size.rows == size.cols || !gluing.needs_square()) return Surface(gluing, size);
  return Error{say(
      "Found {size} fields, but {word} glues an edge to its neighbour, so the room must be square.",
      text(size.rows, "×", size.cols), gluing.word())};
}

Result<Surface> Surface::under(const Room& room, const Gluing& gluing) {
  if (!gluing.folds_net) return of(gluing, room.size);
  const Result<CubeNet> net = fold_net(room);
  if (!net) return net.error();
  Surface surface(gluing, room.size);
  surface.net_ = std::make_shared<const CubeNet>(*net);
  return surface;
}

std::optional<Crossing> Surface::across(Field field, Side side) const {
  const Field next = beside(field, side);
  if (net_ ? net_->face_at(next).has_value() : size_.contains(next)) {
    return Crossing{side, next, opposite(side)};
  }
  const std::optional<std::uint8_t> own = net_ ? net_->face_at(field) : 0;
  const Seam* seam = own ? seams().on({side, *own}) : nullptr;
  if (seam == nullptr) return std::nullopt;

  const Edge exit{side, *own};
  const Edge entry = seam->partner(exit);
  const Block left = face(exit.face);
  const int place = seam->meets(exit, left.place(side, field), left.length(side));
  return Crossing{side, face(entry.face).along(entry.side, place), entry.side, seam->flips, true};
}

const Seams& Surface::seams() const {
  return net_ ? net_->seams : gluing_.seams;
}

Block Surface::face(int index) const {
  return net_ ? Block{net_->faces[index].corner, {net_->edge, net_->edge}} : Block{{}, size_};
}

std::array<Vector, 2> Surface::ends(Edge edge) const {
  // A face has one more point each way than it has fields.
  Block points = face(edge.face);
  ++points.size.rows;
  ++points.size.cols;
  const Field first = points.along(edge.side, 0);
  const Field last = points.along(turned(edge.side, 1), 0);
  return {{{first.row, first.col}, {last.row, last.col}}};
}

std::vector<Edge> Surface::walls() const {
  std::vector<Edge> walls;
  for (const Side side : kSides) {
    if (!net_ && !gluing_.glues(side)) walls.push_back({side});
  }
  return walls;
}

std::vector<Edge> Surface::hinges() const {
  std::vector<Edge> hinges;
  for (std::uint8_t face = 0; net_ && face < faces(); ++face) {
    for (const Side side : {Side::Top, Side::Left}) {
      if (seams().on({side, face}) == nullptr) hinges.push_back({side, face});
    }
  }
  return hinges;
}

std::vector<Vector> Surface::cone_points() const {
  std::vector<Vector> points;
  const auto count = static_cast<std::uint8_t>(faces());
  for (std::uint8_t face = 0; face < count; ++face) {
    for (const Side side : kSides) {
      // Three faces meet at every corner of a cube.
      const Gluing::Corner corner = net_ ? Gluing::Corner{3} : gluing_.corner_after(side);
      const Vector point = ends({side, face})[1];
      if (corner.walled || corner.quarters == 4) continue;
      if (std::ranges::find(points, point) == points.end()) points.push_back(point);
    }
  }
  return points;
}

}  // namespace halftwist
