#include "halftwist/scene/flatten.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace halftwist {
namespace {

constexpr int kStride = 2;  // Each polygon of paper is this many of the mesh's cells each way.

/// The colour under the lamp, with the normal along the camera's axes. As in shaders/solid.frag.
std::uint32_t lit(std::uint32_t rgb, Point3 normal, float sheen) {
  constexpr std::array kShade{0.70F, 0.64F, 0.61F};  // Blue, green and red: shade is cool.
  const float light = phase(dot(normal, kLamp), -0.45F, 1);
  const float glancing = 1 - std::abs(normal.z);
  const float rim = glancing * glancing * glancing;
  std::uint32_t result = 0;
  for (int channel = 0; channel < 3; ++channel) {
    const float base = rgb >> 8 * channel & 0xFF;
    const float shaded = base * mix(kShade[channel], 1, light) * (1 - 0.2F * rim);
    const float raised = mix(shaded, 255, sheen * (0.11F * light * light + 0.22F * rim));
    result |= static_cast<std::uint32_t>(std::lround(raised)) << 8 * channel;
  }
  return result;
}

std::vector<Point> corners_of(Rect rect) {
  return {rect.at(0, 0), rect.at(1, 0), rect.at(1, 1), rect.at(0, 1)};
}

/// The part of a convex polygon that is inside a rectangle (Sutherland and Hodgman).
std::vector<Point> clipped(std::vector<Point> polygon, Rect window) {
  Point inward{1, 0};
  for (const Point corner : {window.at(0, 0), window.at(1, 0), window.at(1, 1), window.at(0, 1)}) {
    std::vector<Point> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Point from = polygon[i];
      const Point to = polygon[(i + 1) % polygon.size()];
      const float before = dot(from - corner, inward);
      const float after = dot(to - corner, inward);
      if (before > 0) kept.push_back(from);
      if ((before > 0) != (after > 0)) kept.push_back(mix(from, to, before / (before - after)));
    }
    polygon = std::move(kept);
    inward = perpendicular(inward);
  }
  return polygon;
}

/// A piece of paper small enough to count as flat.
struct Scrap {
  const Sheet* sheet = nullptr;
  Rect patch;
  float nearness = 0;
};

std::vector<Scrap> scraps_from_back(const Solid& solid) {
  std::vector<Scrap> scraps;
  for (const Sheet& sheet : solid.mesh->sheets) {
    const int rows = sheet.rows / kStride;
    const int cols = sheet.cols / kStride;
    for (int index = 0; index < rows * cols; ++index) {
      const Rect patch = sheet.patch.cell(index / cols, index % cols, rows, cols);
      scraps.push_back({&sheet, patch, solid.camera.view(sheet.place(patch.centre())).z});
    }
  }
  // A heap is a fraction of std::sort's code, and which of two level scraps comes first never
  // shows.
  const auto behind = [](const Scrap& a, const Scrap& b) { return a.nearness < b.nearness; };
  std::make_heap(scraps.begin(), scraps.end(), behind);
  std::sort_heap(scraps.begin(), scraps.end(), behind);
  return scraps;
}

class Flattener {
 public:
  Flattener(const Solid& solid, const Palette& palette, const PolygonSink& sink)
      : solid_(solid), camera_(solid.camera), palette_(palette), sink_(sink) {}

  /// Each scrap laps over its neighbours, and its marks over that, or the joins would show.
  void paint(const Scrap& scrap) {
    const Point middle = scrap.patch.centre();
    const Point3 normal = scrap.sheet->axes(middle).z;
    const bool front = camera_.faces(scrap.sheet->place(middle), normal);
    const Solid::Face& face = solid_.faces[front ? 0 : 1];
    sheet_ = scrap.sheet;
    normal_ = (front ? 1.0F : -1.0F) * normal;

    lap_over(scrap.patch, 0.6F);
    const auto [col, row] = tile_at(face.tiles, middle);
    const Paint ground = tile_paint(face.tiles, row, col);
    paint_on_paper(corners_of(window_), ground);
    lap_over(scrap.patch, 1.5F);
    paint_other_tiles(face.tiles, ground);
    if (solid_.grout.paint.visible()) paint_grout(face.tiles, ground);
    for (const Decal& decal : face.decals) {
      const Rect near =
          Rect::between(decal.from, decal.to).inset(-decal.radius).intersection(window_);
      if (near.width > 0 && near.height > 0) paint_on_paper(outline_of(decal), decal.paint);
    }
  }

  void paint(const Token& token) {
    const std::optional<Mesh::Pick> paper = solid_.mesh->pick(camera_, camera_.project(token.at));
    const bool covered = paper && paper->nearness > camera_.view(token.at).z;
    const bool hidden = covered || !camera_.faces(token.at, token.top.front().normal);
    for (const Token::Facet& facet : token.sides) {
      if (!covered && camera_.faces(facet.corners[0], facet.normal)) paint(facet, facet.normal, 1);
    }
    for (const Token::Facet& facet : token.top) {
      paint(facet, hidden ? camera_.axes.z : facet.normal, hidden ? kHiddenOpacity : 1);
    }
  }

