#include "halftwist/figures/play/hops/chart.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/forest/captions.h"
#include "halftwist/figures/floor/plot.h"

namespace halftwist::hops {
namespace {

constexpr int kKindCount = kKinds.size();
constexpr float kKeyRow = 20;
constexpr float kKeySample = 30;
constexpr float kKeyGap = 14;
constexpr int kSpotsInChart = 100;

int fields_of(const Costs& costs) {
  return costs[0].side * costs[0].side;
}

Number shown(double hops) {
  return fixed(hops, hops < 100 ? 1 : 0);
}

/// Each kind has a shape and a line of its own, so that none needs its colour.
Stroke stroke_of(int kind) {
  constexpr std::array kDashes{0.0F, 6.0F, 3.0F, 0.0F};
  return {blend(hue(kind), Role::Ink, 0.35F).in_mono(Hatch::Solid), 2, kDashes[kind]};
}

void draw_marker(Scene& scene, Point centre, int kind) {
  const Paint paint = stroke_of(kind).paint;
  const bool solid = kind == 0 || kind == kKindCount - 1;
  const Paint fill = solid ? paint : Role::Paper;
  if (kind == kKindCount - 1) {
    scene.circle(centre, 3.5F, fill, {paint, 1.5F});
    return;
  }
  const int count = kind == 1 ? 3 : 4;
  std::vector<Point> corners(count);
  for (int i = 0; i < count; ++i) {
    corners[i] = polar(centre, 4.75F, (kind == 0 ? kPi / 4 : kPi / 2) + 2 * kPi * i / count);
  }
  scene.polygon(std::move(corners), fill, {paint, 1.5F});
}

void draw_axes(const Plot& plot, std::span<const Costs> sizes, double most) {
  std::vector<Tick> across;
  for (int fields = fields_of(sizes.front()); fields <= fields_of(sizes.back()); fields *= 4) {
    across.push_back({std::log(fields), written(fields)});
  }
  std::vector<Tick> up;
  for (int hops = 1; hops <= most; hops *= 10) {
    up.push_back({std::log(hops), written(hops)});
    if (3 * hops <= most && plot.frame().height > 150) {
      up.push_back({std::log(3 * hops), written(3 * hops)});
    }
  }
  plot.y_axis(up);
  plot.x_axis(across);
}

/// Beside the ends of the lines, and pushed apart upwards where those are close.
void draw_last_values(Scene& scene, const Plot& plot, const Costs& costs, Orders orders) {
  constexpr TextStyle kStyle = kHeadingText.sized(TextSize::Small);
  std::array<double, kKindCount> values{};
  for (int kind = 0; kind < kKindCount; ++kind) values[kind] = hops_per_field(costs[kind], orders);
  std::ranges::sort(values);
  float lowest = plot.frame().bottom();
  for (const double value : values) {
    const float y = std::min(plot.at(0, std::log(value)).y + 2, lowest);
    scene.label(Point{plot.frame().right() + 9, y}, written(shown(value)), kStyle);
    lowest = y - kStyle.em();
  }
}

std::string describe(const Costs& costs, Orders orders) {
  std::string words = say("Hops for each field, with {fields:# field|# fields}.", fields_of(costs));
  for (const ForestCost& cost : costs) {
    words = sentences({words, say("{method}: {hops}.", forest::name_of(cost.tricks),
                                  shown(hops_per_field(cost, orders)))});
  }
  return words;
}

float key_entry_width(int kind) {
  return kKeySample + 6 + text_width(forest::name_of(kKinds[kind]), kNoteText) + kKeyGap;
}

float key_row_width() {
  float width = 0;
  for (int kind = 0; kind < kKindCount; ++kind) width += key_entry_width(kind);
  return width;
}

}  // namespace

double hops_per_field(const ForestCost& cost, Orders orders) {
  return (orders == Orders::Random ? cost.random : cost.worst) / (cost.side * cost.side);
}

void draw_chart(Scene& scene, Rect area, std::span<const Costs> sizes, Orders orders,
                const View& view) {
  constexpr float kLastValues = 46;
  scene.label(area.cut_top(20),
              orders == Orders::Random ? say("Random orders") : say("The worst orders found"),
              kHeadingText.centred());
  scene.label(area.cut_top(16, 4), say("Hops for each field"), kNoteText);
  area.cut_left(Plot::kLeft);
  area.cut_right(kLastValues);
  scene.label(area.cut_bottom(16, Plot::kBelow), say("Fields on the floor"), kNoteText.centred());

  const double most = 1.2 * hops_per_field(sizes.back()[0], Orders::Worst);
  const Plot plot(scene, area,
                  {std::log(fields_of(sizes.front())) - 0.2, std::log(fields_of(sizes.back()))},
                  {0, std::log(most)});
  draw_axes(plot, sizes, most);

  int id = orders == Orders::Random ? 0 : kSpotsInChart;
  for (const Costs& costs : sizes) {
    const double x = std::log(fields_of(costs));
    if (view.hovering(id)) plot.upright_rule(x, Role::Muted);
    scene.add({.id = id++,
               .area = Rect::around({plot.at(x, 0).x, area.centre().y}, area.width / sizes.size(),
                                    area.height),
               .label = [&costs, orders](const Hit& /*hit*/) { return describe(costs, orders); },
               .needs = Rights::All});
  }
  for (int kind = 0; kind < kKindCount; ++kind) {
    std::vector<Point> points;
    for (const Costs& costs : sizes) {
      points.push_back(
          plot.at(std::log(fields_of(costs)), std::log(hops_per_field(costs[kind], orders))));
    }
    scene.line(points, stroke_of(kind));
    for (const Point point : points) draw_marker(scene, point, kind);
  }
  draw_last_values(scene, plot, sizes.back(), orders);
}

float key_height(float width) {
  return key_row_width() <= width ? kKeyRow : 2.6F * kKeyRow;
}

void draw_key(Scene& scene, Rect area) {
  const bool one_row = key_row_width() <= area.width;
  const float left = std::max(key_entry_width(0), key_entry_width(2));
  const float right = std::max(key_entry_width(1), key_entry_width(3));
  const float first_column = area.width * left / (left + right);
  Rect row = area;
  if (one_row) row.cut_left((area.width - key_row_width()) / 2);
  for (int kind = 0; kind < kKindCount; ++kind) {
    if (!one_row && kind % 2 == 0) row = area.cell(kind / 2, 0, 2, 1);
    Rect entry = row.cut_left(one_row         ? key_entry_width(kind)
                              : kind % 2 == 0 ? first_column
                                              : row.width);
    const Rect sample = entry.cut_left(kKeySample, 6).inset(2, 0);
    scene.line(sample.at(0, 0.5F), sample.at(1, 0.5F), stroke_of(kind));
    draw_marker(scene, sample.centre(), kind);
    scene.label(entry, forest::name_of(kKinds[kind]), kNoteText);
  }
}

}  // namespace halftwist::hops
