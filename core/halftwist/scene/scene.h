#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/scene/shapes.h"
#include "halftwist/scene/spot.h"

namespace halftwist {

/// One picture, as data: shapes from back to front on a ground of Role::Paper, and what can be done
/// to them.
class Scene {
 public:
  struct Item {
    Shape shape;
    Rect clip;

    friend bool operator==(const Item&, const Item&) = default;
  };

  /// Undoes a clipped() or a faded() at the end of its block.
  class [[nodiscard]] Scope {
   public:
    Scope(Scene& scene, Rect clip, float opacity);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    Scene& scene_;
    Rect outer_clip_;
    float outer_opacity_;
  };

  Scene() = default;
  Scene(float width, float height) : bounds_{0, 0, width, height}, clip_(bounds_) {}

  /// Makes room for that many shapes, which are costly to move.
  void reserve(std::size_t shapes) { items_.reserve(shapes); }

  void box(Rect rect, float radius, Paint fill, Stroke stroke = {});
  void circle(Point centre, float radius, Paint fill, Stroke stroke = {});
  void line(Point from, Point to, Stroke stroke);
  void line(std::vector<Point> points, Stroke stroke);
  /// A line with an open head, `head` long, at its last point.
  void arrow(std::vector<Point> points, Stroke stroke, float head = 7);
  void polygon(std::vector<Point> corners, Paint fill, Stroke stroke = {});
  void label(Point at, std::string_view words, TextStyle style = kBodyText);
  /// Aligned within the box, and made to fit it: see fitted().
  void label(Rect box, std::string_view words, TextStyle style = kBodyText);
  /// Wraps words into the top of `area`, and cuts the lines that it used off it.
  void paragraph(Rect& area, std::string_view words, TextStyle style = kBodyText);
  void raster(Raster raster);
  void solid(Solid solid);
  /// A shape as it is, never faded.
  void put(Item item);
  /// Shows a model's shapes at each placement, which should not overlap another. A clip inside the
  /// model is exact only where a placement keeps its edges level and upright.
  void place(const std::shared_ptr<const Scene>& model, std::span<const Transform> placements);
  /// Adds another scene's shapes, clipped but never faded, and without its spots and keys.
  void append(const Scene& other);

  /// An empty scene of the same size, in which to draw a model.
  std::shared_ptr<Scene> blank() const {
    return std::make_shared<Scene>(bounds_.width, bounds_.height);
  }

  Scope clipped(Rect clip) { return {*this, clip_.intersection(clip), opacity_}; }
  Scope faded(float opacity) { return {*this, clip_, opacity_ * opacity}; }

  /// Later spots lie over earlier ones.
  void add(Spot spot);
  /// A later binding of a key replaces an earlier one.
  void bind(std::string_view key, std::string_view action);

  Rect bounds() const { return bounds_; }
  const std::vector<Item>& items() const { return items_; }
  const std::vector<Spot>& spots() const { return spots_; }
  const std::vector<KeyBinding>& keys() const { return keys_; }

  /// The topmost spot at a point.
  std::optional<Hit> hit(Point p) const;
  const Spot* spot(int id) const;

 private:
  Paint dimmed(Paint paint) const;
  Stroke dimmed(Stroke stroke) const;

  Rect bounds_;
  Rect clip_;
  float opacity_ = 1;
  std::vector<Item> items_;
  std::vector<Spot> spots_;
  std::vector<KeyBinding> keys_;
};

}  // namespace halftwist
