#include "halftwist/scene/flatten.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "halftwist/scene/scene.h"
#include "halftwist/scene/svg.h"

using namespace halftwist;

namespace {

constexpr Rect kPicture{0, 0, 240, 180};

/// Each kind of thing has a primary colour to itself, which no light or shade can disguise.
enum Seen { Nothing = -1, Blue, Green, Red, Paper };

Palette primaries() {
  Palette palette = Palette::light();
  palette.colours[static_cast<int>(Role::Upright)] = 0x0000FF;
  palette.colours[static_cast<int>(Role::Leaf)] = 0x00FF00;
  palette.colours[static_cast<int>(Role::Mirrored)] = 0xFF0000;
  return palette;
}

Seen seen_as(std::uint32_t rgb) {
  for (const Seen primary : {Blue, Green, Red}) {
    const auto level = [&](int after) { return rgb >> 8 * ((primary + after) % 3) & 0xFF; };
    if (level(0) > 80 + std::max(level(1), level(2))) return primary;
  }
  return Paper;
}

void add_block(Model& model, Point3 middle, Point3 half, Role role) {
  Axes axes;
  for (int side = 0; side < 6; ++side) {
    const Point3 out = (side < 3 ? 1.0F : -1.0F) * axes.z;
    Model::Facet facet{.normal = out, .paint = role};
    for (const Point turn : {Point{1, 1}, Point{-1, 1}, Point{-1, -1}, Point{1, -1}}) {
      const Point3 at = out + turn.x * axes.x + turn.y * axes.y;
      facet.corners.push_back(middle + Point3{half.x * at.x, half.y * at.y, half.z * at.z});
    }
    model.facets.push_back(facet);
    axes = {axes.y, axes.z, axes.x};
  }
}

/// A wide green top on one leg, with a small blue thing at its edge: a sort by distance fails on
/// it.
std::shared_ptr<const Model> table() {
  Model model{.radius = 0.6F, .height = 0.8F};
  add_block(model, {0, 0, 0.25F}, {0.1F, 0.1F, 0.25F}, Role::Upright);
  add_block(model, {0, 0, 0.55F}, {0.4F, 0.4F, 0.05F}, Role::Leaf);
  add_block(model, {0.28F, 0.28F, 0.7F}, {0.1F, 0.1F, 0.1F}, Role::Upright);
  return std::make_shared<const Model>(model);
}

Solid bare(Rect paper, int rows, int cols, const std::function<Point3(int, int)>& shape) {
  const auto face = std::make_shared<const Scene>(30 * paper.width, 30 * paper.height);
  return {
      .rect = kPicture,
      .mesh = std::make_shared<const Mesh>(Mesh{paper, {Sheet::bent(paper, rows, cols, shape)}}),
      .camera = {.centre = kPicture.centre(), .scale = 28, .perspective = 0.08F, .reach = 30},
      .faces = {face, face}};
}

void stand_through(Solid& solid, Point on_paper) {
  const Sheet& sheet = solid.mesh->sheets[0];
  Token token{table(), sheet.place(on_paper), sheet.axes(on_paper)};
  solid.tokens.push_back(token);
  token.axes.z = -1 * token.axes.z;
  token.mirrored = true;
  solid.tokens.push_back(token);
}

Solid furnished_strip() {
  Solid solid = bare({0, 0, 16, 2}, 8, 64, [](int row, int col) {
    const float angle = 2 * kPi * col / 64;
    const float up = 1 - row / 4.0F;
    const float radius = 2.6F + up * std::sin(angle / 2);
    return Point3{radius * std::sin(angle), up * std::cos(angle / 2), radius * std::cos(angle)};
  });
  for (int i = 0; i < 6; ++i) stand_through(solid, {1.5F + 2.6F * i, i % 2 == 0 ? 0.5F : 1.4F});
  return solid;
}

/// Seen from within, so that some of it is behind the eye.
Solid corridor() {
  Solid solid = bare({0, 0, 3, 3}, 1, 1, [](int row, int col) {
    return Point3{3.0F * col - 1.5F, 1.5F - 3 * row};
  });
  stand_through(solid, {0.5F, 0.5F});
  stand_through(solid, {2.4F, 2});
  for (int copy = -2; copy < 5; ++copy) {
    solid.copies.push_back({{copy % 2 == 0 ? 1.0F : -1.0F, 0}, {0, 1}, {0, 3.0F * copy}});
  }
  solid.camera.scale = 60;
  solid.camera.perspective = 0.35F;
  return solid;
}

/// The naive twin: a ray from the eye against every triangle.
class Rays {
 public:
  explicit Rays(const Solid& solid) : camera_(solid.camera) {
    for (const Transform& copy : solid.copies.empty() ? std::vector<Transform>(1) : solid.copies) {
      const Sheet& sheet = solid.mesh->sheets[0];
      for (int row = 0; row < sheet.rows; ++row) {
        for (int col = 0; col < sheet.cols; ++col) {
          const auto at = [&](int down, int right) {
            return moved(copy, sheet.vertex(row + down, col + right).at);
          };
          add({at(0, 0), at(0, 1), at(1, 1), at(1, 0)}, Paper);
        }
      }
      for (const Token& original : solid.tokens) {
        const Token token = original.copied(copy);
        for (Model::Facet facet : token.model->facets) {
          for (Point3& corner : facet.corners) corner = token.place(corner);
          add(facet.corners, seen_as(token.colours(primaries()).rgb(facet.paint)));
        }
      }
    }
  }

