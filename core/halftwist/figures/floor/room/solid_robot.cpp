#include "halftwist/figures/floor/room/solid_robot.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/floor/room/paper.h"
#include "halftwist/scene/marks.h"

namespace halftwist {
namespace {

/// A point of the robot's base, its own right, front and top, and the size of a field there.
struct Stance {
  Point3 at;
  Axes axes;
  float side = 1;
};

Stance stance_of(const Mesh& mesh, Size size, const RoomPicture::Robot& robot, float share,
                 bool back) {
  const Pose pose = robot.pose;
  const Token footing = footing_of(mesh, size, pose.field, share * direction(robot.side), back);
  const auto towards = [&](Command command) {
    const Point way = direction(pose.frame.side_of(command));
    return footing.axes.outward({way.x, -way.y, 0});
  };
  return {footing.origin,
          {towards(Command::Right), towards(Command::Up), footing.axes.z},
          footing.scale};
}

/// A puck of radius 1 with a bevelled edge, in the outline that the robot has on the map.
Model puck() {
  constexpr float kClearance = 0.03F;
  constexpr float kHeight = 0.5F;
  constexpr float kBevel = 0.1F;
  constexpr float kInlay = 5 * Model::kMarkLift;  // Its unit is a third of a field.
  const auto corner = [](Point p, float height) { return Point3{p.x, -p.y, height}; };
  const auto flat = [&](const std::vector<Point>& outline, Paint paint, bool top = true) {
    Model::Facet facet{{}, {0, 0, top ? 1.0F : -1.0F}, paint};
    for (const Point p : outline) facet.corners.push_back(corner(p, top ? kHeight : kClearance));
    return facet;
  };

  Model model{.radius = 1.3F, .height = kHeight + kInlay};
  std::vector<Point> outline = robot_outline();
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Point a = outline[i];
    const Point b = outline[(i + 1) % outline.size()];
    const Point out = unit(perpendicular(a - b));
    const auto band = [&](float low, float high, float shrink, float slope) {
      model.facets.push_back(
          {{corner(a, low), corner(b, low), corner(shrink * b, high), corner(shrink * a, high)},
           unit(corner(out, slope)),
           Role::Upright});
    };
    band(kClearance, kHeight - kBevel, 1, 0);
    band(kHeight - kBevel, kHeight, 1 - kBevel, 1);
  }
  model.facets.push_back(flat(outline, Role::Upright, false));
  for (Point& p : outline) p = (1 - kBevel) * p;
  model.facets.push_back(flat(outline, Role::Upright));
  for (const std::vector<Point>& stroke : f_strokes()) {
    for (std::size_t i = 1; i < stroke.size(); ++i) {
      model.facets.push_back(flat(stroke_outline(stroke[i - 1], stroke[i], 0.18F), Role::OnStrong));
      for (Point3& at : model.facets.back().corners) at.z += kInlay;
    }
  }
  return model;
}

/// A robot grows into the spare length of a stretched field, and is never too small to
/// find. It shrinks to the size that it has on the map as things sink into the paper.
float size_for(const Mesh& mesh, const Floor& floor, float side, const ThingsOptions& options) {
  constexpr float kSmallest = 32;  // Pixels to a field.
  if (options.unrolled) return side;
  const float stretch = mesh.paper.width / floor.size().cols;
  const float roomy = side * std::clamp(std::sqrt(stretch), 1.0F, 1.3F);
  return mix(side,
             std::max(std::min(roomy, largest_thing(mesh, floor)), kSmallest / options.pixels),
             options.rise);
}

/// Part way across an edge. `back` is the face that it is on, in the nearer of the two fields.
Stance crossing_stance(const Mesh& mesh, const Floor& floor, const RoomPicture::Robot& robot,
                       const Crossing& crossing, bool back, const ThingsOptions& options) {
  RoomPicture::Robot near = robot;
  RoomPicture::Robot far{
      {crossing.to, crossing.carry(robot.pose.frame)}, crossing.entry, 1 - robot.share};
  if (robot.share > 0.5F) std::swap(near, far);
  Stance stance = stance_of(mesh, floor.size(), near, near.share, back);
  const Stance leaving = stance_of(mesh, floor.size(), near, 0.5F, back);
  const Stance arriving = stance_of(mesh, floor.size(), far, 0.5F, back != crossing.flips);
  const float at_edge = phase(near.share, 0.15F, 0.5F);
  const auto edge = [&](const RoomPicture::Robot& one, bool on_back) {
    const Field field = one.pose.field;
    return sheet_under(mesh, floor.size(), field, on_back)
        .place(paper_point(mesh.paper, floor.size(), field, one.side, 0.5F));
  };
  if (length(edge(far, back != crossing.flips) - edge(near, back)) > stance.side / 3) {
    // It shrinks into a seam that is still open.
    stance.side = size_for(mesh, floor, stance.side, options) * (1 - 0.9F * at_edge);
    return stance;
  }
  // It meets its stance on the far side halfway, and so tips over a crease.
  stance.at = stance.at + at_edge / 2 * (arriving.at - leaving.at);
  stance.side =
      size_for(mesh, floor, stance.side + at_edge / 2 * (arriving.side - leaving.side), options);
  const Point3 hinge = cross(leaving.axes.z, arriving.axes.z);
  const float angle = std::atan2(length(hinge), dot(leaving.axes.z, arriving.axes.z));
  stance.axes = stance.axes.rotated(unit(hinge), angle * at_edge / 2);
  return stance;
}

void add_limbs(std::vector<Token>& tokens, const Stance& stance, Gait gait, bool mirrored) {
  static std::array<std::shared_ptr<const Model>, 3> models;
  const auto in_space = [&](Point own) { return stance.axes.outward({own.x, -own.y, 0}); };
  for (int name = 0; const auto& [bricks, placement] : limbs_of(gait)) {
    if (!models[name]) models[name] = model_of(bricks);
    tokens.push_back({models[name],
                      stance.at + stance.side * in_space(placement.origin),
                      {in_space(placement.right), in_space(-1 * placement.down), stance.axes.z},
                      stance.side,
                      mirrored,
                      name == BodyLimb});
    ++name;
  }
}

}  // namespace

void add_robot(std::vector<Token>& tokens, const Mesh& mesh, const Floor& floor,
               const RoomPicture::Robot& robot, Look look, bool through,
               const ThingsOptions& options) {
  const std::optional<Crossing> crossing = floor.passage(robot.pose.field, robot.side);
  const bool crosses = crossing && robot.share > 0 && !options.unrolled;
  const bool mirrored =
      robot.pose.frame.mirrored != (crosses && crossing->flips && robot.share > 0.5F);
  const bool one_sided = floor.surface.gluing().one_sided();

  for (const bool back : {false, true}) {
    if (!options.both_faces ? back : !through && back != (one_sided && mirrored)) continue;
    Stance stance = crosses ? crossing_stance(mesh, floor, robot, *crossing, back, options)
                            : stance_of(mesh, floor.size(), robot, robot.share, back);
    if (!crosses) stance.side = size_for(mesh, floor, stance.side, options);
    stance.axes.z = height_at(options.rise) * stance.axes.z;
    // At a twist the front runs on into the back, so there each face must show the hand that it
    // sees, or a robot would change colour at the seam.
    const bool orange = mirrored != (through && one_sided && back);
    if (look == Look::Room) {
      add_limbs(tokens, stance, robot.gait, orange);
    } else {
      static const auto model = std::make_shared<const Model>(puck());
      tokens.push_back({model, stance.at, stance.axes, 0.34F * stance.side, orange, true});
    }
  }
}

}  // namespace halftwist
