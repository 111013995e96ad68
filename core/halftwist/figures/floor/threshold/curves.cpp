#include "halftwist/figures/floor/threshold/curves.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/threshold/plots.h"
#include "halftwist/figures/floor/threshold/sentences.h"
#include "halftwist/figures/floor/threshold/spots.h"
#include "halftwist/floor/percolation.h"

namespace halftwist::threshold {
namespace {

/// The p at which a curve has a chance.
float p_at(const std::vector<Point>& curve, float chance) {
  for (int i = 1; i < curve.size(); ++i) {
    const Point low = curve[i - 1];
    const Point high = curve[i];
    if (high.y > chance)
      return mix(low.x, high.x, std::max(0.0F, chance - low.y) / (high.y - low.y));
  }
  return curve.back().x;
}

/// Round numbers that hold the rise of every curve, so that the axis holds still as they settle.
Range range_of(const Findings& found) {
  Range range{kCriticalShare, kCriticalShare};
  for (const Series& series : found.all) {
    if (!series.has_mean()) continue;
    range = {std::min<double>(range.min, p_at(series.curve(), 0.04F)),
             std::max<double>(range.max, p_at(series.curve(), 0.96F))};
  }
  if (range.min == range.max) return {0.45, 0.75};
  const double unit = range.max - range.min > 0.1 ? 0.05 : 0.01;
  return {unit * std::floor(range.min / unit), unit * std::ceil(range.max / unit)};
}

/// How many of the sizes are larger.
int rank_of(const Findings& found, int number) {
  int rank = 0;
  for (int other = 0; other < found.all.size(); ++other) {
    const int excess = found.all[other].size().area() - found.all[number].size().area();
    if (excess > 0 || (excess == 0 && other < number)) ++rank;
  }
  return rank;
}

/// The largest size is the darkest, and in mono each smaller one has shorter dashes.
Paint paint_of(const Findings& found, int number) {
  constexpr std::array kDashes{Hatch::Solid, Hatch::Level, Hatch::Rising, Hatch::Dots};
  const int larger = rank_of(found, number);
  const float rank = larger / std::max(found.all.size() - 1.0F, 1.0F);
  const Paint paint = rank < 0.5F ? blend(Role::Ink, Role::Upright, 2 * rank)
                                  : blend(Role::Upright, Role::Paper, 0.7F * (rank - 0.5F));
  return paint.in_mono(kDashes[larger % kDashes.size()]);
}

void draw_curve(Scene& scene, const Plot& plot, const std::vector<Point>& curve, Stroke stroke) {
  std::vector<Point> line{plot.at(0, 0)};
  for (const Point point : curve) line.push_back(plot.at(point.x, point.y));
  line.push_back(plot.at(1, 1));
  const auto clip = scene.clipped(plot.frame().inset(0, -4));
  scene.line(std::move(line), stroke);
}

/// Words on a patch of paper, beginning at a point. Returns the patch.
Rect draw_tag(Scene& scene, Point at, std::string_view words, const TextStyle& style) {
  const Rect patch{at.x - 2, at.y - style.em() / 2, text_width(words, style) + 4, style.em()};
  scene.box(patch, 2, {Role::Paper, 0.85F});
  scene.label(at, words, style);
  return patch;
}

/// Rising curves leave the top left and the bottom right free. Names stand there in turn, each tied
/// to a dot on its curve. The largest go outermost, where their curves are furthest apart.
void name_curve(Scene& scene, const Plot& plot, const Findings& found, int number) {
  const Series& series = found.all[number];
  const Rect frame = plot.frame();
  const int rank = rank_of(found, number);
  const int rows = static_cast<int>(found.all.size() + 1) / 2;
  const float pitch = std::clamp(0.3F * frame.height / rows, 11.0F, 17.0F);
  const int row = rank / 2;
  const float inward = (0.7F + row) * pitch / frame.height;
  if (inward > 0.46F) return;

  const bool left = rank % 2 == 1;
  const float chance = left ? 1 - inward : inward;
  const Point dot = plot.at(p_at(series.curve(), chance), chance);
  const Paint paint = paint_of(found, number);
  const TextStyle style =
      kNoteText.in(Role::Ink).sized(pitch < 13 ? TextSize::Tiny : TextSize::Small);
  const std::string name = name_of(series);
  const float width = text_width(name, style);
  const Point start{left ? frame.x + 4 : frame.right() - width - 2, dot.y};
  scene.line(dot, start + Point{width / 2, 0}, {{Role::Muted, 0.7F}, 1, 2});
  scene.box({start.x - 2, dot.y - 1, width + 4, 2}, 0, Role::Paper);
  add_spot(scene, Panel::Curves, number, draw_tag(scene, start, name, style), series);
  scene.circle(dot, 3.25F, paint.in_mono(Hatch::Solid), {Role::Paper, 1});
}

void draw_level(Scene& scene, const Plot& plot, Range range, double level) {
  plot.level_rule(level, Role::Good);
  // The names of the curves come nearest to it from one side, so its own goes on the other.
  const std::string name = say("Pinson: {chance}", as_percent(level, 1));
  const TextStyle style = kNoteText.in(Role::Good);
  draw_tag(scene,
           level > 0.5 ? plot.at(range.min, level) + Point{4, 9}
                       : plot.at(range.max, level) - Point{text_width(name, style) + 2, 9},
           name, style);
}

}  // namespace

void draw_curves(Scene& scene, Rect area, const Findings& found, const View& view) {
  draw_heading(scene, area, say(wording(found.event).curves));
  draw_axis_title(scene, area, "p, the chance that each field is floor"_en);
  area.cut_top(18);
  area.cut_left(Plot::kLeft);
  area.cut_right(14);
  const Range range = range_of(found);
  const Plot plot(scene, area, range, {});
  plot.y_axis(round_ticks({}, 3, as_percent));
  plot.x_axis(round_ticks(range, 7, as_percent));
  if (!has_mirror_edge(found.gluing)) draw_threshold(scene, plot);

  const int count = static_cast<int>(found.all.size());
  for (int i = 0; i < count; ++i) {
    if (!found.all[i].has_mean()) continue;
    if (pointed_at(view, i)) draw_curve(scene, plot, found.all[i].curve(), {Role::Highlight, 7});
    draw_curve(scene, plot, found.all[i].curve(), {paint_of(found, i), 1.75F});
  }
  if (const std::optional<double> level = found.level()) draw_level(scene, plot, range, *level);
  for (int i = 0; i < count; ++i) {
    if (found.all[i].has_mean()) name_curve(scene, plot, found, i);
  }
  if (std::ranges::none_of(found.all, &Series::has_mean)) {
    scene.label(area.at(1, 1) - Point{0, 12}, say("no trials yet"),
                kNoteText.aligned(Align::Right));
  }
}

}  // namespace halftwist::threshold