  Seen at(Point pixel) const {
    const Point aside = (1 / camera_.scale) * (pixel - camera_.centre);
    const Point3 eye = camera_.target + (1 / camera_.perspective) * camera_.axes.z;
    const Point3 way = camera_.target + camera_.axes.outward({aside.x, -aside.y}) - eye;
    Seen seen = Nothing;
    float nearest = 1e9F;
    for (const auto& [corner, first, second, what] : triangles_) {
      const float volume = dot(first, cross(way, second));
      const float u = dot(eye - corner, cross(way, second)) / volume;
      const float v = dot(way, cross(eye - corner, first)) / volume;
      const float distance = dot(second, cross(eye - corner, first)) / volume;
      if (u >= 0 && v >= 0 && u + v <= 1 && distance > Camera::kNearest && distance < nearest) {
        nearest = distance;
        seen = what;
      }
    }
    return seen;
  }

 private:
  struct Triangle {
    Point3 corner, first, second;
    Seen what;
  };

  void add(const std::vector<Point3>& quad, Seen what) {
    for (const int i : {1, 2}) {
      triangles_.push_back({quad[0], quad[i] - quad[0], quad[i + 1] - quad[0], what});
    }
  }

  Camera camera_;
  std::vector<Triangle> triangles_;
};

const Blot* top_blot(const Film& film, Point pixel) {
  for (auto blot = film.blots.rbegin(); blot != film.blots.rend(); ++blot) {
    if (blot->alpha == 1 && polygon_contains(blot->corners, pixel)) return &*blot;
  }
  return nullptr;
}

Seen painted_at(const Film& film, Point pixel) {
  const Blot* blot = top_blot(film, pixel);
  return blot == nullptr ? Nothing : seen_as(blot->rgb);
}

/// Compares them everywhere but within a pixel and a half of an outline.
void check_against_rays(const Solid& solid) {
  const Film film = flatten(solid, primaries())[0];
  const Rays rays(solid);
  int wrong = 0;
  int things = 0;
  for (int row = 0; row < 44; ++row) {
    for (int col = 0; col < 59; ++col) {
      const float x = 2.3F + 4 * col;
      const float y = 2.3F + 4 * row;
      const Seen painted = painted_at(film, {x, y});
      if (painted != Nothing && painted != Paper) ++things;
      const Seen seen = rays.at({x, y});
      bool excused = seen == painted;
      for (int way = 0; way < 8 && !excused; ++way) {
        excused = rays.at(polar({x, y}, 1.5F, kPi * way / 4)) != seen;
      }
      if (!excused) ++wrong;
    }
  }
  CHECK(things > 20);
  CHECK(wrong == 0);
}

Axes looking(float yaw, float pitch) {
  return Axes{}.rotated({1, 0, 0}, pitch).rotated({0, 0, 1}, yaw);
}

}  // namespace

TEST_CASE("things that stand through a Möbius strip hide and are hidden as rays say") {
  Solid solid = furnished_strip();
  for (int trial = 0; trial < 12; ++trial) {
    CAPTURE(trial);
    solid.camera.axes = looking(2.4F * trial, 0.3F + 0.53F * trial);
    check_against_rays(solid);
  }
}

TEST_CASE("copies that pass behind the eye are cut off, and mirrored ones change colour") {
  Solid solid = corridor();
  for (const float yaw : {0.0F, 0.5F, 3.0F}) {
    CAPTURE(yaw);
    solid.camera.axes = looking(yaw, 1.15F);
    check_against_rays(solid);
  }
}

TEST_CASE("fog fades the far copies, and what it hides is left out") {
  Solid solid = corridor();
  solid.camera.axes = looking(0, 1.15F);
  solid.camera.fog = {2, 7};
  Palette palette = primaries();
  palette.colours[static_cast<int>(Role::Paper)] = 0x008000;
  const Film film = flatten(solid, palette)[0];
  const auto blot_at = [&](float ahead) {
    return top_blot(film, solid.camera.project({0, ahead}));
  };
  CHECK(seen_as(blot_at(0.5F)->rgb) == Paper);
  CHECK(seen_as(blot_at(6)->rgb) == Green);
  CHECK(blot_at(11) == nullptr);
}

TEST_CASE("what is behind the paper is left out, unless it is a beacon or the paper is glass") {
  Solid solid = corridor();
  solid.copies.clear();
  solid.tokens = {solid.tokens[1]};
  const Point place = solid.camera.project(solid.tokens[0].place({0, 0, 0.55F}));
  const auto films = [&] {
    std::vector<Seen> seen;
    for (const Film& film : flatten(solid, primaries())) seen.push_back(painted_at(film, place));
    return seen;
  };
  const auto is_thing = [](Seen seen) { return seen != Nothing && seen != Paper; };
  CHECK(films() == std::vector{Paper, Nothing, Nothing});
  solid.glassy = 1;
  CHECK(is_thing(films()[1]));
  solid.tokens[0].beacon = true;
  CHECK(is_thing(films()[2]));
  CHECK(films()[0] == Paper);
}

TEST_CASE("a face's painting lies on the paper, in each copy's own colours") {
  Solid solid = corridor();
  solid.tokens.clear();
  solid.camera.axes = looking(0, 1);
  const auto face = std::make_shared<Scene>(90, 90);
  face->box({0, 30, 30, 30}, 5, Role::Upright);
  face->label(Point{45, 45}, "<home>");
  solid.faces[0] = face;
  const Film film = flatten(solid, primaries())[0];
  const auto seen = [&](float x, float y) {
    return painted_at(film, solid.camera.project({x, y}));
  };
  CHECK(seen(-1, 0) == Blue);
  CHECK(seen(1, 0) == Paper);
  CHECK(seen(-1, 3) == Paper);
  CHECK(seen(1, 3) == Red);

  Scene scene(kPicture.width, kPicture.height);
  scene.solid(solid);
  CHECK(to_svg(scene, primaries(), "").find("&#60;home&#62;") != std::string::npos);
}
