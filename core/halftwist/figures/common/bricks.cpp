#include "halftwist/figures/common/bricks.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace halftwist {
namespace {

constexpr float kHundredth = 0.01F;
constexpr float kDegree = kPi / 180;
constexpr int kSmoothChords = 8;

Paint paint_of(Role role, int tint) {
  return blend(role, tint > 0 ? Role::Linen : Role::Shadow, kHundredth * std::abs(tint));
}

/// One copy of a brick, in its place in the thing.
class Laid {
 public:
  Laid(const Brick& brick, int copy) : brick_(brick) {
    const float round = kDegree * brick.step * copy;
    axes_ = Axes{}.rotated({0, 0, 1}, round + kDegree * brick.turn);
    foot_ = rotated({1.0F * brick.x, 1.0F * brick.y, 1.0F * brick.z}, {0, 0, 1}, round);
  }

  /// Its outline at a height, set in by `inset`, with `chords` to each corner.
  std::vector<Point3> ring(float inset, float height, int chords) const {
    const float across = brick_.width / 2.0F - inset;
    const float along = brick_.depth / 2.0F - inset;
    const float radius = std::min({std::max(brick_.round - inset, 0.0F), across, along});
    std::vector<Point3> ring;
    for (int i = 0; i < 4 * (chords + 1); ++i) {
      const int corner = i / (chords + 1);
      const Point3 hub{corner % 3 == 0 ? across - radius : radius - across,
                       corner < 2 ? along - radius : radius - along, height};
      ring.push_back(place(hub + radius * own_outward(i, chords)));
    }
    return ring;
  }

  /// The way that a ring faces at one of its points.
  Point3 outward(int index, int chords) const { return axes_.outward(own_outward(index, chords)); }

  /// A point of a leaf, a share of the way along it: on its rib, or on the edge to either `side`.
  Point3 on_leaf(float along, float side) const {
    const float half = brick_.width * std::sqrt(along * (1 - along)) * (1.2F - 0.4F * along);
    return place({side * half - brick_.round * along * along,
                  brick_.depth * along * (0.5F + 0.5F * along),
                  brick_.height * std::sin(1.8F * along) + 0.3F * std::abs(side) * half});
  }

 private:
  static Point3 own_outward(int index, int chords) {
    const int corner = index / (chords + 1);
    const float angle = kPi / 2 * (corner + static_cast<float>(index % (chords + 1)) / chords);
    return {std::cos(angle), std::sin(angle), 0};
  }

  Point3 place(Point3 own) const { return kHundredth * (foot_ + axes_.outward(own)); }

  const Brick& brick_;
  Axes axes_;
  Point3 foot_;
};

/// Corners that coincide are merged, and a facet that is left with no area is dropped.
void add_facet(Model& model, const Brick& brick, int tint, const std::vector<Point3>& corners,
               const std::vector<Point3>& normals) {
  Model::Facet facet{.paint = paint_of(brick.role, tint), .detail = 1.0F * brick.detail};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point3 at = corners[i];
    if (length(at - corners[(i + 1) % corners.size()]) < 1e-4F) continue;
    facet.corners.push_back(at);
    if (normals.size() > 1) facet.normals.push_back(normals[i]);
    facet.normal = facet.normal + normals[i % normals.size()];
    model.radius = std::max(model.radius, length(Point{at.x, at.y}));
    model.height = std::max(model.height, at.z);
  }
  facet.normal = unit(facet.normal);
  if (facet.corners.size() >= 3) model.facets.push_back(std::move(facet));
}

/// A leaf's halves differ, which shows its rib.
int leaf_tint(const Brick& brick, float side) {
  return brick.tint + (side > 0 ? -14 : 0);
}

void add_leaf(Model& model, const Brick& brick, const Laid& laid) {
  constexpr float kStretch = 0.25F;
  for (const float side : {-1.0F, 1.0F}) {
    for (const float from : {0.0F, 0.25F, 0.5F, 0.75F}) {
      const std::vector corners{laid.on_leaf(from, 0), laid.on_leaf(from, side),
                                laid.on_leaf(from + kStretch, side),
                                laid.on_leaf(from + kStretch, 0)};
      add_facet(model, brick, leaf_tint(brick, side), corners,
                {side * cross(corners[2] - corners[0], corners[3] - corners[1])});
    }
  }
}

