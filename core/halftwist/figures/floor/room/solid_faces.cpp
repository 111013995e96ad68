#include "halftwist/figures/floor/room/solid_faces.h"

#include <algorithm>

#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/common/seam.h"
#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/net_seam.h"

namespace halftwist {
namespace {

Raster tiles_of(const Room& room, const RoomPicture& picture, Rect paper) {
  constexpr std::size_t kMostPaints = 256;
  std::vector<std::uint8_t> cells(room.tiles.size());
  std::vector<Paint> paints;
  for (int index = 0; index < room.size.area(); ++index) {
    const Paint paint = picture.paint_of(room, room.size.field(index));
    const std::size_t found = std::find(paints.begin(), paints.end(), paint) - paints.begin();
    if (found == paints.size() && found < kMostPaints) paints.push_back(paint);
    cells[index] = std::min(found, kMostPaints - 1);
  }
  return {paper, room.size.rows, room.size.cols,
          std::make_shared<const std::vector<std::uint8_t>>(std::move(cells)), std::move(paints)};
}

std::vector<Point> round_outline(Rect rect, float radius) {
  const Rect inner = rect.inset(radius);
  std::vector<Point> outline;
  float angle = 0;
  for (const Point centre : {inner.at(1, 0), inner.at(0, 0), inner.at(0, 1), inner.at(1, 1)}) {
    for (const Point p : arc(centre, radius, angle, angle + kPi / 2)) outline.push_back(p);
    angle += kPi / 2;
  }
  outline.push_back(outline.front());
  return outline;
}

/// Turns a scene's lines, discs and outlines of boxes into decals. Dashed lines are left out: they
/// mark creases, which show by themselves.
void trace(const Scene& scene, float pixel, std::vector<Decal>& decals) {
  const auto follow = [&](const std::vector<Point>& points, Stroke stroke) {
    for (std::size_t i = 1; i < points.size() && stroke.dash == 0; ++i) {
      decals.push_back(
          {pixel * points[i - 1], pixel * points[i], pixel * stroke.width / 2, stroke.paint});
    }
  };
  for (const Scene::Item& item : scene.items()) {
    if (const auto* path = std::get_if<Path>(&item.shape)) follow(path->points, path->stroke);
    const auto* box = std::get_if<Box>(&item.shape);
    if (box == nullptr) continue;
    if (box->fill.visible()) {
      const std::vector centre(2, box->rect.centre());
      follow(centre, {box->stroke.paint, box->rect.width + 2 * box->stroke.width});
      follow(centre, {box->fill, box->rect.width});
    } else {
      follow(round_outline(box->rect, box->radius), box->stroke);
    }
  }
}

/// Draws on one face in pixels, with the same pens as on the map, and turns the lines into decals.
class FacePainter {
 public:
  FacePainter(const Floor& floor, const Mesh& mesh, float pixel)
      : floor_(floor),
        mesh_(mesh),
        pixel_(pixel),
        cell_(point(mesh.paper.width / floor.size().cols / pixel, 1 / pixel)),
        short_side_(std::min(cell_.x, cell_.y)) {}

  bool detailed() const { return short_side_ >= Grid::kSmallestDetailed; }

  std::vector<Decal> decals(const RoomPicture& picture, bool back) const {
    Scene scene;
    draw_trail(scene, picture, back, true);
    draw_trail(scene, picture, back, false);
    draw_dock(scene, picture);
    for (const RoomPicture::Ring& ring : picture.rings) {
      scene.box(
          Rect::around(place(ring.field), std::max(cell_.x - 4, 8.0F), std::max(cell_.y - 4, 8.0F)),
          0.09F * short_side_, {}, {ring.role, 2.5F});
    }
    std::vector<Decal> decals;
    trace(scene, pixel_, decals);

    // Half of each edge's line falls off the paper, so edges are drawn with larger pixels.
    const float large = 1.5F * pixel_;
    const Gluing& gluing = floor_.surface.gluing();
    Scene edges;
    if (gluing.folds_net) {
      draw_net_edges(edges, {{}, 1 / large, floor_.size()}, floor_);
    } else {
      draw_edges(edges, {0, 0, mesh_.paper.width / large, mesh_.paper.height / large}, gluing);
    }
    trace(edges, large, decals);
    if (picture.bump) decals.push_back(bump(*picture.bump));
    return decals;
  }

