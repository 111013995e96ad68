#include "halftwist/figures/floor/threshold/plots.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/plot.h"
#include "halftwist/figures/floor/threshold/sentences.h"
#include "halftwist/figures/floor/threshold/spots.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/percolation.h"

namespace halftwist::threshold {
namespace {

constexpr Role kData = Role::Upright;

void include(Range& range, double value, double reach) {
  range = {std::min(range.min, value - reach), std::max(range.max, value + reach)};
}

/// Makes room for a heap, or for every trial while they are too few to make one.
void include_trials(Range& range, const Series& series) {
  const Sample& sample = series.sample();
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
  const double unit = span > 0.15     ? 0.05
                      : span > 0.04   ? 0.01
                      : span > 0.012  ? 0.005
                      : span > 0.0009 ? 0.001
                                      : 0.0001;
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
  return finite_size_scale(std::sqrt(series.size().area()));
}

std::vector<Tick> size_ticks(const std::vector<Series>& all) {
  std::vector<Tick> ticks{{0, say("endless")}};
  for (const Series& series : all) {
    if (series.square()) ticks.push_back({scale_of(series), to_text(series.size())});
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

void draw_heading(Scene& scene, Rect& area, std::string_view words, Role role) {
  scene.paragraph(area, words, kHeadingText.in(role));
  area.cut_top(3);
}

void draw_axis_title(Scene& scene, Rect& area, Words title) {
  scene.label(area.cut_bottom(16), say(title), kNoteText.aligned(Align::Right));
  area.cut_bottom(Plot::kBelow);
}

void draw_threshold(Scene& scene, const Plot& plot) {
  plot.upright_rule(kCriticalShare, Role::Ink);
  const std::string known = say("threshold: {share}", as_percent(kCriticalShare, 1));
  const float reach = text_width(known, kNoteText) / 2;
  const Point top = plot.at(kCriticalShare, 1);
  scene.label(Point{std::min(top.x, plot.frame().right() - reach), top.y - 9}, known,
              kNoteText.in(Role::Ink).centred());
}

void draw_histograms(Scene& scene, Rect area, const Findings& found, const View& view) {
  const std::vector<Series>& all = found.all;
  draw_heading(scene, area, say(wording(found.event).histograms));
  draw_axis_title(scene, area, "Share of the room that was floor"_en);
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
    add_spot(scene, Panel::Histograms, i, both, all[i]);
    scene.label(name, name_of(all[i]),
                kNoteText.sized(name.height < 13 ? TextSize::Tiny : TextSize::Small));
    scene.line(row.at(0, 1), row.at(1, 1), {Role::Line});
    row.cut_top(0.12F * row.height);
    if (all[i].has_mean()) {
      draw_histogram(scene, row, shares, all[i].sample());
    } else if (row.height > 12) {
      scene.label(row, say("no trials yet"), kNoteText.aligned(Align::Right));
    }
  }

  const Plot plot(scene, area, shares, {});
  plot.x_axis(round_ticks(shares, 6, as_percent));
  if (!has_mirror_edge(found.gluing)) draw_threshold(scene, plot);
}

void draw_means(Scene& scene, Rect area, const Findings& found, const View& view) {
  const std::vector<Series>& all = found.all;
  const std::optional<FiniteSizeFit> fit = found.fit();
  const bool by_wrapping = found.level().has_value();
  if (fit) {
    const Estimate threshold(fit->threshold, fit->error);
    draw_heading(scene, area,
                 say("Heading for {share}, give or take {error}", threshold.share, threshold.error),
                 Role::Good);
  } else {
    draw_heading(
        scene, area,
        say(by_wrapping ? "Where the curves cross"_en : "Where the averages are heading"_en));
  }
  scene.paragraph(area,
                  say(by_wrapping ? "The p at which each size has Pinson’s chance"_en
                                  : wording(found.event).means),
                  kNoteText);
  area.cut_top(10);
  draw_axis_title(scene, area, "Fields along a side of the room"_en);
  area.cut_right(24);
  area.cut_left(Plot::kLeft + (by_wrapping ? 18 : 6));

  double widest = 0;
  const double least_reach = by_wrapping ? 0.00004 : 0.0005;
  Range shares{kCriticalShare - least_reach, kCriticalShare + least_reach};
  for (const Series& series : all) {
    widest = std::max(widest, scale_of(series));
    if (!series.has_mean()) continue;
    const Reading reading = found.reading(series);
    include(shares, reading.value, reading.error);
  }
  if (fit) include(shares, fit->threshold, fit->error);
  // Such readings crowd the known value, so its name goes in the corner, behind a sample of its
  // line.
  const bool crowded = by_wrapping || found.event == Event::Span;
  if (crowded) shares.min -= 0.15 * (shares.max - shares.min);
  shares = std::ranges::any_of(all, &Series::has_mean) ? rounded_out(shares) : Range{0.59, 0.62};
  const Plot plot(scene, area, {1.06 * widest, 0}, shares);
  plot.y_axis(round_ticks(shares, area.height < 130 ? 4 : 7, as_percent));
  plot.x_axis(size_ticks(all));
  plot.level_rule(kCriticalShare, Role::Ink);
  const std::string known = say("best known: {share}", as_percent(kCriticalShare, 4));
  Point name = plot.at(1.06 * widest, kCriticalShare) + Point{6, -10};
  if (crowded) {
    name = area.at(1, 1) - Point{text_width(known, kNoteText), 10};
    scene.line(name - Point{26, 0}, name - Point{6, 0}, {Role::Ink, 1.25F, 4});
  }
  scene.box({name.x - 4, name.y - 7, text_width(known, kNoteText) + 8, 15}, 0, Role::Paper);
  scene.label(name, known, kNoteText.in(Role::Ink));
  if (fit) draw_fit(scene, plot, *fit, widest);

  for (int i = 0; i < all.size(); ++i) {
    if (!all[i].has_mean()) continue;
    const Reading reading = found.reading(all[i]);
    const Point centre = plot.at(scale_of(all[i]), reading.value);
    if (pointed_at(view, i)) scene.circle(centre, 9, Role::Highlight);
    const Role role = all[i].square() ? kData : Role::Muted;
    if (all[i].has_spread()) {
      plot.mark(scale_of(all[i]), reading.value, reading.error, role);
    } else {
      scene.circle(centre, 3, {}, {role, 1.5F});
    }
    if (!all[i].square()) {
      scene.label(centre + Point{8, 0}, name_of(all[i]), kNoteText.sized(TextSize::Tiny));
    }
    add_spot(scene, Panel::Means, i, Rect::around(centre, 16, 16), all[i]);
  }
}

}  // namespace halftwist::threshold
