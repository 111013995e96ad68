#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/polyform/saved_findings.h"
#include "halftwist/figures/polyform/tiling/params.h"
#include "halftwist/figures/polyform/tiling/state.h"
#include "halftwist/polyform/notation.h"

namespace halftwist {
namespace polyform {
namespace {

/// The timeline is the tilings that the search has kept, from step 1. Step 0 shows the latest.
class TilingFigure : public Figure {
 public:
  TilingFigure(const Params& params, Game game, std::vector<int> placed)
      : Figure(params),
        game_(std::move(game)),
        placed_(std::move(placed)),
        layout_(game_.layout(placed_)) {
    if (goal_of(params) == 0) obstacle_ = find_obstacle(layout_, game_.placements());
    if (obstacle_) findings_.status = Findings::Status::Complete;
  }

  int steps() const override {
    return tilings().size() > 1 ? static_cast<int>(tilings().size()) : 0;
  }
  Timing timing(int /*step*/) const override { return {0, 0.5}; }

  void draw(Scene& scene, const View& view) const override {
    const std::string& mode = params().text("mode");
    if (mode == "board") return draw_board_editor(scene, view, own_state());
    if (mode == "pieces") return draw_piece_editor(scene, view, own_state(), palette());
    draw_tiling(scene, view, state(view.step));
  }
  Caption caption(int step) const override { return tiling_caption(state(step)); }
  Result<Edit> act(std::string_view action, int step) const override {
    return tiling_action(action, state(step));
  }

  Json facts(int step) const override {
    constexpr std::array kStatuses{"open", "complete", "found", "gave-up"};
    const TilingState own = own_state();
    const bool exact = findings_.status == Findings::Status::Complete;
    return Json::object(
        {{"status", kStatuses[static_cast<int>(findings_.status)]},
         {"solutions", exact ? Json(findings_.solutions) : Json()},
         {"distinct", exact && own.counts_distinct() ? Json(findings_.distinct) : Json()},
         {"reason", obstacle_ ? Json(obstacle_->message) : Json()},
         {"laid", placed_.size()},
         {"solved", own.solved()},
         {"tiling", game_.to_text(placed_)},
         {"answer", tilings().empty() ? Json() : Json(game_.to_text(state(step).shown))}});
  }

  /// Every mode has the same controls, so that none moves under the reader's finger.
  std::vector<Control> controls(int step) const override {
    const TilingState now = state(step);
    const int hand = playing() ? now.hand() : kNone;
    const auto may = [&](bool flip) {
      return hand != kNone && allowed_move(game_.puzzle().pieces[hand], flip);
    };
    std::vector<Control> all;
    if (game_.puzzle().board.cell != Cell::Penny) {
      all.push_back(Control::button("Turn", "turn", may(false)));
      all.push_back(Control::button("Flip", "flip", may(true)));
    }
    const bool anything = !now.shown.empty() || findings_.steps > 0;
    all.push_back(Control::button("Clear", "clear", playing() && anything));
    all.push_back(Control::button("Find one", "solve", !obstacle_));
    if (is_editable(params())) all.push_back(bar_control("mode"));
    if (goal_of(params()) == 0) {
      all.push_back(bar_control("goal"));
      all.back().options = {{"fill", "Fill"}, {"pack", "Pack"}, {"choose", "Choose"}};
    }
    return all;
  }

  bool shows(std::string_view param) const override {
    const bool bars = goal_of(params()) != 0;
    if (param == "goal") return bars;
    if (param == "surface" && game_.puzzle().board.cell != Cell::Square) return false;
    return !bars;
  }

  Work work() const override {
    const bool ready = params().text("search") == "all" && playing();
    return {.tasks = obstacle_ ? 0 : 1, .verb = "Count all", .action = ready ? "" : "count"};
  }
  std::unique_ptr<Task> start(int /*task*/) const override {
    return start_search(params(), game_, layout_);
  }
  void absorb(const Update& update) override { findings_ = findings_in(update.report); }

  void save(ResultsWriter& out, const Job& job) const override {
    save_findings(out, findings_, ranks());
    if (!job.finished()) out.share(job.share_done());
  }

