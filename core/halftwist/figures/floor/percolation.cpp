// Furniture leaves field by field, clusters merge, and a loop appears that mirrors the robot.
#include <algorithm>
#include <cmath>
#include <utility>

#include "halftwist/base/text.h"
#include "halftwist/figures/common/robot.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/plot.h"
#include "halftwist/figures/floor/room/annotations.h"
#include "halftwist/figures/floor/room/field_map.h"
#include "halftwist/figures/panels.h"
#include "halftwist/floor/cluster_history.h"
#include "halftwist/floor/notation.h"
#include "halftwist/player/figure.h"

namespace halftwist {
namespace {

constexpr Key<Size> kSize{"size"};

constexpr int kLongestSide = 1024;
constexpr Role kLargestRole = hue(1);
constexpr std::string_view kFirstLoopMark = "first-loop";

constexpr Part kFloor = panel_part("floor", "The floor", 220);
constexpr Part kReadout = thin_part("readout", "Share of floor, and first loop", 22);
constexpr Part kPlot = panel_part("plot", "The largest patch", 130);
constexpr Part kShuffle = control_part("shuffle", "Another order");
constexpr std::array kParts{kFloor, kReadout, kPlot, kShuffle};

Result<Clean> clean_size(std::string_view typed, const Params& /*earlier*/) {
  return cleaned(parse_size(typed, kLongestSide));
}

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
/// out.
std::vector<Paint> cluster_paints(Look look) {
  constexpr std::array kOtherHues{hue(0), hue(2), hue(3), hue(4), hue(5)};
  std::vector<Paint> paints{
      look == Look::Room ? Role::Furniture : blend(Role::OnHue, Role::Furniture, 0.6F),
      kLargestRole};
  for (int i = 0; i < ClusterHistory::kHues; ++i) {
    const int tint = i / static_cast<int>(kOtherHues.size());
    paints.push_back(blend(kOtherHues[i % kOtherHues.size()], Role::Paper, 0.11F * tint));
  }
  return paints;
}

class PercolationFigure : public Figure {
 public:
  PercolationFigure(const Params& params, const Surface& surface, ClusterHistory history)
      : Figure(params),
        surface_(surface),
        history_(std::move(history)),
        first_(history_.first().value_or(kNever)),
        colours_(surface.size().area(), ClusterHistory::Furniture) {}

  int steps() const override { return surface_.size().area(); }
  int opening_step() const override { return steps() / 2; }

  void draw(Scene& scene, const View& view) const override {
    Panels floor(*this, kParts, view.bounds);
    const Rect area = floor.area;
    const bool stacked = area.width < 1.25F * area.height || !floor.has(kPlot);
    const float height = floor.has(kPlot) ? std::min(150.0F, 0.4F * area.height) : 22;
    Panels side = stacked
                      ? floor.bottom({kReadout, kPlot}, height, 4)
                      : floor.right({kReadout, kPlot}, std::min(380.0F, 0.38F * area.width), 20);
    if (floor) draw_floor(scene, view, floor.area);
    side.area = side.band(340);
    if (const Panels readout = side.top({kReadout}, stacked ? 22 : 42, stacked ? 0 : 12)) {
      draw_readout(scene, view.step, readout.band(stacked ? 22 : 42), stacked);
    }
    if (side) draw_plot(scene, view.step, side.area);
  }

  Caption caption(int step) const override {
    const ClusterHistory::Census census = history_.census(step);
    const std::string lead = text(percent(share(step), 1), " floor.");
    if (step == 0) {
      return {"All furniture.",
              "It will leave one field at a time, in a random order. Each patch of floor gets a "
              "colour."};
    }
    if (step == first_) {
      return {"A mirroring loop.",
              text("It is ", counted(history_.loop().size(), "step"), " long, and came when ",
                   percent(share(step), 1),
                   " of the room was floor. A very large square needs 59.3%.")};
    }
    if (step > first_) {
      return {lead, text("The first mirroring loop came at ", percent(share(first_), 1), ". ",
                         census.clusters == 1
                             ? "All the floor is one patch."
                             : text("The largest patch now has ", percent(share(census.largest), 1),
                                    " of the room."))};
    }
    return {lead, text(counted(census.clusters, "patch", "patches"),
                       census.clusters == 1 ? ", in gold, with " : "; the largest, in gold, has ",
                       counted(census.largest, "field"), ". ",
                       first_ != kNever ? "No loop mirrors the robot yet."
                                        : text("No loop on a ", surface_.gluing().title,
                                               " can ever mirror the robot."))};
  }

  Json brief_facts(int step) const override {
    return Json::object({{"laid", step},
                         {"first", step >= first_ ? history_.first() : std::nullopt},
                         {"clusters", history_.census(step).clusters},
                         {"largest", history_.census(step).largest}});
  }

