#include "halftwist/figures/floor/room/solid_robot.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/room/grid.h"
#include "halftwist/figures/floor/room/paper.h"
#include "halftwist/scene/marks.h"

namespace halftwist {
namespace {

/// A point of the robot's base, and its own right, front and top.
struct Stance {
  Point3 at;
  Axes axes;
};

Stance stance_of(const Mesh& mesh, const Floor& floor, Pose pose, Side side, float fields,
                 float radius) {
  const bool back = floor.surface.gluing().one_sided() && pose.frame.mirrored;
  // A cut may run through the middle of the field: the robot keeps to one half of the band.
  const Point middle = paper_point(mesh.paper, floor.size(), pose.field);
  const Sheet& sheet = mesh.sheet_at(middle + Point{0, back ? 0.01F : -0.01F});
  const Point on_paper = paper_point(mesh.paper, floor.size(), pose.field, side, fields);
  const Axes paper = sheet.axes(on_paper);
  const auto towards = [&](Command command) {
    const Point way = direction(pose.frame.side_of(command));
    return paper.outward({way.x, -way.y, 0});
  };
  const Point3 top = (back ? -1.0F : 1.0F) * paper.z;

  // In a hollow it rests on its rim, or it would poke through.
  const Point3 under = sheet.place(on_paper);
  float lift = 0;
  for (int eighth = 0; eighth < 8; ++eighth) {
    const Point step = polar({}, radius, eighth * kPi / 4);
    const float stretch = length(sheet.place(on_paper + step) - under) / radius;
    lift = std::max(lift, dot(sheet.place(on_paper + (1 / stretch) * step) - under, top));
  }
  return {under + 1.3F * lift * top, {towards(Command::Right), towards(Command::Up), top}};
}

/// A puck of radius 1 with a bevelled edge, in the outline that the robot has on the map.
Model puck() {
  constexpr float kClearance = 0.03F;
  constexpr float kHeight = 0.5F;
  constexpr float kBevel = 0.1F;
  const auto corner = [](Point p, float height) { return Point3{p.x, -p.y, height}; };
  const auto flat = [&](const std::vector<Point>& outline, Paint paint, bool top = true) {
    Model::Facet facet{{}, {0, 0, top ? 1.0F : -1.0F}, paint};
    for (const Point p : outline) facet.corners.push_back(corner(p, top ? kHeight : kClearance));
    return facet;
  };

  Model model{.radius = 1.3F, .height = kHeight};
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
    }
  }
  return model;
}

Token token_at(const Stance& stance, float radius, Frame frame) {
  static const auto model = std::make_shared<const Model>(puck());
  return {model, stance.at, stance.axes, radius, frame.mirrored, true};
}

/// It fits in a field and sits on the thinnest tube, unless it would then be too small to find.
float radius_for(const Mesh& mesh, const Floor& floor, float pixel) {
  const float stretch = mesh.paper.width / floor.size().cols;
  const float in_field = 0.33F * std::min({stretch, std::sqrt(stretch), 1.3F});
  const bool tube = floor.surface.gluing().glues(Side::Top);
  return std::max(std::min(in_field, (tube ? 0.062F : 0.25F) * mesh.paper.height), 11 * pixel);
}

}  // namespace

Token robot_token(const Mesh& mesh, const Floor& floor, const RoomPicture::Robot& robot,
                  float pixel) {
  float radius = radius_for(mesh, floor, pixel);
  const std::optional<Crossing> crossing = floor.passage(robot.pose.field, robot.side);
  if (!crossing || robot.share == 0) {
    return token_at(stance_of(mesh, floor, robot.pose, robot.side, robot.share, radius), radius,
                    robot.pose.frame);
  }

  RoomPicture::Robot near = robot;
  RoomPicture::Robot far{
      {crossing->to, crossing->carry(robot.pose.frame)}, crossing->entry, 1 - robot.share};
  if (robot.share > 0.5F) std::swap(near, far);
  Stance stance = stance_of(mesh, floor, near.pose, near.side, near.share, radius);
  const Stance leaving = stance_of(mesh, floor, near.pose, near.side, 0.5F, radius);
  const Stance arriving = stance_of(mesh, floor, far.pose, far.side, 0.5F, radius);
  const float at_edge = phase(near.share, 0.15F, 0.5F);
  if (length(arriving.at - leaving.at) > radius) {
    radius *= 1 - 0.9F * at_edge;  // It shrinks into a seam that is still open.
  } else {
    // It meets its stance on the far side halfway, and so tips over a crease.
    stance.at = stance.at + at_edge / 2 * (arriving.at - leaving.at);
    const Point3 hinge = cross(leaving.axes.z, arriving.axes.z);
    const float angle = std::atan2(length(hinge), dot(leaving.axes.z, arriving.axes.z));
    stance.axes = stance.axes.rotated(unit(hinge), angle * at_edge / 2);
  }
  return token_at(stance, radius, near.pose.frame);
}

}  // namespace halftwist