  void restore(ResultsReader& in, Job& job) override {
    findings_ = restore_findings(in, ranks(), game_.puzzle().piece_count());
    const bool finished = findings_.status != Findings::Status::Searching;
    job.record({0, finished ? 1 : in.share(), finished});
    for (const std::vector<int>& found : tilings()) {
      if (!in.require(is_answer(found))) return;
    }
  }

 private:
  /// Whether these placements finish the puzzle. The bars need only all fit.
  bool is_answer(const std::vector<int>& found) const {
    const bool bars = goal_of(params()) != 0;
    Layout laid = bars ? Layout(game_.puzzle()) : layout_;
    for (const int number : found) {
      if (laid.clash(game_.placements()[number]) != Layout::Clash::None) return false;
      laid.add(game_.placements()[number]);
    }
    return bars ? laid.area_in_hand() == 0 : laid.solved();
  }

  const PlacementRanks& ranks() const {
    if (!ranks_) ranks_.emplace(game_);
    return *ranks_;
  }

  bool playing() const { return params().text("mode") == "play"; }
  const std::vector<std::vector<int>>& tilings() const { return findings_.tilings; }

  Control bar_control(std::string_view param) const {
    Control control = control_for(*find_param(kTilingSchema, param), params());
    control.place = Place::Bar;
    return control;
  }

  const std::vector<Piece>& palette() const {
    const int size = palette_size(params());
    if (size == 0) return game_.puzzle().pieces;
    if (palette_.empty() || palette_.front().size() != size) {
      palette_ = parse_pieces(text(size), cell_of(params()))->value;
    }
    return palette_;
  }

  /// The reader's own position, whatever a search has found.
  TilingState own_state() const {
    return {params(), game_, findings_, obstacle_, placed_, 0, placed_, layout_};
  }

  TilingState state(int step) const {
    if (tilings().empty()) return own_state();
    // The bars' solver starts afresh, and the other finishes what the reader began.
    std::vector<int> shown = goal_of(params()) != 0 ? std::vector<int>() : placed_;
    const std::vector<int>& found =
        step > 0 && step <= steps() ? tilings()[step - 1] : tilings().back();
    shown.insert(shown.end(), found.begin(), found.end());
    return {params(), game_, findings_, obstacle_, placed_, step, shown, game_.layout(shown)};
  }

  Game game_;
  std::vector<int> placed_;
  Layout layout_;
  std::optional<Obstacle> obstacle_;
  Findings findings_;
  mutable std::vector<Piece> palette_;
  mutable std::optional<PlacementRanks> ranks_;
};

Opening open_tiling(const Params& params) {
  Result<Game> game = co_await game_of(params);
  if (!game) co_return game.error();
  co_await kPause;
  Result<std::vector<int>> placed = game->parse(params.text("placed"));
  if (!placed) co_return Error{.message = placed.error().message, .param = "placed"};
  co_return make_figure<TilingFigure>(params, *std::move(game), *std::move(placed));
}

}  // namespace
}  // namespace polyform

extern constexpr FigureType kTilingFigure{
    .id = "tiling",
    .title = "Tiling puzzles",
    .summary =
        "Cover a board with pieces that turn and flip only "
        "as their type allows, or let the solver try.",
    .actions =
        "`put 3 17` lays piece 3 over cell 17, `move 17 20` "
        "moves the piece on a cell, and `lift 17` "
        "takes it off. `turn`, `flip` and `cycle` change how "
        "the piece in hand lies, and `next` takes "
        "another. `pick 17` chooses a cell for it. `solve` "
        "finds one tiling, `count` finds all, and "
        "`clear` empties the board. `hole 1,2 1,3` and `cell 1,2` paint the board by row and "
        "column, and `resize 5x12` resizes it. `add ###/.#.` adds pieces, `copy 3` adds a copy of "
        "piece 3, and `remove 3` takes one away.",
    .kind = FigureType::Kind::Toy,
    .wide_height = 400,
    .narrow_height = 520,
    .schema = polyform::kTilingSchema,
    .presets = polyform::kTilingPresets,
    .open = polyform::open_tiling};

}  // namespace halftwist
