#include "halftwist/scene/marks.h"

#include <algorithm>
#include <utility>

namespace halftwist {
namespace {

/// Gathers the marks of each kind of shape, in one placement of one scene.
struct Tracer {
  std::vector<PaperMark>& marks;
  int& coat;
  Transform to_paper;
  Palette palette;
  float opacity = 1;
  Rect clip;  ///< On the paper.

  void trace(const Scene& scene) {
    const Rect outer = clip;
    for (const Scene::Item& item : scene.items()) {
      clip = item.clip == scene.bounds() ? outer : outer.intersection(to_paper(item.clip));
      std::visit(*this, item.shape);
    }
  }

  void add(std::vector<Point> corners, Paint paint, const Label* label = nullptr) const {
    for (Point& corner : corners) corner = to_paper(corner);
    if (label == nullptr) corners = clipped(std::move(corners), corners_of(clip));
    if (corners.empty() || !paint.visible()) return;
    PaperMark mark{.bounds = bounds_of(corners), .alpha = opacity * paint.alpha, .label = label};
    mark.corners = std::move(corners);
    mark.rgb[0] = palette.rgb(paint);
    paint.role = reflected(paint.role);
    paint.other = reflected(paint.other);
    mark.rgb[1] = palette.rgb(paint);
    const bool as_last = !marks.empty() && marks.back().coat == coat &&
                         marks.back().rgb[0] == mark.rgb[0] && marks.back().alpha == mark.alpha;
    mark.coat = as_last ? coat : ++coat;
    marks.push_back(std::move(mark));
  }

  void operator()(const Box& box) const { (*this)(path_of(box)); }

  void operator()(const Path& path) const {
    if (path.fill.visible()) add(path.points, path.fill);
    const Stroke& stroke = path.stroke;
    if (!stroke.paint.visible()) return;
    if (path.in_pairs) {
      for (std::size_t i = 1; i < path.points.size(); i += 2) {
        add(stroke_outline(path.points[i - 1], path.points[i], stroke.width), stroke.paint);
      }
      return;
    }
    constexpr float kUnbroken = 1e9F;
    for (const std::vector<Point>& line :
         dashes(path.points, path.closed, stroke.dash > 0 ? stroke.dash : kUnbroken)) {
      for (std::size_t i = 1; i < line.size(); ++i) {
        add(stroke_outline(line[i - 1], line[i], stroke.width), stroke.paint);
      }
    }
  }

  void operator()(const Label& label) const {
    add({label.at, label.at + Point{1, 0}, label.at + Point{0, 1}}, label.style.paint, &label);
  }

  void operator()(const Raster& raster) const {
    const int only_coat = ++coat;
    for (int row = 0; row < raster.rows; ++row) {
      const std::uint8_t* cells = raster.cells->data() + row * raster.cols;
      for (int begin = 0, end = 0; begin < raster.cols; begin = end) {
        while (end < raster.cols && cells[end] == cells[begin]) ++end;
        Rect run = raster.rect.cell(row, begin, raster.rows, raster.cols);
        run.width *= end - begin;
        coat = only_coat;
        add(corners_of(run), raster.paints[cells[begin]]);
      }
    }
    coat = only_coat + 1;
  }

  /// Placements do not overlap, so they share their coats.
  void operator()(const Group& group) const {
    const int first = ++coat;
    int last = first;
    for (const Transform& placement : group.placements) {
      coat = first;
      Tracer{marks, coat, to_paper * placement, group.colours(palette), opacity * group.opacity,
             clip}
          .trace(*group.model);
      last = std::max(last, coat);
    }
    coat = last + 1;
  }

  void operator()(const SharedSolid& /*never on a face*/) const {}
};

}  // namespace

std::vector<Point> corners_of(Rect rect) {
  return {rect.at(0, 0), rect.at(1, 0), rect.at(1, 1), rect.at(0, 1)};
}

Path path_of(const Box& box) {
  Path path{corners_of(box.rect), true, box.fill, box.stroke};
  if (box.radius == 0) return path;
  path.points.clear();
  const Rect inner = box.rect.inset(box.radius);
  float angle = 0;
  for (const Point centre : {inner.at(1, 0), inner.at(0, 0), inner.at(0, 1), inner.at(1, 1)}) {
    for (const Point p : arc(centre, box.radius, angle, angle + kPi / 2)) path.points.push_back(p);
    angle += kPi / 2;
  }
  return path;
}

std::vector<Point> stroke_outline(Point from, Point to, float width) {
  constexpr int kChords = 5;
  const Point along = from == to ? Point{1, 0} : unit(to - from);
  std::vector<Point> outline;
  for (const float way : {1.0F, -1.0F}) {
    for (int i = 0; i <= kChords; ++i) {
      const Point round = polar({}, way * width / 2, kPi * i / kChords - kPi / 2);
      outline.push_back((way > 0 ? to : from) + round.x * along - round.y * perpendicular(along));
    }
  }
  return outline;
}

float signed_area(std::span<const Point> corners) {
  float twice = 0;
  for (std::size_t i = 2; i < corners.size(); ++i) {
    twice += dot(perpendicular(corners[i - 1] - corners[0]), corners[i] - corners[0]);
  }
  return twice / 2;
}

// Sutherland and Hodgman.
std::vector<Point> clipped(std::vector<Point> polygon, std::span<const Point> window) {
  const float turn = signed_area(window) < 0 ? -1 : 1;
  std::vector<Point> kept;
  for (std::size_t side = 0; side < window.size(); ++side) {
    const Point corner = window[side];
    const Point inward = turn * perpendicular(window[(side + 1) % window.size()] - corner);
    kept.clear();
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Point from = polygon[i];
      const Point to = polygon[(i + 1) % polygon.size()];
      const float before = dot(from - corner, inward);
      const float after = dot(to - corner, inward);
      if (before > 0) kept.push_back(from);
      if ((before > 0) != (after > 0)) kept.push_back(mix(from, to, before / (before - after)));
    }
    polygon.swap(kept);
  }
  return polygon;
}

std::vector<PaperMark> marks_on(const Scene& face, Rect paper, const Palette& palette) {
  const Rect bounds = face.bounds();
  const Transform to_paper{{paper.width / bounds.width, 0}, {0, paper.height / bounds.height}};
  std::vector<PaperMark> marks;
  int coat = 0;
  Tracer{marks, coat, to_paper, palette, 1, paper.inset(-1)}.trace(face);
  return marks;
}

}  // namespace halftwist
