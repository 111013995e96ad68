#include "halftwist/scene/shards.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "halftwist/scene/light.h"

namespace halftwist {
namespace {

// A scrap is halved until it is within all of these.
constexpr float kMostBend = 0.4F;       // Pixels by which it strays from being flat.
constexpr float kMostShading = 3.5F;    // Levels of grey from one side of it to the other,
constexpr float kShortestShaded = 9;    // unless there are fewer pixels than this between them.
constexpr float kMostRecession = 0.4F;  // How much farther away one side is, as a share.
constexpr int kMostHalvings = 18;

constexpr float kThickestHaze = 0.985F;
/// A screen's depth buffer draws a detail for nothing, but here each costs as much as any facet.
constexpr float kDetailKept = 0.8F;

/// The part of a polygon where dot(corner, inward) + constant is positive.
void cut(std::vector<Point3>& polygon, Point3 inward, float constant) {
  const auto inside = [&](Point3 corner) { return dot(corner, inward) + constant > 0; };
  if (std::all_of(polygon.begin(), polygon.end(), inside)) return;
  std::vector<Point3> kept;
  Point3 from = polygon.back();
  for (const Point3 to : polygon) {
    if (inside(from) != inside(to)) {
      kept.push_back(mix(from, to, (dot(from, inward) + constant) / dot(from - to, inward)));
    }
    if (inside(to)) kept.push_back(to);
    from = to;
  }
  polygon = std::move(kept);
}

class Cutter {
 public:
  Cutter(const Solid& solid, const Palette& palette)
      : solid_(solid), camera_(solid.camera), palette_(palette) {}

  void add_copy(int number) {
    static constexpr Transform kUnmoved;
    copy_ = solid_.copies.empty() ? &kUnmoved : &solid_.copies[number];
    opacity_ = number == 0 ? 1 : solid_.copy_opacity;
    for (const Sheet& sheet : solid_.mesh->sheets) add_paper(sheet, sheet.patch, 0);
    for (const Token& token : solid_.tokens) add_token(solid_.in_copy(token, number));
  }

  void add_glass(const Model::Facet& facet) {
    constexpr float kFaintest = 0.03F;
    Shard shard;
    shard.middle = mix(facet.corners[0], facet.corners[2], 0.5F);
    shard.pixel = camera_.scale_at(shard.middle) / camera_.scale;
    shard.sheer = true;
    shard.rgb = palette_.rgb(facet.paint);
    shard.alpha = facet.paint.alpha * (1 - camera_.fog_at(shard.middle));
    if (shard.alpha > kFaintest) keep(std::move(shard), facet.corners);
  }

  Shards shards;

 private:
  /// A shard with no outline yet.
  Shard shard_at(Point3 at, Point3 normal) const {
    Shard shard;
    shard.middle = at;
    shard.face = camera_.faces(at, normal) ? 0 : 1;
    shard.normal = (shard.face == 0 ? 1.0F : -1.0F) * normal;
    shard.haze = 1 - opacity_ * (1 - camera_.fog_at(at));
    shard.pixel = camera_.scale_at(at) / camera_.scale;
    return shard;
  }

  Shard scrap_at(const Sheet& sheet, Point on_paper) const {
    Shard scrap = shard_at(moved(*copy_, sheet.place(on_paper)),
                           moved({copy_->right, copy_->down}, sheet.axes(on_paper).z));
    scrap.rgb = shade(palette_.rgb(Role::Surface), scrap, solid_, palette_);
    return scrap;
  }

  void keep(Shard shard, std::vector<Point3> corners) {
    shard.corners = in_view(solid_, std::move(corners));
    if (shard.corners.size() > 2 && shard.haze < kThickestHaze) {
      shards.all.push_back(std::move(shard));
    }
  }

  /// Haze counts even where it leaves bare paper as it was, since it shows on the marks.
  static float grey(const Shard& scrap) {
    constexpr float kHazeLevels = 50;
    return (scrap.rgb >> 8 & 0xFF) + kHazeLevels * scrap.haze;
  }

  float pixels_between(const Shard& from, const Shard& to) const {
    return length(camera_.project(to.middle) - camera_.project(from.middle));
  }

  /// As a share of what is allowed.
  float bend(const Shard& from, const Shard& middle, const Shard& to) const {
    const float stray = length(mix(from.middle, to.middle, 0.5F) - middle.middle);
    return stray * camera_.scale * middle.pixel / kMostBend;
  }

  /// More than 1 if a line across a scrap is too long.
  float strain(const Shard& from, const Shard& middle, const Shard& to) const {
    const float shading = std::abs(grey(from) - grey(middle)) + std::abs(grey(middle) - grey(to));
    const float recession = std::abs(from.pixel - to.pixel) / std::min(from.pixel, to.pixel);
    return std::max(bend(from, middle, to),
                    std::min(std::max(shading / kMostShading, recession / kMostRecession),
                             pixels_between(from, to) / kShortestShaded));
  }

