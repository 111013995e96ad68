// Furniture leaves field by field, clusters merge, and at last a loop or a path gets through.
#include <algorithm>
#include <cmath>
#include <utility>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/percolation/params.h"
#include "halftwist/figures/floor/percolation/picture.h"
#include "halftwist/figures/floor/percolation/sentences.h"
#include "halftwist/figures/panels.h"

namespace halftwist {
namespace percolation {
namespace {

/// It has this name for every event, so that a reader or a cue stays at it when the event changes.
constexpr std::string_view kFirstLoopMark = "first-loop";

constexpr Part kFloor = panel_part("floor", "The floor", 220);
constexpr Part kKey{.name = "key", .label = "The floor’s key", .occasional = true};
constexpr Part kReadout = thin_part("readout", "Share of floor, and first loop", 22);
constexpr Part kPlot = panel_part("plot", "The largest patch", 130);
constexpr Part kShuffle = control_part("shuffle", "Another order");
constexpr std::array kParts{kFloor, kKey, kReadout, kPlot, kShuffle};

class PercolationFigure : public Figure {
 public:
  PercolationFigure(const Params& params, Run run)
      : Figure(params),
        run_(std::move(run)),
        colours_(run_.surface.size().area(), ClusterHistory::Furniture) {}

  int steps() const override { return run_.steps; }
  int opening_step() const override { return run_.shuffled ? steps() / 2 : steps(); }

  void draw(Scene& scene, const View& view) const override {
    Panels floor(*this, kParts, view.bounds);
    if (!has_key(run_)) floor.omit({kKey});
    const Rect area = floor.area;
    const bool stacked = area.width < 1.25F * area.height || !floor.has(kPlot);
    const float height = floor.has(kPlot) ? std::min(150.0F, 0.4F * area.height) : 22;
    Panels side = stacked
                      ? floor.bottom({kReadout, kPlot}, height, 4)
                      : floor.right({kReadout, kPlot}, std::min(380.0F, 0.38F * area.width), 20);
    if (const Panels key = floor.bottom({kKey}, 20)) draw_key(scene, key.area, run_);
    if (floor) draw_floor(scene, floor.area, run_, colours(view.step), params(), view);
    side.area = side.band(340);
    if (const Panels readout = side.top({kReadout}, stacked ? 22 : 42, stacked ? 0 : 12)) {
      draw_readout(scene, readout.band(stacked ? 22 : 42), run_, view.step, stacked);
    }
    if (side) draw_growth(scene, side.area, run_, view.step);
  }

  Caption caption(int step) const override { return caption_for(run_, step); }

  Json brief_facts(int step) const override {
    Json facts = Json::object({{"laid", step},
                               {"first", step >= run_.first ? run_.first : Json()},
                               {"clusters", run_.history.census(step).clusters},
                               {"largest", run_.history.census(step).largest}});
    if (run_.spans()) facts.add("full", run_.from_top.extent[step]);
    return facts;
  }

  Json facts(int step) const override {
    Json facts = brief_facts(step);
    facts.add("room", room_text(step));
    return facts;
  }

  Table table(int step) const override {
    const ClusterHistory::Census census = run_.history.census(step);
    Table table{{say("Fields laid"), say("Share of floor"), say("Clusters"), say("Largest"),
                 name_of_first(run_.event)},
                {{text(step), written(fixed(run_.share(step), 4)), text(census.clusters),
                  text(census.largest), step >= run_.first ? text(run_.first) : say("not yet")}}};
    Annotations::of(params()).add_to(table);
    return table;
  }

  std::vector<Mark> marks() const override {
    std::vector<Mark> marks;
    // It is there for scripts. A tick that could be seen would spoil the reader's guess.
    if (run_.has_threshold()) {
      marks.push_back({static_cast<int>(std::ceil(kCriticalShare * steps())), "threshold",
                       say("The threshold for a large floor"), Role::Paper});
    }
    if (run_.first != Run::kNever)
      marks.push_back({run_.first, kFirstLoopMark, name_of_first(run_.event), Role::Alarm});
    return marks;
  }

  /// Slowest where the clusters run together, and stopping to trace the loop.
  Timing timing(int step) const override {
    if (step == run_.first) return {3, 2};
    const double share = run_.share(step);
    const bool eventful = run_.shuffled && share > 0.48 && step < run_.first && share < 0.66;
    return {std::min(0.35, (eventful ? 50.0 : 10.0) / std::max(steps(), 1))};
  }

  std::vector<Control> controls(int /*step*/) const override { return {button_of(kShuffle)}; }

  bool shows(std::string_view param) const override {
    return param != kShift.name || params()[kSurface] == kTorus;
  }

  /// A reader who is looking at one loop wants to see the next.
  Result<Edit> shuffle(const Request& request) const {
    return Edit{.values = {{kSeed, std::to_string(params()[kSeed] + 1)}},
                .mark = request.step == run_.first ? kFirstLoopMark : ""};
  }

 private:
  const std::vector<std::uint8_t>& colours(int step) const {
    run_.history.recolour(colours_, std::exchange(coloured_step_, step), step);
    return colours_;
  }

  std::string room_text(int step) const {
    const auto [rows, cols] = run_.surface.size();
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

  Run run_;
  mutable std::vector<std::uint8_t> colours_;  ///< Of coloured_step_, since the next is often near.
  mutable int coloured_step_ = 0;
};

Opening open_percolation(const Params& asked) {
  const Params params = with_file_unpacked(asked);
  const Size size = params[kSize];
  const bool shuffled = params.text(kLay) == kRandomOrder;
  std::vector<int> order;
  if (shuffled) order = co_await shuffle_fields(size, Random(params[kSeed]));
  for (const Field field : params[kLay].fields) order.push_back(size.index(field));
  Run run =
      co_await Run::record({gluing_of(params), size}, params[kEvent], std::move(order), shuffled);
  co_return make_figure<PercolationFigure>(params, std::move(run));
}

constexpr auto kPresets = std::to_array<Preset>({
    {"mobius", "A Möbius strip", "size=64"},
    {"small", "Small enough to follow", "size=12"},
    {"large", "A large floor", "size=256"},
    {"thin", "A long, thin strip", "size=16x64"},
    {"klein", "A Klein bottle", "surface=klein"},
    {"torus", "A torus, which never mirrors", "surface=torus"},
    {"span", "Water from top to bottom", "event=span;size=20"},
    {"wrap", "Round a torus", "event=wrap"},
    {"wrap-both", "Round a torus both ways", "event=wrap-both"},
});

constexpr auto kActions = std::to_array<Action>({
    {"shuffle", "", "takes the next seed", handled_by<&PercolationFigure::shuffle>},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"laid", "number", "Fields of floor so far."},
    {"first", "number | null", "How many there were when the event first happened, once it has."},
    {"clusters", "number", "Patches of floor."},
    {"largest", "number", "Fields in the largest."},
    {"full", "number", "For span, the fields that are joined to the top row.", Fact::Sometimes},
    {"room", "string", "The floor so far, in rows split by /."},
});

}  // namespace
}  // namespace percolation

extern constexpr FigureType kPercolationFigure{
    .id = "percolation",
    .title = "The first way through",
    .summary =
        "Furniture leaves in a random order until the floor mirrors the robot, spans or wraps.",
    .wide_height = 410,
    .narrow_height = 470,
    .schema = percolation::kSchema,
    .parts = percolation::kParts,
    .presets = percolation::kPresets,
    .actions = percolation::kActions,
    .facts = percolation::kFacts,
    .open = percolation::open_percolation};

}  // namespace halftwist
