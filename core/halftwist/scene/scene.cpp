#include "halftwist/scene/scene.h"

#include <algorithm>
#include <utility>

#include "halftwist/scene/fit.h"

namespace halftwist {

Scene::Scope::Scope(Scene& scene, Rect clip, float opacity)
    : scene_(scene),
      outer_clip_(std::exchange(scene.clip_, clip)),
      outer_opacity_(std::exchange(scene.opacity_, opacity)) {}

Scene::Scope::~Scope() {
  scene_.clip_ = outer_clip_;
  scene_.opacity_ = outer_opacity_;
}

Paint Scene::dimmed(Paint paint) const {
  paint.alpha *= opacity_;
  return paint;
}

Stroke Scene::dimmed(Stroke stroke) const {
  stroke.paint = dimmed(stroke.paint);
  return stroke;
}

void Scene::box(Rect rect, float radius, Paint fill, Stroke stroke) {
  radius = std::min({radius, rect.width / 2, rect.height / 2});
  items_.push_back({Box{rect, radius, dimmed(fill), dimmed(stroke)}, clip_});
}

void Scene::circle(Point centre, float radius, Paint fill, Stroke stroke) {
  box(Rect::around(centre, 2 * radius, 2 * radius), radius, fill, stroke);
}

void Scene::line(Point from, Point to, Stroke stroke) {
  line(std::vector{from, to}, stroke);
}

void Scene::line(std::vector<Point> points, Stroke stroke) {
  if (points.size() < 2) return;
  items_.push_back({Path{std::move(points), false, {}, dimmed(stroke)}, clip_});
}

void Scene::arrow(std::vector<Point> points, Stroke stroke, float head) {
  if (points.size() < 2) return;
  const Point tip = points.back();
  const Point back = head * unit(points[points.size() - 2] - tip);
  const Point spread = 0.6F * perpendicular(back);
  line(std::move(points), stroke);
  line({tip + back + spread, tip, tip + back - spread}, {stroke.paint, stroke.width});
}

void Scene::polygon(std::vector<Point> corners, Paint fill, Stroke stroke) {
  if (corners.size() < 3) return;
  items_.push_back({Path{std::move(corners), true, dimmed(fill), dimmed(stroke)}, clip_});
}

void Scene::label(Point at, std::string_view words, TextStyle style) {
  if (words.empty()) return;
  items_.push_back({Label{at, std::string(words), style.in(dimmed(style.paint))}, clip_});
}

void Scene::label(Rect box, std::string_view words, TextStyle style) {
  for (const Label& line : fitted(box, words, style)) label(line.at, line.words, line.style);
}

void Scene::paragraph(Rect& area, std::string_view words, TextStyle style) {
  for (const std::string& line : wrapped(words, style, area.width)) {
    if (area.height < style.em()) return;
    label(area.cut_top(style.line_height()), line, style);
  }
}

void Scene::raster(Raster raster) {
  for (Paint& paint : raster.paints) paint = dimmed(paint);
  items_.push_back({std::move(raster), clip_});
}

void Scene::solid(Solid solid) {
  solid.opacity *= opacity_;
  items_.push_back({std::make_shared<const Solid>(std::move(solid)), clip_});
}

void Scene::put(Item item) {
  items_.push_back(std::move(item));
}

void Scene::place(const std::shared_ptr<const Scene>& model,
                  std::span<const Transform> placements) {
  for (const bool mirrors : {false, true}) {
    Group group{model, {}, opacity_};
    for (const Transform& placement : placements) {
      if (placement.mirrors() == mirrors) group.placements.push_back(placement);
    }
    if (!group.placements.empty()) items_.push_back({std::move(group), clip_});
  }
}

void Scene::append(const Scene& other) {
  for (const Item& item : other.items_) {
    items_.push_back(
        {item.shape, item.clip == other.bounds_ ? clip_ : clip_.intersection(item.clip)});
  }
}

void Scene::add(Spot spot) {
  spots_.push_back(std::move(spot));
}

void Scene::bind(std::string_view key, std::string_view action) {
  std::erase_if(keys_, [key](const KeyBinding& earlier) { return earlier.key == key; });
  keys_.push_back({std::string(key), std::string(action)});
}

std::optional<Hit> Scene::hit(Point p) const {
  for (auto spot = spots_.rbegin(); spot != spots_.rend(); ++spot) {
    if (const std::optional<Hit> found = spot->hit(p)) return found;
  }
  return std::nullopt;
}

const Spot* Scene::spot(int id) const {
  for (const Spot& candidate : spots_) {
    if (candidate.id == id) return &candidate;
  }
  return nullptr;
}

}  // namespace halftwist
