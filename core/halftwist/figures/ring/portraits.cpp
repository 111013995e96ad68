#include "halftwist/figures/ring/portraits.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/ring/trees.h"

namespace halftwist::ring {
namespace {

enum SpotId : std::uint8_t { LeavesBefore, LeavesAfter, Graph, Rings };

Number degrees(double place) {
  return fixed(360 * place, 8 * place == std::floor(8 * place) ? 0 : 1);
}

/// An element's pieces, laid out three ways.
class Portraits {
 public:
  Portraits(const Element& element, Rect pair, Rect graph, Rect rings)
      : places_(element.places()), after_(places_.size()), pair_(pair), graph_(graph) {
    for (const auto& [from, to] : element.pieces()) {
      const int i = static_cast<int>(before_.size());
      before_.push_back({interval_at(from), static_cast<int>(from.size()), i + 1});
      after_[places_[i]] = {interval_at(to), static_cast<int>(to.size()), i + 1};
    }
    const float radius = rings.width / 2;
    inside_ = {rings.centre(), 0.36F * radius, 0.64F * radius};
    outside_ = {rings.centre(), 0.7F * radius, radius};
  }

  int piece_at(const Hit& hit) const {
    if (hit.spot == Graph) return number_at(before_, (hit.at.x - graph_.x) / graph_.width);
    if (hit.spot == Rings) {
      const bool outside = length(hit.at - inside_.centre) > inside_.outer;
      return number_at(outside ? after_ : before_, inside_.place_of(hit.at));
    }
    // The hit may be from the frame before, when there were more leaves.
    const int col = std::min(hit.col, count() - 1);
    return (hit.spot == LeavesBefore ? before_ : after_)[col].number;
  }

  std::string describe(int number) const {
    const Arc& from = before_[number - 1];
    const Arc& to = image(from);
    const int doublings = from.depth - to.depth;
    const int power = std::abs(doublings);
    const std::string slope =
        text(doublings < 0 ? "1/" : "", power < 20 ? text(1 << power) : text("2^", power));
    return say("Piece {number} takes {start}°–{end}° to {newStart}°–{newEnd}°, with slope {slope}.",
               number, degrees(from.span.start), degrees(from.span.end()), degrees(to.span.start),
               degrees(to.span.end()), slope);
  }

  void add_spots(Scene& scene, const Panels& shown) const {
    const std::array areas{row(-1), row(1), graph_, outside_.bounds()};
    for (const SpotId id : {LeavesBefore, LeavesAfter, Graph, Rings}) {
      if (!shown.has(id < Graph ? kTreesPanel : id == Graph ? kGraphPanel : kRingPanel)) continue;
      scene.add({.id = id,
                 .area = areas[id],
                 .cols = id < Graph ? count() : 1,
                 .label = [all = *this](const Hit& hit) { return all.describe(all.piece_at(hit)); },
                 .needs = Rights::All});
    }
  }

  void draw_pair(Scene& scene, int marked) const {
    const Rect top = row(-1);
    const Rect bottom = row(1);
    for (const Arc& one : before_) {
      const Point from = top.cell(0, one.number - 1, 1, count()).at(0.5F, 1);
      const Point to = bottom.cell(0, places_[one.number - 1], 1, count()).at(0.5F, 0);
      std::vector<Point> wire;
      for (int i = 0; i <= 16; ++i) {
        wire.push_back({mix(from.x, to.x, ease(i / 16.0F)), mix(from.y, to.y, i / 16.0F)});
      }
      const auto fade = scene.faded(emphasis(one.number, marked));
      scene.line(wire, {paint_of(one.number), one.number == marked ? 4.0F : 2.0F});
    }
    const float rise = std::max(top.y - pair_.y, 1.0F);
    draw_trees(scene, top, rise, before_, 0, marked);
    draw_trees(scene, bottom, -rise, after_, 0, marked);
  }