  Json facts(int step) const override {
    Json facts = brief_facts(step);
    facts.add("room", room_text(step));
    return facts;
  }

  Table table(int step) const override {
    Table table{{"Fields laid", "Share of floor", "Clusters", "Largest", "First mirroring loop"},
                {{text(step), decimal(share(step), 4), text(history_.census(step).clusters),
                  text(history_.census(step).largest), step >= first_ ? text(first_) : "none"}}};
    Annotations::of(params()).add_to(table);
    return table;
  }

  std::vector<Mark> marks() const override {
    // It is there for scripts. A tick that could be seen would spoil the reader's guess.
    std::vector<Mark> marks{{static_cast<int>(std::ceil(kCriticalShare * steps())), "threshold",
                             "The threshold for a large floor", Role::Paper}};
    if (first_ != kNever)
      marks.push_back({first_, kFirstLoopMark, "The first mirroring loop", Role::Alarm});
    return marks;
  }

  /// Slowest where the clusters run together, and stopping to trace the loop.
  Timing timing(int step) const override {
    if (step == first_) return {3, 2};
    const bool eventful = share(step) > 0.48 && step < first_ && share(step) < 0.66;
    return {std::min(0.35, (eventful ? 50.0 : 10.0) / steps())};
  }

  std::vector<Control> controls(int /*step*/) const override { return {button_of(kShuffle)}; }

  /// A reader who is looking at one loop wants to see the next.
  Result<Edit> shuffle(const Request& request) const {
    return Edit{.values = {{kSeed, std::to_string(params()[kSeed] + 1)}},
                .mark = request.step == first_ ? kFirstLoopMark : ""};
  }

 private:
  static constexpr int kNever = Edit::kEnd;

  double share(int step) const { return static_cast<double>(step) / steps(); }

  const std::vector<std::uint8_t>& colours(int step) const {
    history_.recolour(colours_, std::exchange(coloured_step_, step), step);
    return colours_;
  }

  std::string room_text(int step) const {
    const auto [rows, cols] = surface_.size();
    std::string room(rows * (cols + 1) - 1, '/');
    char* next = room.data();
    const std::uint8_t* colour = colours(step).data();
    for (int row = 0; row < rows; ++row, ++next) {
      for (int col = 0; col < cols; ++col) {
        *next++ = *colour++ == ClusterHistory::Furniture ? '#' : '.';
      }
    }
    return room;
  }

  void draw_floor(Scene& scene, const View& view, Rect area) const {
    const Size size = surface_.size();
    const Annotations annotations = Annotations::of(params());
    area = area.inset(3 + annotations.margin());
    const FieldMap map(scene, area, surface_, params()[kLook]);
    // Where fields are much finer than the screen's pixels, a sample of them looks the same.
    if (map.grid().cell < 0.5F && std::min(size.rows, size.cols) > 256) {
      auto [half, sample] = halved(size, colours(view.step));
      FieldMap(scene, area, Surface(surface_.gluing(), half))
          .draw_fields(std::move(sample), cluster_paints(map.look()));
    } else {
      map.draw_fields(colours(view.step), cluster_paints(map.look()));
    }
    // A veil lets the loop stand out. Fields finer than a pixel blur to a soft ground without one.
    const float veil = view.step == first_ ? phase(view.progress, 0, 0.2F) : view.step > first_;
    scene.box(map.grid().bounds(), 0,
              {Role::Paper, 0.3F * veil * std::min(1.0F, map.grid().cell / 2)});
    map.draw_edges();
    annotations.draw_highlights(scene, map.grid().bounds(), size);
    annotations.draw_coordinates(scene, map.grid());
    if (view.step < first_) return;

    // The robot drives round as the loop is traced.
    const std::vector<Crossing>& loop = history_.loop();
    const float traced = view.step == first_ ? ease(view.progress) : 1;
    const float width = std::clamp(0.3F * map.grid().cell, 2.5F, 5.0F);
    map.draw_loop(loop, traced, {Role::Surface, width + 3});
    const Point reached = map.draw_loop(loop, traced, {Role::Alarm, width});
    Frame frame;
    for (int i = 0; i + 0.5F < traced * loop.size(); ++i) frame = loop[i].carry(frame);
    const float radius = std::clamp(0.3F * map.grid().cell, 9.0F, 16.0F);
    scene.circle(reached, 1.5F * radius, {Role::Surface, 0.9F});
    draw_robot(scene, reached, radius, frame.symmetry(), params()[kLook]);
  }

