#include "web/shell/painter.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

#include "halftwist/scene/mono.h"

namespace halftwist::shell {
namespace {

/// The instances of a group's shapes that have that clip, where the group itself has `outer` ones.
std::vector<Renderer::Instance> placed(const Group& group, Rect clip,
                                       const std::vector<Renderer::Instance>& outer) {
  std::vector<Renderer::Instance> instances;
  for (const auto& [outer_placement, window] : outer) {
    for (const Transform& own : group.placements) {
      const Transform placement = outer_placement * own;
      instances.push_back({placement, window.intersection(placement(clip))});
    }
  }
  return instances;
}

/// Whether its line is translucent, and so would be darker at its joins and crossings.
bool overlaps_show(const Path& path, float opacity) {
  const Paint paint = path.stroke.paint;
  return paint.visible() && opacity * paint.alpha < 1 && path.points.size() > 2;
}

/// Whether it is all plain triangles. A large model is better culled than kept.
bool can_be_kept(const Renderer::Stamp& stamp) {
  constexpr std::size_t kMostShapes = 600;
  const std::vector<Scene::Item>& items = stamp.model->items();
  return !items.empty() && items.size() <= kMostShapes &&
         std::ranges::all_of(items, [&](const Scene::Item& item) {
           const auto* path = std::get_if<Path>(&item.shape);
           return item.clip == stamp.model->bounds() &&
                  (path != nullptr ? !overlaps_show(*path, stamp.opacity)
                                   : std::holds_alternative<Box>(item.shape));
         });
}

}  // namespace

Painter::Painter(ImDrawList& list, Graphics* graphics, const Palette& palette, float ratio)
    : list_(list),
      graphics_(graphics),
      palette_(palette),
      ratio_(ratio),
      triangulator_(1 / ratio) {}

void Painter::paint(const Scene& scene) {
  if (graphics_ == nullptr) return;
  if (palette_.is_mono()) in_mono_ = in_mono(scene);
  paint_shapes(palette_.is_mono() ? in_mono_ : scene);
}

void Painter::paint_shapes(const Scene& scene) {
  clip_ = scene.bounds();
  const auto push_clip = [&] {
    list_.PushClipRect({clip_.x, clip_.y}, {clip_.right(), clip_.bottom()});
  };
  push_clip();
  for (const Scene::Item& item : scene.items()) {
    if (item.clip.width <= 0 || item.clip.height <= 0) continue;
    if (item.clip != clip_) {
      clip_ = item.clip;
      list_.PopClipRect();
      push_clip();
    }
    std::visit(*this, item.shape);
  }
  list_.PopClipRect();
}

void Painter::operator()(const Box& box) {
  if (graphics_ == nullptr) return;
  // Plain tiles that touch would otherwise show a faint line where their fringes meet.
  const bool tile = box.radius == 0 && !box.stroke.paint.visible() &&
                    std::min(box.rect.width, box.rect.height) * ratio_ >= 3;
  triangulator_.trace_box(tile ? snapped(box.rect) : box.rect, box.radius);
  if (box.fill.visible()) add(triangulator_.fill(), box.fill);
  if (!box.stroke.paint.visible()) return;
  if (box.stroke.dash > 0) return dashed(triangulator_.traced(), true, box.stroke);
  add(triangulator_.stroke(box.stroke.width), box.stroke.paint);
}

void Painter::operator()(const Path& path) {
  if (graphics_ == nullptr) return;
  const Stroke& stroke = path.stroke;
  // A hairline's corners are too small to need rounding, and mitres do not overlap.
  const bool mitred = path.closed && stroke.width <= 1 && stroke.dash <= 0;
  if (path.fill.visible() || mitred) triangulator_.trace_polygon(path.points);
  if (path.fill.visible()) add(triangulator_.fill(), path.fill);
  if (!stroke.paint.visible()) return;
  if (mitred) return add(triangulator_.stroke(stroke.width), stroke.paint);

  const bool once = overlaps_show(path, opacity_);
  if (once) graphics_->renderer().paint_once(list_);
  if (path.in_pairs) {
    for (std::size_t i = 0; i < path.points.size(); i += 2) {
      triangulator_.trace_line(std::span(path.points).subspan(i, 2), false, stroke.width);
      add(triangulator_.stroke(stroke.width), stroke.paint);
    }
  } else if (stroke.dash > 0) {
    dashed(path.points, path.closed, stroke);
  } else {
    triangulator_.trace_line(path.points, path.closed, stroke.width);
    add(triangulator_.stroke(stroke.width), stroke.paint);
  }
  if (once) graphics_->renderer().paint_freely(list_);
}

void Painter::operator()(const Raster& raster) {
  if (graphics_ == nullptr) return;
  std::vector<ImU32> colours;
  colours.reserve(raster.paints.size());
  for (const Paint paint : raster.paints) colours.push_back(colour(paint));
  graphics_->renderer().paint_raster(list_, raster, std::move(colours));
  list_.AddImage(nullptr, {raster.rect.x, raster.rect.y},
                 {raster.rect.right(), raster.rect.bottom()}, {}, ImVec2(raster.cols, raster.rows));
  graphics_->renderer().resume(list_);
}

void Painter::operator()(const Group& group) {
  if (graphics_ == nullptr) return;
  const Renderer::Stamp stamp{group.model, group.colours(palette_),
                              ratio_ * group.placements.front().scale(), opacity_ * group.opacity};
  if (can_be_kept(stamp) &&
      graphics_->renderer().draw_stamp(
          list_, stamp, placed(group, group.model->bounds(), instances_), stamp_painter())) {
    return;
  }

  Painter inner(list_, graphics_, stamp.palette, stamp.ratio);
  inner.opacity_ = stamp.opacity;
  inner.instances_.clear();
  for (const Scene::Item& item : group.model->items()) {
    const auto* box = std::get_if<Box>(&item.shape);
    if (box != nullptr && !group.shows(*box, clip_)) continue;
    if (inner.instances_.empty() || item.clip != inner.clip_) {
      inner.clip_ = item.clip;
      inner.instances_ = placed(group, item.clip, instances_);
      graphics_->renderer().show_at(list_, inner.instances_);
    }
    std::visit(inner, item.shape);
  }
  graphics_->renderer().show_at(list_, instances_);
}

void Painter::operator()(const SharedSolid& solid) {
  if (!draws_solids() || graphics_ == nullptr) return;
  graphics_->renderer().draw_solid(list_, *solid, palette_, ratio_, stamp_painter());
}

Renderer::StampPainter Painter::stamp_painter() const {
  return [this](const Renderer::Stamp& stamp, ImDrawList& list) {
    Painter painter(list, graphics_, stamp.palette, stamp.ratio);
    painter.opacity_ = stamp.opacity;
    painter.paint_shapes(*stamp.model);
  };
}

ImU32 Painter::colour(Paint paint) const {
  const std::uint32_t rgb = palette_.rgb(paint);
  const auto alpha =
      static_cast<ImU32>(std::round(255 * std::clamp(opacity_ * paint.alpha, 0.0F, 1.0F)));
  return IM_COL32(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF, alpha);
}

Rect Painter::snapped(Rect rect) const {
  const auto snap = [&](Point p) {
    return Point{std::round(p.x * ratio_) / ratio_, std::round(p.y * ratio_) / ratio_};
  };
  return Rect::between(snap(rect.at(0, 0)), snap(rect.at(1, 1)));
}

float Painter::hairline() const {
  return std::max(1.0F, std::floor(ratio_)) / ratio_;
}

void Painter::add(const Triangles& triangles, Paint paint) {
  const ImU32 ink = colour(paint);
  const ImU32 clear = ink & ~IM_COL32_A_MASK;
  const float alpha = ink >> IM_COL32_A_SHIFT;
  const unsigned first = list_._VtxCurrentIdx;
  list_.PrimReserve(triangles.corners.size(), triangles.vertices.size());
  // Through pointers of its own, which the compiler can keep in hand.
  ImDrawVert* vertex = list_._VtxWritePtr;
  ImDrawIdx* index = list_._IdxWritePtr;
  for (const auto& [at, cover] : triangles.vertices) {
    *vertex++ = {{at.x, at.y},
                 GlyphAtlas::kSolidTexel,
                 clear | static_cast<int>(alpha * cover) * (ImU32{1} << IM_COL32_A_SHIFT)};
  }
  for (const int corner : triangles.corners) *index++ = first + corner;
  list_._VtxWritePtr = vertex;
  list_._IdxWritePtr = index;
  list_._VtxCurrentIdx += triangles.vertices.size();
}

void Painter::dashed(std::span<const Point> points, bool closed, const Stroke& stroke) {
  for (const std::vector<Point>& dash : dashes(points, closed, stroke.dash)) {
    triangulator_.trace_line(dash, false, stroke.width);
    add(triangulator_.stroke(stroke.width), stroke.paint);
  }
}

}  // namespace halftwist::shell