  void draw_graph(Scene& scene, const Element* other, int marked) const {
    constexpr float kAxis = 6;
    scene.box(graph_, 0, Role::Surface, {Role::Line});
    for (const double quarter : {0.25, 0.5, 0.75}) {
      scene.line(plotted(quarter, 0), plotted(quarter, 1), {Role::Line});
      scene.line(plotted(0, quarter), plotted(1, quarter), {Role::Line});
    }
    for (const Arc& one : before_) {
      const Point low = plotted(one.span.start, image(one).span.start);
      const Point high = plotted(one.span.end(), image(one).span.end());
      const Paint paint = paint_of(one.number);
      const auto fade = scene.faded(emphasis(one.number, marked));
      if (one.number == marked) {
        scene.box(Rect::between(high, {low.x, graph_.bottom()}), 0, {paint.role, 0.25F});
        scene.box(Rect::between(high, {graph_.x, low.y}), 0, {paint.role, 0.25F});
      }
      scene.box({low.x, graph_.bottom() + 2, high.x - low.x, kAxis}, 0, paint);
      scene.box({graph_.x - 2 - kAxis, high.y, kAxis, low.y - high.y}, 0, paint);
      scene.line(low, high, {paint, 4});
    }
    if (other == nullptr) return;
    for (const auto& [from, to] : other->pieces()) {
      const Interval x = interval_at(from);
      const Interval y = interval_at(to);
      scene.line(plotted(x.start, y.start), plotted(x.end(), y.end()), {Role::Ink, 1.25F, 3});
    }
  }

  void draw_rings(Scene& scene, Turn turn, int marked) const {
    draw_arcs(scene, inside_, before_, {}, marked);
    draw_arcs(scene, outside_, after_, turn, marked);
    // The east, where the trees and the graph cut the ring open.
    scene.line(inside_.at(0, -0.3F), outside_.at(0, 1), {Role::Ink, 1.5F});
  }

 private:
  int count() const { return static_cast<int>(before_.size()); }
  const Arc& image(const Arc& piece) const { return after_[places_[piece.number - 1]]; }
  Point plotted(double x, double y) const { return graph_.at(x, 1 - y); }

  /// The row of leaves above the middle, for −1, or below it, for 1.
  Rect row(int side) const {
    const float height = std::min(18.0F, pair_.height / 5);
    const float offset = side * (0.1F * pair_.height + height / 2);
    return Rect::around(pair_.centre() + Point{0, offset}, pair_.width, height);
  }

  std::vector<int> places_;
  std::vector<Arc> before_;
  std::vector<Arc> after_;
  Rect pair_;
  Rect graph_;
  Annulus inside_;
  Annulus outside_;
};

Rect titled(Scene& scene, const Panels& panel, Words title, Words note) {
  Rect area = panel.area;
  if (!panel) return area;
  scene.label(area.cut_top(18), say(title), kHeadingText.centred());
  if (area.height > 90)
    scene.label(area.cut_top(22).inset(0, -1.5F), say(note), kNoteText.centred());
  return area;
}

}  // namespace

void draw_portraits(Scene& scene, Panels panels, const Element& element, const Element* other,
                    Turn turn, const View& view) {
  const Panels shown = panels;
  // A picture alone is square, close under its title.
  if (!panels.several()) panels.area = panels.band(panels.area.width + 40);
  const Rect area = panels.area;
  const float share = panels.has(kGraphPanel) && panels.has(kRingPanel) ? 0.36F : 0.5F;
  const Panels first = area.width < 1.3F * area.height
                           ? panels.top({kTreesPanel}, 0.53F * area.height, 8)
                           : panels.left({kTreesPanel}, share * area.width, 16);
  const Panels second = panels.left({kGraphPanel}, panels.area.width / 2 - 6, 12);
  const Rect pair = titled(scene, first, "Pair of trees"_en, "before above, after below"_en);
  const Rect graph = titled(scene, second, "Graph"_en,
                            other != nullptr ? "second word dashed"_en : "after against before"_en)
                         .fitted(1)
                         .inset(5)
                         .moved({3, -3});
  const Rect rings =
      titled(scene, panels, "On the ring"_en,
             shown.several() ? "before inside"_en : "before inside, after outside"_en);

  const Portraits portraits(element, pair, graph, rings.fitted(1).inset(1));
  const int marked = view.hover ? portraits.piece_at(*view.hover) : kUnmarked;
  if (first) portraits.draw_pair(scene, marked);
  if (second) portraits.draw_graph(scene, other, marked);
  if (panels) portraits.draw_rings(scene, turn, marked);
  portraits.add_spots(scene, shown);
}

}  // namespace halftwist::ring
