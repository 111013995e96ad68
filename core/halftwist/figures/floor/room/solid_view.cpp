#include "halftwist/figures/floor/room/solid_view.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/room/embedding.h"
#include "halftwist/figures/floor/room/paper.h"
#include "halftwist/figures/floor/room/room_handles.h"
#include "halftwist/figures/floor/room/things.h"
#include "halftwist/scene/flatten.h"

namespace halftwist {
namespace {

constexpr float kDegreesAPixel = 0.5F;
constexpr float kDegreesAKey = 15;
constexpr float kMargin = 10;  // For the robot, which stands out from the paper.

Point pull(const Gesture& gesture) {
  return gesture.tap ? Point{} : kDegreesAPixel * (gesture.to() - gesture.from.at);
}

/// Seen edge on, a robot is a sliver that is easily lost, so it gains a ring.
void draw_halo(Scene& scene, const Camera& camera, const Token& token) {
  const Point3 crown = token.crown();
  const float edge_on = 1 - phase(std::abs(dot(token.up(), camera.to_eye(crown))), 0.22F, 0.36F);
  if (edge_on == 0) return;
  const Role role = handedness(token.mirrored);
  const float reach = token.scale * token.model->radius;
  scene.circle(camera.project(crown), camera.scale * reach + 3, {role, 0.12F * edge_on},
               {{role, 0.8F * edge_on}, 1.5F});
}

/// A robot behind the paper is drawn as a draughtsman would: hollow, and in dashes.
void draw_hidden(Scene& scene, const Solid& solid, const Token& token) {
  const std::vector<Model::Facet>& top = token.model->facets;
  const Role role = handedness(token.mirrored);
  const std::vector<Point> outline = projected(top.front(), token, solid.camera);
  scene.polygon(outline, {Role::Surface, 0.8F}, {role, 1.5F, 3});
  for (std::size_t i = 1; i < top.size(); ++i) {
    scene.polygon(projected(top[i], token, solid.camera), role);
  }

  constexpr std::string_view kWords = "far side";
  const TextStyle style = kNoteText.sized(TextSize::Tiny).in(Role::Ink).centred();
  const Rect robot = bounds_of(outline);
  const bool below = robot.bottom() + 22 < solid.rect.bottom();
  const Point middle = below ? robot.at(0.5F, 1) + Point{0, 12} : robot.at(0.5F, 0) - Point{0, 12};
  Rect tag = Rect::around(middle, text_width(kWords, style) + 10, 15);
  tag.x = std::max(solid.rect.x, std::min(tag.x, solid.rect.right() - tag.width));
  scene.box(tag, 7, {Role::Paper, 0.85F});
  scene.label(tag, std::string(kWords), style);
}

std::shared_ptr<const Scene> painted(const Paper& paper, Rect sheet) {
  const auto face = std::make_shared<Scene>(sheet.width, sheet.height);
  paper.draw_ground(*face);
  paper.draw_edges(*face);
  paper.draw_robots(*face);
  return face;
}

std::string orbit_action(Point orbit) {
  const auto wrapped = [](float degrees) {
    return floor_mod(static_cast<int>(std::floor(degrees + 180.5F)), 360) - 180;
  };
  return text("orbit ", wrapped(orbit.x), ' ', wrapped(orbit.y));
}

}  // namespace

void SolidView::shape(float roll, float cut) {
  const float progress = roll * (1 + (embedding_of(floor_.surface.gluing())->cuttable ? cut : 0));
  roll = std::min(progress, 1.0F);
  cut = progress - roll;
  if (mesh_ && roll == roll_ && cut == cut_) return;
  roll_ = roll;
  cut_ = cut;
  mesh_ = shared_embedding(floor_, roll, cut);

  landmarks_.clear();
  for (const Sheet& sheet : mesh_->sheets) {
    for (int row = 0; row <= sheet.rows; row += 4) {
      for (int col = 0; col <= sheet.cols; col += 4)
        landmarks_.push_back(sheet.vertex(row, col).at);
    }
  }
}

Rect SolidView::outline(const Camera& camera) const {
  std::vector<Point> shown(landmarks_.size());
  for (std::size_t i = 0; i < shown.size(); ++i) shown[i] = camera.project(landmarks_[i]);
  return bounds_of(shown);
}

/// The view from which the mesh just fills the area.
Camera SolidView::camera(Rect area, Point orbit) const {
  Camera camera{.reach = 0};
  for (const Point3 at : landmarks_)
    camera.target = camera.target + (1.0F / landmarks_.size()) * at;
  for (const Point3 at : landmarks_)
    camera.reach = std::max(camera.reach, length(at - camera.target));
  camera.perspective = 1 / (5 * camera.reach);
  camera.reach = 1.2F * camera.reach + 2;

  const Point angles =
      kPi / 180 * (orbit + phase(roll_, 0, 0.7F) * embedding_of(floor_.surface.gluing())->view);
  camera.axes = Axes{}.rotated({1, 0, 0}, -angles.y).rotated({0, 1, 0}, -angles.x);
  const Rect extent = outline(camera);
  camera.scale = std::min(std::max(area.width, 1.0F) / extent.width,
                          std::max(area.height, 1.0F) / extent.height);
  camera.centre = area.centre() - camera.scale * extent.centre();
  return camera;
}

void SolidView::draw(Scene& scene, const View& view, Rect area, const RoomPicture& picture,
                     const RoomPicture& behind, const Stance& stance, int panel) {
  shape(stance.blend * stance.roll, stance.cut);
  const Point orbit = stance.blend * stance.orbit;
  // Every panel turns with the one that is held.
  const bool held = view.drag && view.drag->from.spot >= OrbitSpot &&
                    (view.drag->from.spot - OrbitSpot) % kRoomSpotsEach == 0;
  Solid solid{.rect = area,
              .mesh = mesh_,
              .camera = camera(area.inset(kMargin), held ? orbit + pull(*view.drag) : orbit),
              .glassy = embedding_of(floor_.surface.gluing())->glassy ? phase(roll_, 0.5F, 1) : 0};

  // It shrinks where it must to stay in the picture, but does not swell as it turns edge on.
  const float usual_scale = camera(area.inset(kMargin), {}).scale;
  const float shrink = std::min(usual_scale / solid.camera.scale, 1.0F);
  solid.camera.scale *= shrink;
  solid.camera.centre = mix(area.centre(), solid.camera.centre, shrink);

  const Rect sheet{0, 0, usual_scale * mesh_->paper.width, usual_scale * mesh_->paper.height};
  const Raster front = tiles_of(floor_.room, picture, sheet);
  const Raster back = &behind == &picture ? front : tiles_of(floor_.room, behind, sheet);
  solid.faces = {painted({floor_, picture, front, Paper::Face::Front}, sheet),
                 painted({floor_, picture, back, Paper::Face::Back}, sheet)};
  solid.tokens = things_on(*mesh_, floor_, picture, {.pixels = usual_scale});
  add_handles(scene, solid, orbit, panel);
  const auto clip = scene.clipped(area);
  scene.solid(solid);
  for (const Token& token : solid.tokens) {
    if (!token.beacon || picture.look == Look::Room) continue;
    draw_halo(scene, solid.camera, token);
    if (is_hidden(solid, token.crown())) draw_hidden(scene, solid, token);
  }
}

void SolidView::add_handles(Scene& scene, const Solid& solid, Point orbit, int panel) const {
  const auto act = [&room = floor_.room, mesh = mesh_, camera = solid.camera,
                    orbit](const Gesture& gesture) {
    if (!gesture.tap) return orbit_action(orbit + pull(gesture));
    const std::optional<Mesh::Pick> pick = mesh->pick(camera, gesture.from.at);
    if (!pick) return std::string();
    const Field field{static_cast<int>(pick->on_paper.y),
                      static_cast<int>(pick->on_paper.x / mesh->paper.width * room.size.cols)};
    if (room.at(field) == Tile::Outside || field == room.start) return std::string();
    return text(room.is_floor(field) ? "furnish " : "clear ", field.row, ',', field.col);
  };
  scene.add({.id = kRoomSpotsEach * panel + OrbitSpot,
             .area = outline(solid.camera).inset(-kMargin).intersection(solid.rect),
             .grip = Grip::Sweep,
             .label =
                 [](const Hit& /*hit*/) {
                   return "The surface in space. Drag it, or press W, A, S or D, to turn it.";
                 },
             .act = act,
             .tooltip = false,
             .needs = Rights::Orbit | Rights::Edit});

  constexpr std::array kKeys{"w", "d", "s", "a", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"};
  for (std::size_t i = 0; i < kKeys.size(); ++i) {
    scene.bind(kKeys[i], orbit_action(orbit + kDegreesAKey * direction(kSides[i % kSides.size()])));
  }
}

}  // namespace halftwist
