#include "halftwist/figures/floor/percolation/picture.h"

#include <algorithm>
#include <array>
#include <utility>

#include "halftwist/base/say.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/floor/percolation/sentences.h"
#include "halftwist/figures/floor/plot.h"
#include "halftwist/figures/floor/room/annotations.h"
#include "halftwist/figures/floor/room/field_map.h"

namespace halftwist::percolation {
namespace {

constexpr Role kLargestRole = hue(1);
constexpr Role kWaterRole = hue(3);

/// What a field is while Span is waited for.
enum Wetness : std::uint8_t { Blocked, Dry, Full, Spanning };

/// By Wetness. Each is darker than the one before, in either theme.
constexpr std::array<Paint, 3> kWaterPaints{
    Role::Linen, blend(kWaterRole, Role::Linen, 0.4F).in_mono(Hatch::Dots),
    blend(kWaterRole, Role::Slate, 0.12F).in_mono(Hatch::Rising)};

/// Every second row and column, from the first.
std::pair<Size, std::vector<std::uint8_t>> halved(Size size, std::span<const std::uint8_t> cells) {
  const Size half{(size.rows + 1) / 2, (size.cols + 1) / 2};
  std::vector<std::uint8_t> kept(half.area());
  std::uint8_t* next = kept.data();
  for (int row = 0; row < size.rows; row += 2) {
    const std::uint8_t* const first = &cells[size.index({row, 0})];
    for (int col = 0; col < size.cols; col += 2) *next++ = first[col];
  }
  return {half, std::move(kept)};
}

/// For ClusterHistory's colours. Plain furniture is dark in both themes, so that the floor stands
/// out. In mono it is bare, and the largest cluster is black.
std::vector<Paint> cluster_paints(Look look) {
  constexpr std::array kOtherHues{hue(0), hue(2), hue(3), hue(4), hue(5)};
  constexpr std::array kHatches{Hatch::Rising, Hatch::Dots,    Hatch::Level, Hatch::Falling,
                                Hatch::Spots,  Hatch::Squares, Hatch::Plumb, Hatch::Diamonds};
  const Paint furniture =
      look == Look::Room ? Role::Furniture : blend(Role::OnHue, Role::Furniture, 0.6F);
  std::vector<Paint> paints{furniture.in_mono(Hatch::Blank),
                            Paint(kLargestRole).in_mono(Hatch::Solid)};
  for (int i = 0; i < ClusterHistory::kHues; ++i) {
    const int tint = i / static_cast<int>(kOtherHues.size());
    paints.push_back(blend(kOtherHues[i % kOtherHues.size()], Role::Paper, 0.11F * tint)
                         .in_mono(kHatches[i % kHatches.size()]));
  }
  return paints;
}

std::vector<Paint> floor_paints(const Run& run, Look look) {
  std::vector<Paint> paints = cluster_paints(look);
  if (!run.spans()) return paints;
  paints[Blocked].hatch = Hatch::Solid;
  std::ranges::copy(kWaterPaints, &paints[Dry]);
  return paints;
}

/// Turns the colours of clusters into Wetness.
void pour(std::span<std::uint8_t> colours, const Run& run, int step) {
  const int* from_top = run.from_top.reached_at.data();
  const int* from_bottom = run.from_bottom.reached_at.data();
  for (std::uint8_t& colour : colours) {
    const bool full = *from_top++ <= step;
    const bool drains = *from_bottom++ <= step;
    if (colour != ClusterHistory::Furniture) colour = !full ? Dry : drains ? Spanning : Full;
  }
}

/// The sign of water, for those who cannot go by its colour.
void draw_ripple(Scene& scene, Rect field) {
  scene.line({field.at(0.26F, 0.55F), field.at(0.42F, 0.44F), field.at(0.58F, 0.56F),
              field.at(0.74F, 0.45F)},
             {Paint(Role::Slate, 0.5F).in_mono(Hatch::Clear), 1.25F});
}

void draw_ripples(Scene& scene, const Grid& grid, const Run& run, int step) {
  if (!run.spans() || grid.cell < 10) return;
  for (int index = 0; index < grid.size.area(); ++index) {
    if (run.from_top.reached_at[index] > step) continue;
    draw_ripple(scene, grid.rect(grid.size.field(index)));
  }
}

/// The first trail of a witness is solid, and the second dashed.
Stroke trail_stroke(int number, float width) {
  return number == 0 ? Stroke{Role::Alarm, width} : Stroke{Role::Ink, 0.8F * width, 2 * width};
}

/// Draws the first `share` of a trail, and returns the point reached.
Point draw_trail(const FieldMap& map, const Trail& trail, float share, Stroke stroke) {
  // The map draws loops, so a last step that is never taken leads back to the start.
  std::vector<Crossing> loop = trail.steps;
  loop.push_back({.to = trail.from});
  share *= static_cast<float>(trail.steps.size()) / loop.size();
  return map.draw_loop(loop, share, stroke);
}

/// The robot drives along the first trail as it is traced.
void draw_witness(Scene& scene, const FieldMap& map, const Run& run, float traced, Look look) {
  const float width = std::clamp(0.3F * map.grid().cell, 2.5F, 5.0F);
  for (const Trail& trail : run.witness) draw_trail(map, trail, traced, {Role::Surface, width + 3});
  const Point reached = draw_trail(map, run.witness[0], traced, trail_stroke(0, width));
  if (run.witness.size() > 1) draw_trail(map, run.witness[1], traced, trail_stroke(1, width));
  const std::vector<Crossing>& steps = run.witness[0].steps;
  Frame frame;
  for (int i = 0; i + 0.5F < traced * steps.size(); ++i) frame = steps[i].carry(frame);
  const float radius = std::clamp(0.3F * map.grid().cell, 9.0F, 16.0F);
  scene.circle(reached, 1.5F * radius, {Role::Surface, 0.9F});
  draw_robot(scene, reached, radius, frame.symmetry(), look);
}

}  // namespace

void draw_floor(Scene& scene, Rect area, const Run& run, std::vector<std::uint8_t> colours,
                const Params& params, const View& view) {
  const Size size = run.surface.size();
  const Annotations annotations = Annotations::of(params);
  area = area.inset(3 + annotations.margin());
  // Water shows best between plain blocks, as the courses draw it.
  const FieldMap map(scene, area, run.surface, run.spans() ? Look::Plain : params[kLook]);
  if (run.spans()) pour(colours, run, view.step);
  // Where fields are much finer than the screen's pixels, a sample of them looks the same.
  if (map.grid().cell < 0.5F && std::min(size.rows, size.cols) > 256) {
    auto [half, sample] = halved(size, colours);
    const Gluing& gluing = run.surface.gluing();
    FieldMap(scene, area,
             Surface(gluing.shift() == 0 ? gluing : shifted_torus(gluing.shift() / 2), half))
        .draw_fields(std::move(sample), floor_paints(run, map.look()));
  } else {
    map.draw_fields(std::move(colours), floor_paints(run, map.look()));
  }
  draw_ripples(scene, map.grid(), run, view.step);
  // A veil lets a loop stand out. Fields finer than a pixel blur to a soft ground without one.
  const bool arriving = view.step == run.first;
  const float veil = arriving ? phase(view.progress, 0, 0.2F) : view.step > run.first;
  if (!run.spans()) {
    scene.box(map.grid().bounds(), 0,
              Paint(Role::Paper, 0.3F * veil * std::min(1.0F, map.grid().cell / 2))
                  .in_mono(Hatch::Clear));
  }
  map.draw_edges();
  annotations.draw_highlights(scene, map.grid().bounds(), size);
  annotations.draw_coordinates(scene, map.grid());
  if (view.step < run.first) return;
  draw_witness(scene, map, run, arriving ? ease(view.progress) : 1, params[kLook]);
}

bool has_key(const Run& run) {
  return run.spans() || run.witness.size() > 1;
}

void draw_key(Scene& scene, Rect area, const Run& run) {
  constexpr float kSign = 22;
  constexpr float kGap = 12;
  constexpr std::array kWater{"dry"_en, "full"_en, "top to bottom"_en};
  constexpr std::array kLoops{"round one way"_en, "round the other"_en};
  constexpr std::array kLoop{"the first loop"_en};
  std::span<const Words> names = kLoop;
  if (run.witness.size() > 1) names = kLoops;
  if (run.spans()) names = kWater;
  const auto width_in = [&](const TextStyle& style) {
    float width = -kGap;
    for (const Words name : names) width += kSign + text_width(say(name), style) + kGap;
    return width;
  };
  const TextStyle style =
      width_in(kNoteText) <= area.width ? kNoteText : kNoteText.sized(TextSize::Tiny);
  Point at = area.centre() - Point{width_in(style) / 2, 0};
  for (int i = 0; i < names.size(); ++i) {
    const Rect sign = Rect::around(at + Point{9, 0}, 16, 16);
    if (run.spans()) {
      scene.box(sign, 2, kWaterPaints[i], {Role::Muted});
      if (i > 0) draw_ripple(scene, sign);
    } else {
      scene.line(at, at + Point{17, 0}, trail_stroke(i, 2.5F));
    }
    const std::string name = say(names[i]);
    scene.label(at + Point{kSign, 0}, name, style);
    at.x += kSign + text_width(name, style) + kGap;
  }
}

void draw_readout(Scene& scene, Rect area, const Run& run, int step, bool stacked) {
  const std::string share = say("{share} floor", as_percent(run.share(step), 1));
  const TextStyle heading = kHeadingText.sized(stacked ? TextSize::Body : TextSize::Large);
  scene.label(stacked ? area.cut_left(text_width(share, heading) + 1, 8) : area.cut_top(22, 2),
              share, heading);
  const TextStyle style = step >= run.first ? kNoteText.in(Role::Alarm).bolded() : kNoteText;
  scene.label(area, readout_for(run, step), style.aligned(stacked ? Align::Right : Align::Left));
}

void draw_growth(Scene& scene, Rect area, const Run& run, int step) {
  // The swatch shows which part of the floor is meant.
  const Role role = run.spans() ? kWaterRole : kLargestRole;
  Rect title = area;
  scene.box(title.cut_left(12, 6).cut_top(16).inset(0, 2), 2,
            Paint(role).in_mono(run.spans() ? Hatch::Dots : Hatch::Solid));
  scene.paragraph(title,
                  say(run.spans() ? "Share of the room that is full of water"_en
                                  : "Share of the room in the largest patch"_en),
                  kNoteText);
  area.cut_top(title.y - area.y, 10);
  scene.label(area.cut_bottom(16), say("Share of the room that is floor"),
              kNoteText.aligned(Align::Right));
  area.cut_bottom(Plot::kBelow);
  area.cut_left(Plot::kLeft);
  area.cut_right(6);
  const Plot plot(scene, area, {}, {});
  plot.y_axis(round_ticks({}, 3, as_percent));

  const auto point_at = [&](int at) {
    return plot.at(run.share(at), run.share(run.spans() ? run.from_top.extent[at]
                                                        : run.history.census(at).largest));
  };
  std::vector<Point> curve;
  for (int at = 0; at < step; at += 1 + run.steps / 400) curve.push_back(point_at(at));
  curve.push_back(point_at(step));
  scene.line(std::move(curve), {blend(role, Role::Ink, 0.12F).in_mono(Hatch::Solid), 3});

  plot.x_axis(round_ticks({}, 3, as_percent));
  if (step >= run.first && run.has_threshold()) {
    plot.upright_rule(kCriticalShare, Role::Ink);
    scene.label(plot.at(kCriticalShare, 1) + Point{-6, 12},
                say("threshold: {share}", as_percent(kCriticalShare, 1)),
                kNoteText.in(Role::Ink).aligned(Align::Right));
  }
  if (step >= run.first) scene.circle(point_at(run.first), 4.5F, Role::Alarm);
  if (step != run.first) scene.circle(point_at(step), 4.5F, role, {Role::Ink, 1.5F});
}

}  // namespace halftwist::percolation