void add_block(Model& model, const Brick& brick, const Laid& laid) {
  constexpr Point3 kUp{0, 0, 1};
  const int chords = brick.round > 25 ? 5 : brick.round > 12 ? 3 : brick.round > 4 ? 2 : 1;
  const float narrowing = std::max(-brick.taper, 0);
  std::vector<Point3> low = laid.ring(std::max<int>(brick.taper, 0), 0, chords);
  float low_slope = -std::atan2(1.0F * brick.taper, 1.0F * brick.height);
  const auto band = [&](float inset, float height, float slope) {
    const std::vector<Point3> high = laid.ring(inset, height, chords);
    for (int i = 0; i < low.size(); ++i) {
      const int next = (i + 1) % low.size();
      const auto normal = [&](int index, float tilt) {
        return std::cos(tilt) * laid.outward(index, chords) + std::sin(tilt) * kUp;
      };
      add_facet(
          model, brick, brick.tint, {low[i], low[next], high[next], high[i]},
          {normal(i, low_slope), normal(next, low_slope), normal(next, slope), normal(i, slope)});
    }
    low = high;
    low_slope = slope;
  };
  // A brick 1 high is only a mark on another, and its sides would never be seen.
  if (brick.height > 1)
    band(narrowing, brick.height - brick.bevel, low_slope);
  else
    low = laid.ring(0, 1, chords);
  if (brick.bevel > 4)
    band(narrowing + 0.3F * brick.bevel, brick.height - 0.3F * brick.bevel, kPi / 4);
  if (brick.bevel > 0) band(narrowing + brick.bevel, brick.height, kPi / 2);
  add_facet(model, brick, brick.tint, low, {kUp});
}

void fill(Scene& scene, const std::vector<Point3>& outline, const Transform& placement,
          Paint paint) {
  std::vector<Point> corners;
  for (const Point3 at : outline) {
    const Point corner = placement(Point{at.x, -at.y});
    if (corners.empty() || length(corner - corners.back()) > 0.05F) corners.push_back(corner);
  }
  scene.polygon(std::move(corners), paint);
}

}  // namespace

std::shared_ptr<const Model> model_of(Bricks bricks) {
  Model model{.radius = 0, .height = 0};
  for (const Brick& brick : bricks) {
    for (int copy = 0; copy < brick.copies; ++copy) {
      (brick.leaf ? add_leaf : add_block)(model, brick, {brick, copy});
    }
  }
  return std::make_shared<const Model>(std::move(model));
}

void draw_bricks(Scene& scene, Bricks bricks, const Transform& placement, float pixels,
                 bool mirrored) {
  for (const Brick& brick : bricks) {
    if (pixels < brick.detail) continue;
    const Role role = mirrored ? reflected(brick.role) : brick.role;
    const int chords = std::min(1 + static_cast<int>(std::sqrt(brick.round * pixels) / 7), 10);
    for (int copy = 0; copy < brick.copies; ++copy) {
      const Laid laid(brick, copy);
      if (brick.leaf) {
        // The whole of it, and then its darker half.
        for (const float other_edge : {-1.0F, 0.0F}) {
          std::vector<Point3> outline;
          for (int i = -kSmoothChords; i < kSmoothChords; ++i) {
            outline.push_back(
                laid.on_leaf(std::abs(i) / (1.0F * kSmoothChords), i < 0 ? other_edge : 1));
          }
          fill(scene, outline, placement, paint_of(role, leaf_tint(brick, other_edge + 1)));
        }
        continue;
      }
      // What slopes away from its top is in shade.
      const float slope = std::min(0.6F * brick.bevel, 2.0F) + std::max(-brick.taper, 0);
      if (slope > 0)
        fill(scene, laid.ring(0, 0, chords), placement, paint_of(role, brick.tint - 20));
      fill(scene, laid.ring(slope, 0, chords), placement, paint_of(role, brick.tint));
    }
  }
}

void draw_shadow(Scene& scene, Bricks bricks, const Transform& placement) {
  const Brick* largest = bricks.data();
  for (const Brick& brick : bricks) {
    if (brick.width * brick.depth > largest->width * largest->depth) largest = &brick;
  }
  for (const float spread : {6.5F, 5.0F, 3.5F, 2.0F}) {
    fill(scene, Laid(*largest, 0).ring(-spread, 0, kSmoothChords), placement,
         {Role::Shadow, 0.055F});
  }
}

Transform placement_at(Point centre, float scale, float angle) {
  const Point right = polar({}, scale, angle);
  return {right, perpendicular(right), centre};
}

}  // namespace halftwist
