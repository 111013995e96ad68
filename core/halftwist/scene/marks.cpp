#include "halftwist/scene/marks.h"

#include <algorithm>
#include <utility>

namespace halftwist {
namespace {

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

}  // namespace

std::vector<Point> corners_of(Rect rect) {
  return {rect.at(0, 0), rect.at(1, 0), rect.at(1, 1), rect.at(0, 1)};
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

Marks::Marks(const Scene& face, Rect paper, const Palette& palette)
    : bare_(palette.rgb(Role::Surface)) {
  add(face, {{paper.width / face.bounds().width, 0}, {0, paper.height / face.bounds().height}},
      palette, 1);
}

void Marks::add(const Scene& scene, const Transform& to_paper, const Palette& palette,
                float opacity) {
  for (const Scene::Item& item : scene.items()) {
    if (const auto* box = std::get_if<Box>(&item.shape)) {
      add(path_of(*box), to_paper, palette, opacity);
    } else if (const auto* path = std::get_if<Path>(&item.shape)) {
      add(*path, to_paper, palette, opacity);
    } else if (const auto* label = std::get_if<Label>(&item.shape)) {
      labels_.push_back({label, to_paper});
    } else if (const auto* group = std::get_if<Group>(&item.shape)) {
      for (const Transform& placement : group->placements) {
        add(*group->model, to_paper * placement, group->colours(palette), opacity * group->opacity);
      }
    } else if (const auto* raster = std::get_if<Raster>(&item.shape)) {
      ground_ = {to_paper(raster->rect), raster->rows, raster->cols, raster->cells};
      ground_colours_.clear();
      for (const Paint paint : raster->paints) {
        ground_colours_.push_back(mix_rgb(bare_, palette.rgb(paint), opacity * paint.alpha));
      }
    }
  }
}

void Marks::add(const Path& path, const Transform& to_paper, const Palette& palette,
                float opacity) {
  const auto mark = [&](std::vector<Point> corners, Paint paint, bool fill) {
    for (Point& corner : corners) corner = to_paper(corner);
    const Rect bounds = bounds_of(corners);
    marks_.push_back({std::move(corners), bounds, palette.rgb(paint), opacity * paint.alpha, fill});
  };
  if (path.fill.visible()) mark(path.points, path.fill, true);
  const Stroke& stroke = path.stroke;
  if (!stroke.paint.visible()) return;
  constexpr float kUnbroken = 1e9F;
  for (const std::vector<Point>& line :
       dashes(path.points, path.closed, stroke.dash > 0 ? stroke.dash : kUnbroken)) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      mark(stroke_outline(line[i - 1], line[i], stroke.width), stroke.paint, false);
    }
  }
}

std::array<int, 2> Marks::tile_at(Point on_paper) const {
  const Rect rect = ground_.rect;
  const auto nearest = [](float share, int count) {
    return std::clamp(static_cast<int>(share * count), 0, count - 1);
  };
  return {nearest((on_paper.x - rect.x) / rect.width, ground_.cols),
          nearest((on_paper.y - rect.y) / rect.height, ground_.rows)};
}

std::uint32_t Marks::ground_at(Point on_paper) const {
  if (!ground_.rect.contains(on_paper)) return bare_;
  const auto [col, row] = tile_at(on_paper);
  return ground_colours_[(*ground_.cells)[row * ground_.cols + col]];
}

void Marks::paint(Rect window, std::uint32_t ground, const Sink& sink) const {
  if (ground_.cells) {
    const auto [left, top] = tile_at(window.at(0, 0));
    const auto [right, bottom] = tile_at(window.at(1, 1));
    for (int row = top; row <= bottom; ++row) {
      for (int col = left; col <= right; ++col) {
        const std::uint32_t rgb = ground_colours_[(*ground_.cells)[row * ground_.cols + col]];
        if (rgb == ground) continue;
        sink(corners_of(ground_.rect.cell(row, col, ground_.rows, ground_.cols)), rgb);
      }
    }
  }
  for (const Mark& mark : marks_) {
    if (!mark.bounds.overlaps(window)) continue;
    const std::uint32_t under = mark.fill ? ground_at(mark.bounds.centre()) : ground;
    sink(mark.corners, mix_rgb(under, mark.rgb, mark.alpha));
  }
}

}  // namespace halftwist
