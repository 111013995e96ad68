#include "halftwist/figures/floor/room/solid_view.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/room/embedding.h"
#include "halftwist/figures/floor/room/paper.h"
#include "halftwist/figures/floor/room/solid_handles.h"
#include "halftwist/figures/floor/room/things.h"

namespace halftwist {
namespace {

constexpr float kMargin = 4;

/// Things rise, and perspective deepens, as the paper begins to roll.
float rise_at(float roll) {
  return phase(roll, 0, 0.55F);
}

/// The pixels to a unit at which paper seen at `scale` is painted. A room is smallest while it is
/// stretched but still flat. Painted finer then, it keeps the look of its map as it rolls up.
float paint_scale(float scale, const Mesh& mesh, Size size, Rect map) {
  constexpr float kFinest = 13;
  const float side = scale * std::min(mesh.paper.width / size.cols, 1.0F);
  const bool furnished = std::max(side, map.width / size.cols) > kFinest / 2;
  return furnished && side < kFinest ? scale * kFinest / side : scale;
}

/// A robot that stands through the paper has a twin on the other face, which need not show through.
void keep_nearer_beacons(Solid& solid) {
  Token* twin = nullptr;
  for (Token& token : solid.tokens) {
    if (!token.beacon) continue;
    if (twin != nullptr && length(twin->origin - token.origin) < token.scale / 2 &&
        dot(twin->up(), token.up()) < 0) {
      (solid.camera.faces(token.origin, token.up()) ? *twin : token).beacon = false;
    }
    twin = &token;
  }
}

/// Whether a piece of furniture stands between the eye and a point of the robot.
bool behind_furniture(const Solid& solid, const Token& robot, Point3 at) {
  constexpr float kGirth = 0.6F;  // Of the ball that holds a piece, the share that it fills.
  const Camera& camera = solid.camera;
  for (const Token& piece : solid.tokens) {
    const Point3 middle = piece.middle();
    if (length(piece.origin - robot.origin) > robot.scale / 2 &&
        camera.view(middle).z > camera.view(at).z &&
        length(camera.project(middle) - camera.project(at)) <
            kGirth * piece.radius() * camera.scale_at(middle)) {
      return true;
    }
  }
  return false;
}

/// Rings a robot that is hidden or very small. The ring fades in as the robot goes out of sight.
void draw_halo(Scene& scene, const Solid& solid, const Sight& sight, const Token& robot) {
  const Camera& camera = solid.camera;
  constexpr int kSamples = 12;
  const float reach = robot.scale * robot.model->radius;
  float hidden = 0;
  for (int sample = 0; sample < kSamples; ++sample) {
    const Point way = polar({}, reach * (sample + 1) / kSamples, 2.4F * sample);
    const Point3 at = robot.origin + camera.axes.outward({way.x, way.y, 0});
    // Its own paper passes through it, so only paper well in front counts.
    if (sight.hides(at, 3 * reach) || behind_furniture(solid, robot, at)) hidden += 1.0F / kSamples;
  }
  const float radius = reach * camera.scale_at(robot.origin);
  // One that keeps to a face of the paper may be just behind it.
  const float behind = phase(-dot(robot.up(), camera.to_eye(robot.origin)), 0, 0.3F);
  const float strength = std::max({phase(hidden, 0.3F, 0.9F), behind, 1 - phase(radius, 4, 7)});
  if (strength == 0) return;

  const Point centre = camera.project(robot.origin);
  const float ring = std::max(radius + 4, 10.0F);
  const Role role = handedness(robot.mirrored);
  scene.circle(centre, ring + 2, {}, {{role, 0.16F * strength}, 6});
  scene.circle(centre, ring, {}, {{role, strength}, 1.75F});
}

std::shared_ptr<const Scene> painted(const Paper& paper, Rect sheet, float roll) {
  const auto face = std::make_shared<Scene>(sheet.width, sheet.height);
  paper.draw_ground(*face);
  paper.draw_edges(*face, 1 - phase(roll, 0.85F, 1));
  paper.draw_robots(*face);
  return face;
}

Rect mix(Rect from, Rect to, float share) {
  return Rect::between(mix(from.at(0, 0), to.at(0, 0), share),
                       mix(from.at(1, 1), to.at(1, 1), share));
}

}  // namespace

/// Takes up the mesh, unless it is the one in hand.
void SolidView::shape(float roll, float cut) {
  const float progress = roll * (1 + (embedding_of(floor_.surface.gluing())->cuttable ? cut : 0));
  roll = std::min(progress, 1.0F);
  cut = progress - roll;
  if (mesh_ && roll == roll_ && cut == cut_) return;
  if (!mesh_) usual_view_ = usual_view(floor_);
  roll_ = roll;
  cut_ = cut;
  mesh_ = shared_embedding(floor_, roll, cut);
  framing_ = Framing(*mesh_, floor_, rise_at(roll));
}

void SolidView::draw(Scene& scene, const View& view, Rect area, const RoomPicture& picture,
                     const RoomPicture& behind, const Stance& stance, int panel) {
  shape(stance.blend * stance.roll, stance.cut);
  const float arrived = ease(stance.blend);
  const Rect frame = mix(stance.map, area.inset(kMargin), arrived);
  // The wide loop that a cut makes is seen from lower down, where it can be larger.
  const Point usual = phase(roll_, 0, 0.8F) * usual_view_ - Point{0, 14 * phase(cut_, 0.3F, 1)};
  const Embedding& embedding = *embedding_of(floor_.surface.gluing());
  const float tall = phase(area.height / std::max(area.width, 1.0F), 0.72F, 1.25F);
  const float bank = kPi / 180 * embedding.bank * tall * phase(roll_, 0.2F, 1);
  // It shrinks where it must to stay in the picture, but does not swell as it turns edge on.
  const float scale = framing_.camera(frame, usual, bank).scale;
  Solid solid{.rect = area,
              .mesh = mesh_,
              .camera = framing_.camera(
                  frame, usual + arrived * stance.orbit + pulled_round(view, bank), bank, scale),
              .glassy = embedding.glassy * phase(roll_, 0.5F, 1)};

  const float pixels = paint_scale(scale, *mesh_, floor_.size(), stance.map);
  const float rise = rise_at(roll_);
  const bool furnished = picture.look_at(floor_.size(), pixels) == Look::Room;
  const auto seen =
      std::make_shared<const SeenFields>(floor_.room, mesh_, solid.camera, furnished ? rise : 0);
  RoomPicture ringed = picture;
  add_orbit_handle(scene, area, stance.orbit, bank, stance.arranging, panel);
  add_solid_handles(scene, view, area, floor_.room, seen, ringed, stance.arranging, panel);

  const Rect sheet{0, 0, pixels * mesh_->paper.width, pixels * mesh_->paper.height};
  const Raster front = tiles_of(floor_.room, picture, sheet);
  const Raster back = &behind == &picture ? front : tiles_of(floor_.room, behind, sheet);
  solid.faces = {painted({floor_, ringed, front, Paper::Face::Front}, sheet, roll_),
                 painted({floor_, ringed, back, Paper::Face::Back}, sheet, roll_)};
  solid.tokens = things_on(*mesh_, floor_, picture, {.rise = rise, .pixels = pixels});

  keep_nearer_beacons(solid);

  const auto clip = scene.clipped(area);
  scene.solid(solid);
  for (const Token& token : solid.tokens) {
    const auto fade = scene.faded(rise);
    if (token.beacon) draw_halo(scene, solid, seen->sight(), token);
  }
  if (stance.arranging) draw_done_button(scene, view, area, panel);
}

}  // namespace halftwist