 private:
  Point shown(Point on_paper) const { return camera_.project(sheet_->place(on_paper)); }

  void lap_over(Rect patch, float pixels) {
    const auto margin = [&](Point from, Point to) {
      return -length(to - from) * pixels / std::max(length(shown(to) - shown(from)), 2.0F);
    };
    window_ = patch.inset(margin(patch.at(0, 0.5F), patch.at(1, 0.5F)),
                          margin(patch.at(0.5F, 0), patch.at(0.5F, 1)));
    const Rect& paper = solid_.mesh->paper;
    window_ = window_.intersection(paper);
  }

  /// The tile under a point of the paper, as its column and row.
  static std::array<int, 2> tile_at(const Raster& tiles, Point p) {
    return {std::min(static_cast<int>(p.x / tiles.rect.width * tiles.cols), tiles.cols - 1),
            std::min(static_cast<int>(p.y / tiles.rect.height * tiles.rows), tiles.rows - 1)};
  }

  static Paint tile_paint(const Raster& tiles, int row, int col) {
    return tiles.paints[(*tiles.cells)[row * tiles.cols + col]];
  }

  void paint_other_tiles(const Raster& tiles, Paint ground) const {
    const auto [left, top] = tile_at(tiles, window_.at(0, 0));
    const auto [right, bottom] = tile_at(tiles, window_.at(1, 1));
    for (int row = top; row <= bottom; ++row) {
      for (int col = left; col <= right; ++col) {
        const Paint paint = tile_paint(tiles, row, col);
        if (paint == ground) continue;
        paint_on_paper(corners_of(tiles.rect.cell(row, col, tiles.rows, tiles.cols)), paint);
      }
    }
  }

  /// Translucent grout would darken where scraps overlap, so it is mixed with the ground first.
  void paint_grout(const Raster& tiles, Paint ground) const {
    const Paint paint = blend(ground.role, solid_.grout.paint.role, solid_.grout.paint.alpha);
    const float width = solid_.grout.width;
    const Rect& paper = tiles.rect;
    const auto [left, top] = tile_at(tiles, window_.at(0, 0));
    const auto [right, bottom] = tile_at(tiles, window_.at(1, 1));
    for (int col = left; col <= right + 1; ++col) {
      const Point middle = paper.at(static_cast<float>(col) / tiles.cols, 0.5F);
      paint_on_paper(corners_of(Rect::around(middle, width, paper.height)), paint);
    }
    for (int row = top; row <= bottom + 1; ++row) {
      const Point middle = paper.at(0.5F, static_cast<float>(row) / tiles.rows);
      paint_on_paper(corners_of(Rect::around(middle, paper.width, width)), paint);
    }
  }

  void paint_on_paper(std::vector<Point> polygon, Paint paint) const {
    if (!paint.visible()) return;
    polygon = clipped(std::move(polygon), window_);
    for (Point& corner : polygon) corner = shown(corner);
    if (polygon.size() >= 3) sink_(polygon, shaded(paint, normal_), paint.alpha);
  }

  void paint(const Token::Facet& facet, Point3 normal, float alpha) const {
    std::vector<Point> polygon;
    polygon.reserve(facet.corners.size());
    for (const Point3 corner : facet.corners) polygon.push_back(camera_.project(corner));
    sink_(polygon, shaded(facet.paint, normal), alpha);
  }

  std::uint32_t shaded(Paint paint, Point3 normal) const {
    return lit(palette_.rgb(paint), camera_.axes.inward(normal), sheen_on(palette_));
  }

  const Solid& solid_;
  const Camera& camera_;
  const Palette& palette_;
  const PolygonSink& sink_;

  // The scrap in hand: its sheet, the normal of the face that shows, and where it may be painted.
  const Sheet* sheet_ = nullptr;
  Point3 normal_;
  Rect window_;
};

}  // namespace

float sheen_on(const Palette& palette) {
  return (palette.rgb(Role::Paper) >> 8 & 0xFF) < 0x80 ? 1 : 0;
}

std::vector<Point> outline_of(const Decal& decal) {
  constexpr int kChords = 5;
  const Point along = decal.from == decal.to ? Point{1, 0} : unit(decal.to - decal.from);
  std::vector<Point> outline;
  for (const float way : {1.0F, -1.0F}) {
    for (int i = 0; i <= kChords; ++i) {
      const Point round = polar({}, way * decal.radius, kPi * i / kChords - kPi / 2);
      outline.push_back((way > 0 ? decal.to : decal.from) + round.x * along +
                        round.y * perpendicular(along));
    }
  }
  return outline;
}

void flatten(const Solid& solid, const Palette& palette, const PolygonSink& sink) {
  Flattener flattener(solid, palette, sink);
  for (const Scrap& scrap : scraps_from_back(solid)) flattener.paint(scrap);
  for (const Token& token : solid.tokens) flattener.paint(token);
}

}  // namespace halftwist