  void draw_readout(Scene& scene, int step, Rect area, bool stacked) const {
    const Rect heading = area.cut_top(22, stacked ? 0 : 2);
    scene.label(heading, text(percent(share(step), 1), " floor"),
                kHeadingText.sized(stacked ? TextSize::Body : TextSize::Large));
    const TextStyle style = step >= first_ ? kNoteText.in(Role::Alarm).bolded() : kNoteText;
    scene.label(
        stacked ? heading : area,
        step >= first_ ? text("First loop at ", percent(share(first_), 1)) : "No mirroring loop",
        style.aligned(stacked ? Align::Right : Align::Left));
  }

  void draw_plot(Scene& scene, int step, Rect area) const {
    scene.label(area.cut_top(18, 8), "Share of the room in the largest patch", kNoteText);
    scene.label(area.cut_bottom(16), "Share of the room that is floor",
                kNoteText.aligned(Align::Right));
    area.cut_bottom(Plot::kBelow);
    area.cut_left(Plot::kLeft);
    area.cut_right(6);
    draw_growth(scene, Plot(scene, area, {}, {}), step);
  }

  void draw_growth(Scene& scene, const Plot& plot, int step) const {
    plot.y_axis(round_ticks({}, 3, percent));
    std::vector<Point> curve;
    const auto height = [&](int at) { return share(history_.census(at).largest); };
    for (int at = 0; at < step; at += 1 + steps() / 400)
      curve.push_back(plot.at(share(at), height(at)));
    curve.push_back(plot.at(share(step), height(step)));
    const Point now = curve.back();
    scene.line(std::move(curve), {blend(kLargestRole, Role::Ink, 0.12F), 3});

    plot.x_axis(round_ticks({}, 3, percent));
    if (step >= first_) {
      plot.upright_rule(kCriticalShare, Role::Ink);
      scene.label(plot.at(kCriticalShare, 1) + Point{-6, 12}, "threshold: 59.3%",
                  kNoteText.in(Role::Ink).aligned(Align::Right));
      scene.circle(plot.at(share(first_), height(first_)), 4.5F, Role::Alarm);
    }
    if (step != first_) scene.circle(now, 4.5F, kLargestRole, {Role::Ink, 1.5F});
  }

  Surface surface_;
  ClusterHistory history_;
  int first_;
  mutable std::vector<std::uint8_t> colours_;  ///< Of coloured_step_, since the next is often near.
  mutable int coloured_step_ = 0;
};

Opening open_percolation(const Params& params) {
  const Surface surface(params[kSurface], params[kSize]);
  std::vector<int> order = co_await shuffle_fields(surface.size(), Random(params[kSeed]));
  ClusterHistory history = co_await ClusterHistory::record(surface, std::move(order));
  co_return make_figure<PercolationFigure>(params, surface, std::move(history));
}

constexpr std::array kSchema{
    kRectangleSurfaceParam,
    Param{.name = kSize,
          .label = "Size",
          .help = "One number, or rows by columns, such as 64 or 3x6. At most 1024×1024.",
          .example = "Such as 64, or 3x6.",
          .default_value = "64",
          .clean = clean_size,
          .stretches = true},
    Param{.name = kSeed,
          .label = "Seed",
          .help = "Decides the order in which the furniture leaves.",
          .example = "A whole number, such as 7.",
          .kind = Param::Kind::Seed,
          .default_value = "1"},
    kLookParam,
    highlight_param(clean_highlight_in_size),
    kCoordinatesParam};

constexpr auto kPresets = std::to_array<Preset>({
    {"mobius", "A Möbius strip", "size=64"},
    {"small", "Small enough to follow", "size=12"},
    {"large", "A large floor", "size=256"},
    {"thin", "A long, thin strip", "size=16x64"},
    {"klein", "A Klein bottle", "surface=klein"},
    {"torus", "A torus, which never mirrors", "surface=torus"},
});

constexpr auto kActions = std::to_array<Action>({
    {"shuffle", "", "takes the next seed", handled_by<&PercolationFigure::shuffle>},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"laid", "number", "Fields of floor so far."},
    {"first", "number | null",
     "How many there were at the first mirroring loop, once it has come."},
    {"clusters", "number", "Patches of floor."},
    {"largest", "number", "Fields in the largest."},
    {"room", "string", "The floor so far, in rows split by /."},
});

}  // namespace

extern constexpr FigureType kPercolationFigure{
    .id = "percolation",
    .title = "The first mirroring loop",
    .summary = "Furniture leaves in a random order until a loop of floor mirrors the robot.",
    .wide_height = 410,
    .narrow_height = 470,
    .schema = kSchema,
    .parts = kParts,
    .presets = kPresets,
    .actions = kActions,
    .facts = kFacts,
    .open = open_percolation};

}  // namespace halftwist
