#include "halftwist/figures/floor/threshold/plots.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/text.h"
#include "halftwist/figures/floor/plot.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/percolation.h"

namespace halftwist::threshold {
namespace {

constexpr int kFirstMeanSpot = 100;
constexpr Role kData = Role::Upright;

bool pointed_at(const View& view, int series) {
  return view.hovering(series) || view.hovering(kFirstMeanSpot + series);
}

void add_spot(Scene& scene, int id, Rect area, const Series& series) {
  scene.add({.id = id,
             .area = area,
             .label =
                 [&series](const Hit&) {
                   const Sample& sample = series.sample;
                   return text(
                       series.size.rows, "×", series.size.cols, ": ",
                       counted(sample.trials(), "trial"),
                       series.has_mean() ? ", average " + mean_of(series) : "",
                       series.has_spread() ? ", spread " + percent(sample.deviation(), 2) : "");
                 },
             .needs = Rights::All});
}

void include(Range& range, double value, double reach) {
  range = {std::min(range.min, value - reach), std::max(range.max, value + reach)};
}

/// Makes room for a heap, or for every trial while they are too few to make one.
void include_trials(Range& range, const Series& series) {
  const Sample& sample = series.sample;
  if (series.has_spread()) {
    include(range, sample.mean(), 3 * sample.deviation());
    return;
  }
  for (int bin = 0; bin < Sample::kMostBins; ++bin) {
    if (sample.bins()[bin] == 0) continue;
    include(range, sample.edge(bin), 0);
    include(range, sample.edge(bin + 1), 0);
  }
}

/// Widened to round numbers, so that the axis holds still while the data settle.
Range rounded_out(Range range) {
  const double span = range.max - range.min;
  const double unit = span > 0.15 ? 0.05 : span > 0.04 ? 0.01 : span > 0.012 ? 0.005 : 0.001;
  return {std::max(0.0, unit * std::floor(range.min / unit)),
          std::min(1.05, unit * std::ceil(range.max / unit))};
}

/// Bins are merged until a bar is a few pixels wide, and the tallest fills the row.
void draw_histogram(Scene& scene, Rect row, Range shares, const Sample& sample) {
  constexpr double kNarrowestBar = 2.5;
  const double bin_pixels =
      row.width * (sample.edge(1) - sample.edge(0)) / (shares.max - shares.min);
  const int merged = static_cast<int>(std::ceil(kNarrowestBar / bin_pixels));
  std::vector<int> bars(Sample::kMostBins / merged + 1);
  for (int bin = 0; bin < Sample::kMostBins; ++bin) bars[bin / merged] += sample.bins()[bin];

  const Plot plot(scene, row, shares, {0, 1.0 * *std::max_element(bars.begin(), bars.end())});
  const double gap = 0.5 * (shares.max - shares.min) / row.width;
  for (int bar = 0; bar < bars.size(); ++bar) {
    const double left = std::max(sample.edge(bar * merged), shares.min);
    const double right = std::min(sample.edge((bar + 1) * merged) - gap, shares.max);
    if (bars[bar] > 0 && left < right) {
      plot.bar(left, right, bars[bar], blend(kData, Role::Paper, 0.35F));
    }
  }
}

double scale_of(const Series& series) {
  return finite_size_scale(std::sqrt(series.size.area()));
}

std::string name_of(const Series& series) {
  return text(series.size.rows, "×", series.size.cols);
}

std::vector<Tick> size_ticks(const std::vector<Series>& all) {
  std::vector<Tick> ticks{{0, "endless"}};
  for (const Series& series : all) {
    if (series.square()) ticks.push_back({scale_of(series), to_text(series.size)});
  }
  return ticks;
}

/// The curve fades where squares are too small for the law, and so count for little in the fit.
void draw_fit(Scene& scene, const Plot& plot, const FiniteSizeFit& fit, double widest) {
  constexpr int kPieces = 24;
  const auto clip = scene.clipped(plot.frame().inset(-6, 0));
  const auto draw_up_to = [&](double end, Stroke stroke) {
    std::vector<Point> curve(kPieces + 1);
    for (int i = 0; i <= kPieces; ++i)
      curve[i] = plot.at(end * i / kPieces, fit.at(end * i / kPieces));
    scene.line(std::move(curve), stroke);
  };
  draw_up_to(widest, {{Role::Good, 0.45F}, 1.25F, 3});
  if (fit.holds_from > 0) draw_up_to(finite_size_scale(fit.holds_from), {Role::Good, 1.75F});
  plot.mark(0, fit.threshold, fit.error, Role::Good);
}

}  // namespace

std::string with_error(double value, double error) {
  int decimals = 0;
  while (decimals < 4 && 100 * error * std::pow(10.0, decimals) < 3) ++decimals;
  return text(percent(value, decimals), ", give or take ", decimal(100 * error, decimals));
}

std::string mean_of(const Series& series) {
  const Sample& sample = series.sample;
  if (!series.has_spread()) return percent(sample.mean());
  if (sample.deviation() == 0) return percent(sample.mean()) + ", alike in every trial";
  return with_error(sample.mean(), sample.standard_error());
}

void draw_histograms(Scene& scene, Rect area, const std::vector<Series>& all, const View& view) {
  scene.label(area.cut_top(20, 2), "When the first loop came, by size of room", kHeadingText);
  scene.label(area.cut_bottom(16), "Share of the room that was floor",
              kNoteText.aligned(Align::Right));
  area.cut_bottom(Plot::kBelow);
  area.cut_top(16);
  float widest = 0;
  Range shares{kCriticalShare, kCriticalShare};
  for (const Series& series : all) {
    widest = std::max(widest, text_width(name_of(series), kNoteText));
    include_trials(shares, series);
  }
  shares = shares.min < shares.max ? rounded_out(shares) : Range{0.45, 0.8};
  const Rect names = area.cut_left(widest + 2, 8);
  area.cut_right(8);

  const int count = static_cast<int>(all.size());
  for (int i = 0; i < count; ++i) {
    const Rect name = names.cell(i, 0, count, 1);
    Rect row = area.cell(i, 0, count, 1);
    const Rect both = Rect::between(name.at(0, 0), row.at(1, 1));
    if (pointed_at(view, i)) scene.box(both.inset(-3, 0), 4, {Role::Highlight, 0.3F});
    add_spot(scene, i, both, all[i]);
    scene.label(name, name_of(all[i]),
                kNoteText.sized(name.height < 13 ? TextSize::Tiny : TextSize::Small));
    scene.line(row.at(0, 1), row.at(1, 1), {Role::Line});
    row.cut_top(0.12F * row.height);
    if (all[i].has_mean()) {
      draw_histogram(scene, row, shares, all[i].sample);
    } else if (row.height > 12) {
      scene.label(row, "no trials yet", kNoteText.aligned(Align::Right));
    }
  }

  const Plot plot(scene, area, shares, {});
  plot.x_axis(round_ticks(shares, 6, percent));
  plot.upright_rule(kCriticalShare, Role::Ink);
  constexpr std::string_view kKnown = "threshold: 59.3%";
  const float reach = text_width(kKnown, kNoteText) / 2;
  const Point top = plot.at(kCriticalShare, 1);
  scene.label(Point{std::min(top.x, area.right() - reach), top.y - 9}, kKnown,
              kNoteText.in(Role::Ink).centred());
}

void draw_means(Scene& scene, Rect area, const std::vector<Series>& all,
                const std::optional<FiniteSizeFit>& fit, const View& view) {
  const Rect heading = area.cut_top(20, 2);
  if (fit) {
    scene.label(heading, "Heading for " + with_error(fit->threshold, fit->error),
                kHeadingText.in(Role::Good));
  } else {
    scene.label(heading, "Where the averages are heading", kHeadingText);
  }
  scene.label(area.cut_top(16, 10), "Average share of floor at the first loop", kNoteText);
  scene.label(area.cut_bottom(16), "Fields along a side of the room",
              kNoteText.aligned(Align::Right));
  area.cut_right(24);
  area.cut_bottom(Plot::kBelow);
  area.cut_left(Plot::kLeft + 6);

  double widest = 0;
  Range shares{kCriticalShare - 0.0005, kCriticalShare + 0.0005};
  for (const Series& series : all) {
    widest = std::max(widest, scale_of(series));
    if (!series.has_mean()) continue;
    include(shares, series.sample.mean(), series.has_spread() ? series.sample.standard_error() : 0);
  }
  if (fit) include(shares, fit->threshold, fit->error);
  shares = std::ranges::any_of(all, &Series::has_mean) ? rounded_out(shares) : Range{0.59, 0.62};
  const Plot plot(scene, area, {1.06 * widest, 0}, shares);
  plot.y_axis(round_ticks(shares, area.height < 130 ? 4 : 7, percent));
  plot.x_axis(size_ticks(all));
  plot.level_rule(kCriticalShare, Role::Ink);
  constexpr std::string_view kKnown = "best known: 59.2746%";
  const Point name = plot.at(1.06 * widest, kCriticalShare) + Point{6, -10};
  scene.box({name.x - 4, name.y - 7, text_width(kKnown, kNoteText) + 8, 15}, 0, Role::Paper);
  scene.label(name, kKnown, kNoteText.in(Role::Ink));
  if (fit) draw_fit(scene, plot, *fit, widest);

  for (int i = 0; i < all.size(); ++i) {
    if (!all[i].has_mean()) continue;
    const Sample& sample = all[i].sample;
    const Point centre = plot.at(scale_of(all[i]), sample.mean());
    if (pointed_at(view, i)) scene.circle(centre, 9, Role::Highlight);
    const Role role = all[i].square() ? kData : Role::Muted;
    if (all[i].has_spread()) {
      plot.mark(scale_of(all[i]), sample.mean(), sample.standard_error(), role);
    } else {
      scene.circle(centre, 3, {}, {role, 1.5F});
    }
    if (!all[i].square()) {
      scene.label(centre + Point{8, 0}, name_of(all[i]), kNoteText.sized(TextSize::Tiny));
    }
    add_spot(scene, kFirstMeanSpot + i, Rect::around(centre, 16, 16), all[i]);
  }
}

}  // namespace halftwist::threshold