  void add_paper(const Sheet& sheet, Rect patch, int halvings) {
    std::array<Shard, 9> grid;  // Three rows of three, from corner to corner.
    for (int i = 0; i < 9; ++i) grid[i] = scrap_at(sheet, patch.cell(i / 3, i % 3, 2, 2).at(0, 0));
    Shard& scrap = grid[4];
    float radius = 0;
    for (const Shard& other : grid) radius = std::max(radius, length(other.middle - scrap.middle));
    // Curled paper reaches beyond the nine points.
    if (halvings > 3 && !camera_.sees(scrap.middle, 1.3F * radius, solid_.rect)) return;

    float across = 0;
    float down = 0;
    for (int line = 0; line < 3; ++line) {
      across = std::max(across, strain(grid[3 * line], grid[3 * line + 1], grid[3 * line + 2]));
      down = std::max(down, strain(grid[line], grid[line + 3], grid[line + 6]));
    }
    // A twisted scrap is straight both ways, and bent from corner to corner.
    const float twist = bend(grid[0], scrap, grid[8]) / 2;
    const Point pixels{pixels_between(grid[3], grid[5]), pixels_between(grid[1], grid[7])};
    float& longer = pixels.x > pixels.y ? across : down;
    longer = std::max(longer, twist);
    if (std::max(across, down) > 1 && halvings < kMostHalvings) {
      const int cols = across > down ? 2 : 1;
      for (const int half : {0, 1}) {
        add_paper(sheet, patch.cell(half / cols, half % cols, 3 - cols, cols), halvings + 1);
      }
      return;
    }

    if (!solid_.copies.empty()) scrap.face = palette_.is_mono() && copy_->mirrors() ? 1 : 0;
    scrap.sheet = &sheet;
    scrap.copy = copy_;
    scrap.patch = patch;
    scrap.pixel_on_paper = {patch.width / std::max(pixels.x, 1.5F),
                            patch.height / std::max(pixels.y, 1.5F)};
    keep(scrap, {grid[0].middle, grid[2].middle, grid[8].middle, grid[6].middle});
  }

  void add_token(const Token& token) {
    if (!camera_.sees(token.middle(), token.radius(), solid_.rect)) return;
    const Palette colours = token.colours(palette_);
    const float clear = 1 - camera_.fog_at(token.origin);
    const float detail = kDetailKept * clear * token.scale * camera_.scale_at(token.origin);
    for (const Model::Facet& facet : token.model->facets) {
      if (facet.detail > detail) continue;
      std::vector<Point3> corners = facet.corners;
      Point3 middle;
      for (Point3& corner : corners) {
        corner = token.place(corner);
        middle = middle + (1.0F / corners.size()) * corner;
      }
      // Squashing a model tilts its normals the other way.
      Point3 normal = facet.normal;
      normal.z /= dot(token.axes.z, token.axes.z);
      Shard shard = shard_at(middle, unit(token.axes.outward(normal)));
      shard.owner = static_cast<int>(shards.tokens.size());
      shard.turned_away = shard.face == 1;
      shard.rgb = colours.rgb(facet.paint);
      keep(std::move(shard), std::move(corners));
    }
    shards.tokens.push_back(token);
  }

  const Solid& solid_;
  const Camera& camera_;
  const Palette& palette_;
  const Transform* copy_ = nullptr;
  float opacity_ = 1;
};

}  // namespace

Shards shards_of(const Solid& solid, const Palette& palette) {
  Cutter cutter(solid, palette);
  const int copies = std::max<int>(solid.copies.size(), 1);
  for (int copy = 0; copy < copies; ++copy) cutter.add_copy(copy);
  for (const Model::Facet& facet : solid.glass.facets) cutter.add_glass(facet);
  return std::move(cutter.shards);
}

std::vector<Point3> in_view(const Solid& solid, std::vector<Point3> polygon) {
  const Camera& camera = solid.camera;
  cut(polygon, camera.perspective * (Point3{} - camera.axes.z),
      camera.depth({}) - Camera::kNearest);
  for (Point3& corner : polygon) {
    const Point shown = camera.project(corner);
    corner = {shown.x, shown.y, camera.scale_at(corner) * camera.view(corner).z};
  }
  cut(polygon, {1, 0}, -solid.rect.x);
  cut(polygon, {0, 1}, -solid.rect.y);
  cut(polygon, {-1, 0}, solid.rect.right());
  cut(polygon, {0, -1}, solid.rect.bottom());
  return polygon;
}

std::uint32_t shade(std::uint32_t rgb, const Shard& shard, const Solid& solid,
                    const Palette& palette) {
  const Point3 normal = solid.camera.axes.inward(shard.normal);
  const bool paper = shard.owner == Pane::kPaper;
  rgb = lit(rgb, normal, sheen_on(palette), paper);
  if (palette.is_mono()) rgb = (rgb >> 8 & 0xFF) * 0x010101;  // The lamp is warm.
  if (paper && solid.glassy > 0) {
    // Glass is known by its outlines.
    const float glancing = 1 - std::abs(normal.z);
    rgb = mix_rgb(rgb, 0, 0.3F * solid.glassy * glancing * glancing);
  }
  return shard.haze > 0 ? mix_rgb(rgb, palette.rgb(Role::Paper), shard.haze) : rgb;
}

}  // namespace halftwist
