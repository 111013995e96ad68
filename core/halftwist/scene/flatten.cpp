#include "halftwist/scene/flatten.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "halftwist/scene/marks.h"

namespace halftwist {
namespace {

constexpr int kStride = 2;  // Each polygon of paper is this many of the mesh's cells each way.

/// The part of a polygon that is inside a rectangle (Sutherland and Hodgman).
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
      : solid_(solid),
        camera_(solid.camera),
        palette_(palette),
        sink_(sink),
        faces_{Marks(*solid.faces[0], solid.mesh->paper, palette),
               Marks(*solid.faces[1], solid.mesh->paper, palette)} {}

  /// Each scrap laps over its neighbours, and its marks over that, or the joins would show.
  void paint(const Scrap& scrap) {
    const Point middle = scrap.patch.centre();
    sheet_ = scrap.sheet;
    const Marks& face = faces_[face_at(middle)];
    normal_ = (face_at(middle) == 0 ? 1.0F : -1.0F) * sheet_->axes(middle).z;

    lap_over(scrap.patch, 0.6F);
    const std::uint32_t ground = face.ground_at(middle);
    paint_on_paper(corners_of(window_), ground);
    lap_over(scrap.patch, 1.5F);
    face.paint(window_, ground, [this](const std::vector<Point>& corners, std::uint32_t rgb) {
      paint_on_paper(corners, rgb);
    });
  }

  /// A label is too small to bend, and shows whole or not at all.
  void paint_labels(const LabelSink& sink) {
    for (const int face : {0, 1}) {
      for (const auto& [label, to_paper] : faces_[face].labels()) {
        const Point at = to_paper(label->at);
        sheet_ = &solid_.mesh->sheet_at(at);
        const Point3 lifted = sheet_->place(at) + 0.02F * camera_.reach * camera_.axes.z;
        if (face_at(at) != face || is_hidden(solid_, lifted)) continue;
        Transform placement{shown(at + to_paper.right) - shown(at),
                            shown(at + to_paper.down) - shown(at)};
        placement.origin = shown(at) - placement(label->at);
        sink(*label, placement);
      }
    }
  }

  void paint(const Token& token) const {
    const Palette palette = token.colours(palette_);
    const auto paint_facet = [&](const Model::Facet& facet, Point3 normal, float alpha) {
      sink_(projected(facet, token, camera_), shaded(palette.rgb(facet.paint), normal), alpha);
    };
    if (is_hidden(solid_, token.crown())) return;
    for (const Model::Facet& facet : token.model->facets) {
      const Point3 normal = token.axes.outward(facet.normal);
      if (camera_.faces(token.place(facet.corners[0]), normal)) paint_facet(facet, normal, 1);
    }
  }

 private:
  Point shown(Point on_paper) const { return camera_.project(sheet_->place(on_paper)); }

  /// 0 where the front shows, and 1 where the back does.
  int face_at(Point on_paper) const {
    return camera_.faces(sheet_->place(on_paper), sheet_->axes(on_paper).z) ? 0 : 1;
  }

  void lap_over(Rect patch, float pixels) {
    const auto margin = [&](Point from, Point to) {
      return -length(to - from) * pixels / std::max(length(shown(to) - shown(from)), 2.0F);
    };
    window_ = patch.inset(margin(patch.at(0, 0.5F), patch.at(1, 0.5F)),
                          margin(patch.at(0.5F, 0), patch.at(0.5F, 1)));
    const Rect& paper = solid_.mesh->paper;
    window_ = window_.intersection(paper);
  }

  void paint_on_paper(std::vector<Point> polygon, std::uint32_t rgb) const {
    polygon = clipped(std::move(polygon), window_);
    for (Point& corner : polygon) corner = shown(corner);
    if (polygon.size() >= 3) sink_(polygon, shaded(rgb, normal_), 1);
  }

  std::uint32_t shaded(std::uint32_t rgb, Point3 normal) const {
    return lit(rgb, camera_.axes.inward(normal), sheen_on(palette_));
  }

  const Solid& solid_;
  const Camera& camera_;
  const Palette& palette_;
  const PolygonSink& sink_;
  std::array<Marks, 2> faces_;

  // The scrap in hand: its sheet, the normal of the face that shows, and where it may be painted.
  const Sheet* sheet_ = nullptr;
  Point3 normal_;
  Rect window_;
};

}  // namespace

bool is_hidden(const Solid& solid, Point3 at) {
  const std::optional<Mesh::Pick> paper = solid.mesh->pick(solid.camera, solid.camera.project(at));
  return paper && paper->nearness > solid.camera.view(at).z;
}

std::vector<Point> projected(const Model::Facet& facet, const Token& token, const Camera& camera) {
  std::vector<Point> corners(facet.corners.size());
  for (std::size_t i = 0; i < corners.size(); ++i) {
    corners[i] = camera.project(token.place(facet.corners[i]));
  }
  return corners;
}

void flatten(const Solid& solid, const Palette& palette, const PolygonSink& polygons,
             const LabelSink& labels) {
  Flattener flattener(solid, palette, polygons);
  for (const Scrap& scrap : scraps_from_back(solid)) flattener.paint(scrap);
  flattener.paint_labels(labels);
  for (const Token& token : solid.tokens) flattener.paint(token);
}

}  // namespace halftwist
