#include <algorithm>

#include "halftwist/figures/polyform/tiling_params.h"
#include "halftwist/figures/polyform/tiling_state.h"
#include "halftwist/math/text.h"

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
    draw_tiling(scene, view, state(view.step));
  }
  Caption caption(int step) const override { return tiling_caption(state(step)); }
  Result<Edit> act(std::string_view action, int step) const override {
    return tiling_action(action, state(step));
  }

  Json facts(int step) const override {
    constexpr std::array kStatuses{"open", "complete", "found", "gave-up"};
    const TilingState now = state(step);
    const bool exact = findings_.status == Findings::Status::Complete;
    const bool flat = game_.puzzle().board.gluing == kFlat && goal_of(params()) == 0;
    return Json::object({{"status", kStatuses[static_cast<int>(findings_.status)]},
                         {"solutions", exact ? Json(findings_.solutions) : Json()},
                         {"distinct", exact && flat ? Json(findings_.distinct) : Json()},
                         {"reason", obstacle_ ? Json(obstacle_->message) : Json()},
                         {"laid", now.shown.size()},
                         {"solved", now.solved()},
                         {"tiling", game_.to_text(now.shown)}});
  }

  std::vector<Control> controls(int step) const override {
    const TilingState now = state(step);
    const int hand = now.hand();
    const auto may = [&](bool flip) {
      return hand != kNone && allowed_move(game_.puzzle().pieces[hand], flip);
    };
    std::vector<Control> all;
    if (game_.puzzle().board.cell != Cell::Penny) {
      all = {Control::button("Turn", "turn", may(false)),
             Control::button("Flip", "flip", may(true))};
    }
    all.push_back(Control::button("Clear", "clear", !now.shown.empty() || findings_.steps > 0));
    // The host has a button for the search that is set up. This one is for the other.
    const bool searchable = work().tasks > 0;
    all.push_back(counts_all() ? Control::button("Find one", "solve", searchable)
                               : Control::button("Count all", "count", searchable));
    return all;
  }

  bool shows(std::string_view param) const override {
    const bool bars = goal_of(params()) != 0;
    if (param == "goal") return bars;
    if (param == "surface" && game_.puzzle().board.cell != Cell::Square) return false;
    return !bars;
  }

  Work work() const override {
    return {obstacle_ ? 0 : 1, counts_all() ? "Count all" : "Find one"};
  }
  std::unique_ptr<Task> start(int /*task*/) const override {
    return start_search(params(), game_, layout_);
  }
  void absorb(const Update& update) override { findings_ = findings_in(update.report); }

 private:
  bool counts_all() const { return params().text("search") == "all"; }
  const std::vector<std::vector<int>>& tilings() const { return findings_.tilings; }

  TilingState state(int step) const {
    // The bars' solver starts afresh, and the other finishes what the reader began.
    std::vector<int> shown =
        !tilings().empty() && goal_of(params()) != 0 ? std::vector<int>() : placed_;
    if (!tilings().empty()) {
      const std::vector<int>& found =
          step > 0 && step <= steps() ? tilings()[step - 1] : tilings().back();
      shown.insert(shown.end(), found.begin(), found.end());
    }
    return {params(), game_, findings_, obstacle_, step, shown, game_.layout(shown)};
  }

  Game game_;
  std::vector<int> placed_;
  Layout layout_;
  std::optional<Obstacle> obstacle_;
  Findings findings_;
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

extern constexpr FigureType kTilingFigure{.id = "tiling",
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
                                              "`clear` empties the board.",
                                          .kind = FigureType::Kind::Toy,
                                          .wide_height = 400,
                                          .narrow_height = 520,
                                          .schema = polyform::kTilingSchema,
                                          .presets = polyform::kTilingPresets,
                                          .open = polyform::open_tiling};

}  // namespace halftwist