 private:
  Point place(Field field, Side side = Side::Top, float fields = 0) const {
    return (1 / pixel_) * paper_point(mesh_, floor_.size(), field, side, fields);
  }

  float dock_side() const { return std::max(0.66F * short_side_, 8.0F); }

  void draw_dock(Scene& scene, const RoomPicture& picture) const {
    const Point centre = place(floor_.room.start);
    const Rect pad = Rect::around(centre, dock_side(), dock_side());
    if (picture.round_dock) {
      scene.box(pad, pad.width / 2, {}, {Role::Muted, 2});
      return;
    }
    const Role role = handedness(picture.dock.mirrored);
    scene.box(pad, pad.width / 5, {}, {blend(role, Role::Surface, 0.4F), 1.25F});
    draw_f(scene, centre, 0.52F * pad.width, picture.dock.symmetry(), role);
  }

  /// The legs that are on this face, or else those that only show `through` it.
  void draw_trail(Scene& scene, const RoomPicture& picture, bool back, bool through) const {
    const float width = std::clamp(0.09F * short_side_, 1.5F, 3.5F);
    const auto draw = [&](Field field, Side side, float from, float to, Role role) {
      const bool behind = floor_.surface.gluing().one_sided() && role == Role::Mirrored;
      const bool here = behind == back || role == reflected(role).role;
      if (field == floor_.room.start) {
        const float clearance = dock_side() / 2 / (offset(side).col != 0 ? cell_.x : cell_.y);
        from = std::max(from, clearance);
      }
      if (here == through || to <= from) return;
      scene.line(place(field, side, from), place(field, side, to),
                 {blend(role, Role::Surface, here ? 0.2F : 0.68F), width});
    };
    for (const RoomPicture::Leg& leg : picture.trail) {
      const std::optional<Crossing> crossing = floor_.surface.across(leg.from, leg.side);
      if (!crossing) continue;
      draw(leg.from, leg.side, 0, std::min(leg.share, 0.5F), leg.role);
      draw(crossing->to, crossing->entry, 1 - leg.share, 0.5F,
           crossing->flips ? reflected(leg.role).role : leg.role);
    }
  }

  Decal bump(RoomPicture::Edge edge) const {
    const Point middle = place(edge.field, edge.side, 0.5F);
    const Point along = place(edge.field, turned(edge.side, 1), 0.42F) - place(edge.field);
    return {pixel_ * (middle - along), pixel_ * (middle + along), 5 * pixel_, Role::Alarm};
  }

  const Floor& floor_;
  const Mesh& mesh_;
  float pixel_;
  Point cell_;  ///< The size of a field in pixels.
  float short_side_;
};

}  // namespace

Point paper_point(const Mesh& mesh, Size size, Field field, Side side, float fields) {
  const Point at = point(field.col + 0.5, field.row + 0.5) + fields * direction(side);
  return mesh.paper.at(at.x / size.cols, at.y / size.rows);
}

void paint_faces(Solid& solid, const Floor& floor, const RoomPicture& picture,
                 const RoomPicture& behind, float pixel) {
  const FacePainter painter(floor, *solid.mesh, pixel);
  const Raster front = tiles_of(floor.room, picture, solid.mesh->paper);
  solid.faces[0] = {front, painter.decals(picture, false)};
  solid.faces[1] = {&behind == &picture ? front : tiles_of(floor.room, behind, front.rect),
                    painter.decals(picture, true)};
  if (painter.detailed()) solid.grout = {{Role::Muted, 0.3F}, 1.1F * pixel};
}

}  // namespace halftwist
