#include "halftwist/figures/floor/room/mirrors.h"

#include <algorithm>
#include <cmath>

#include "halftwist/figures/floor/room/grid.h"

namespace halftwist {
namespace {

// In fields. From any distance, a robot's image is seen below this height.
constexpr float kHeight = 1.3F;
constexpr float kRail = 0.06F;
constexpr float kEyeBehind = 4;

constexpr Paint kTint = blend(Role::Linen, Role::Upright, 0.4F);
constexpr Paint kFrame = blend(Role::Seam, Role::Line, 0.35F);

/// Builds one mirror, a field's length at a time, so that SVG can fade it into the fog.
struct Glazier {
  Model& model;
  Point3 start;
  Point3 along;
  Point3 up;
  float strength = 1;

  /// A parallelogram, from a corner that is `x` along the mirror and `z` up it.
  void add(float x, float z, Point3 one, Point3 other, Paint paint, float alpha) const {
    const Point3 at = start + x * along + z * up;
    paint.alpha = alpha * strength;
    model.facets.push_back({{at, at + one, at + one + other, at + other}, {0, 0, 1}, paint});
  }

  void add_pane(int place, int length) const {
    add(place, 0, along, kHeight * up, kTint, 0.2F);
    if (place % 3 != (length - 1) / 2 % 3) return;
    const Point3 slant = 0.42F * along + 0.62F * up;
    add(place + 0.12F, 0.5F, 0.17F * along, slant, Role::Linen, 0.5F);
    add(place + 0.37F, 0.5F, 0.06F * along, slant, Role::Linen, 0.5F);
  }

  /// Each bar is two strips that cross, so that it shows from any side.
  void add_bar(float x, float z, Point3 length, Point3 width) const {
    // Overhead and close by, a bar would lie across the robot's reflection.
    const Point3 top = start + x * along + z * up + length;
    const bool overhead = top.z > kRail && along.y > 0;
    const float alpha = overhead ? mix(0.2F, 1.0F, phase(std::abs(top.x), 0.5F, 1.5F)) : 1;
    const Point3 depth = kRail * cross(along, {0, 0, 1});
    add(x, z, length, width, kFrame, alpha);
    Glazier beside = *this;
    beside.start = start + 0.5F * (width - depth);
    beside.add(x, z, length, depth, kFrame, alpha);
  }

  void add_frame(int place, int length) const {
    for (const float z : {0.0F, kHeight - kRail}) add_bar(place, z, along, kRail * up);
    if (place == 0) add_bar(0, 0, kHeight * up, kRail * along);
    if (place == length - 1) add_bar(length - kRail, 0, kHeight * up, kRail * along);
  }
};

/// How well a mirror shows, given its middle. One that faces the eye is gone once the robot is
/// through it, and one that runs towards the eye is faint while the robot is in it. Those that are
/// several rooms away would only make a thicket.
float strength_at(Point3 at, bool facing, Size room) {
  const float lap = std::max({room.rows, room.cols, 2});
  return (facing ? phase(at.y, -0.45F, 0.25F)
                 : mix(0.15F, 1.0F, phase(std::abs(at.x), 0.1F, 0.5F))) *
         (1 - phase(length(at), 0.8F * lap, 3 * lap));
}

}  // namespace

Model mirrors_round(const Ride& robot, const Gluing& gluing, const std::vector<Copy>& copies,
                    float reach, float rise) {
  Model model;
  // The frames come last, and so lie over the glass.
  for (const auto part : {&Glazier::add_pane, &Glazier::add_frame}) {
    for (const Side side : kSides) {
      if (gluing.kind(side) != EdgeKind::Mirror) continue;
      for (const Copy& copy : copies) {
        const Transform own = robot.own() * transform_of(copy.motion);
        const Rect map = Grid{{}, 1, copy.size}.bounds();
        const Point out = Transform{own.right, own.down, {}}(direction(side));
        // Of the two copies that share it, take the one that has it ahead or on its right.
        if (out.x < out.y) continue;
        const bool facing = out.y < 0;
        const Rect room = own(map);
        const Point corner = facing ? room.at(0, 0) : room.at(1, 1);
        Glazier glazier{model,
                        {corner.x, -corner.y, 0},
                        facing ? Point3{1, 0, 0} : Point3{0, 1, 0},
                        {0, 0, rise}};
        const int fields = Block{{}, copy.size}.length(side);
        glazier.strength =
            rise * strength_at(glazier.start + 0.5F * fields * glazier.along, facing, copy.size);
        for (int place = 0; place < fields && glazier.strength > 0; ++place) {
          const Point3 middle = glazier.start + (place + 0.5F) * glazier.along;
          if (middle.y > -kEyeBehind && length(middle) < reach + 1) (glazier.*part)(place, fields);
        }
      }
    }
  }
  return model;
}

}  // namespace halftwist
