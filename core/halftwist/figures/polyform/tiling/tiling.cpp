#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/panels.h"
#include "halftwist/figures/polyform/saved_findings.h"
#include "halftwist/figures/polyform/tiling/params.h"
#include "halftwist/figures/polyform/tiling/sketch.h"
#include "halftwist/figures/polyform/tiling/state.h"
#include "halftwist/figures/polyform/tiling/stock.h"
#include "halftwist/polyform/notation.h"

namespace halftwist {
namespace polyform {
namespace {

constexpr Part kTurn = control_part("turn", "Turn");
constexpr Part kFlip = control_part("flip", "Flip");
constexpr Part kClear = control_part("clear", "Clear");
constexpr Part kSolve = control_part("solve", "Find one");
constexpr Part kModeControl = control_part("mode", "Mode");
constexpr std::array kParts{kGridPanel, kTrayPanel,   kTurn,    kFlip,    kClear,
                            kSolve,     kModeControl, kRunPart, kPlayPart};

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
    const Mode mode = params()[kMode];
    if (mode == Mode::Board && has(kGridPanel)) return draw_board_editor(scene, view, own_state());
    if (mode == Mode::Pieces && has(kTrayPanel))
      return draw_piece_editor(scene, view, own_state(), palette());
    draw_tiling(scene, view, Panels(*this, kParts, view.bounds), state(view.step));
  }
  Caption caption(int step) const override { return tiling_caption(state(step)); }
  template <Result<Edit> (*Handler)(const Request&, const TilingState&)>
  Result<Edit> by(const Request& request) const {
    return Handler(request, state(request.step));
  }

  Json facts(int step) const override {
    constexpr std::array kStatuses{"open", "complete", "found", "gave-up"};
    const TilingState own = own_state();
    const bool exact = findings_.status == Findings::Status::Complete;
    return Json::object(
        {{"status", kStatuses[static_cast<int>(findings_.status)]},
         {"solutions", exact ? Json(findings_.solutions) : Json()},
         {"distinct", exact && own.counts_distinct() ? Json(findings_.distinct) : Json()},
         {"reason", obstacle_ ? Json(explanation_of(*obstacle_, layout_)) : Json()},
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
      all.push_back(button_of(kTurn, may(false)));
      all.push_back(button_of(kFlip, may(true)));
    }
    const bool anything = !now.shown.empty() || findings_.steps > 0;
    all.push_back(button_of(kClear, playing() && anything));
    all.push_back(button_of(kSolve, !obstacle_));
    if (is_editable(params())) {
      // Each editor stands in for one panel, and goes with it.
      std::erase_if(all.emplace_back(bar_control(kMode)).options, [&](const Control::Option& mode) {
        return mode.value != "play" && !has(mode.value == "board" ? kGridPanel : kTrayPanel);
      });
    }
    if (goal_of(params()) == 0) {
      all.push_back(bar_control(kGoal));
      all.back().options = {
          {"fill", say("Fill")}, {"pack", say("Pack")}, {"choose", say("Choose")}};
    }
    return all;
  }

  bool shows(std::string_view param) const override {
    const bool bars = goal_of(params()) != 0;
    if (param == kGoal) return bars;
    if (param == kSurface && game_.puzzle().board.cell != Cell::Square) return false;
    if (param == kShift) return params()[kSurface] == kTorus;
    return !bars;
  }

  Work work() const override {
    const bool ready = params()[kSearch] == Sought::All && playing();
    return {.tasks = obstacle_ ? 0 : 1, .verb = say("Count all"), .action = ready ? "" : "count"};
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

  bool playing() const { return params()[kMode] == Mode::Play; }
  const std::vector<std::vector<int>>& tilings() const { return findings_.tilings; }

  Control bar_control(std::string_view param) const {
    Control control = control_for(*find_param(kTilingSchema, param), params());
    control.place = Place::Bar;
    control.part = param;
    return control;
  }

  const std::vector<Piece>& palette() const {
    const int size = palette_size(params());
    if (size == 0) return game_.puzzle().pieces;
    if (palette_.empty() || palette_.front().size() != size) {
      palette_ = parse_pieces(text(size), params()[kCell])->value;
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
  Result<std::vector<int>> placed = game->parse(params.text(kPlaced));
  if (!placed) co_return Error{.message = placed.error().message, .param = std::string(kPlaced)};
  co_return make_figure<TilingFigure>(params, *std::move(game), *std::move(placed));
}

constexpr auto kActions = std::to_array<Action>({
    {"put", "<piece> <cell>", "lays a piece over a cell", handled_by<&TilingFigure::by<put_piece>>,
     Rights::Drive},
    {"move", "<cell> <cell>", "moves the piece on one cell to another",
     handled_by<&TilingFigure::by<move_piece>>, Rights::Drive},
    {"lift", "<cell>", "takes the piece on a cell into the hand",
     handled_by<&TilingFigure::by<lift_piece>>, Rights::Drive},
    {"pick", "<cell>", "chooses a cell for the piece in hand",
     handled_by<&TilingFigure::by<pick_cell>>, Rights::Drive},
    {"turn", "[<piece>]", "turns a piece, by default the one in hand",
     handled_by<&TilingFigure::by<turn_piece>>, Rights::Drive},
    {"flip", "[<piece>]", "flips it", handled_by<&TilingFigure::by<flip_piece>>, Rights::Drive},
    {"cycle", "[<piece>]", "takes the next way that it may lie",
     handled_by<&TilingFigure::by<cycle_piece>>, Rights::Drive},
    {"next", "", "takes another piece in hand", handled_by<&TilingFigure::by<next_piece>>,
     Rights::Drive},
    {"clear", "", "empties the board", handled_by<&TilingFigure::by<clear_board>>, Rights::Drive},
    {"solve", "", "finds one tiling", handled_by<&TilingFigure::by<find_one>>, Rights::Seek},
    {"count", "", "finds them all", handled_by<&TilingFigure::by<count_all>>, Rights::Seek},
    {"hole", "<row,column>…", "makes holes in the board",
     handled_by<&TilingFigure::by<make_holes>>},
    {"cell", "<row,column>…", "makes cells", handled_by<&TilingFigure::by<make_cells>>},
    {"resize", "<size>", "resizes the board, as in 5x12",
     handled_by<&TilingFigure::by<resize_board>>},
    {"add", "<pieces>", "adds pieces, such as `###/.#.`",
     handled_by<&TilingFigure::by<add_pieces>>},
    {"copy", "<piece>", "adds a copy of a piece", handled_by<&TilingFigure::by<add_copy>>},
    {"remove", "<piece>", "takes one away", handled_by<&TilingFigure::by<remove_copy>>},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"status", "'open' | 'complete' | 'found' | 'gave-up'",
     "The search is not over, has tried everything, has stopped at one tiling, or has met its "
     "limit."},
    {"solutions", "number | string | null",
     "The ways to finish from the reader's pieces, once all are counted."},
    {"distinct", "number | string | null", "The same, up to the symmetries of a flat board."},
    {"reason", "string | null", "Why there is no way, if there is a short reason."},
    {"laid", "number", "Pieces that the reader has laid."},
    {"solved", "boolean", "Whether those meet the goal."},
    {"tiling", "string", "Those pieces, as `placed` takes them."},
    {"answer", "string | null", "The search's tiling that is showing, in the same form."},
});

}  // namespace
}  // namespace polyform

extern constexpr FigureType kTilingFigure{.id = "tiling",
                                          .title = "Tiling puzzles",
                                          .summary =
                                              "Cover a board with pieces that turn and flip only "
                                              "as their type allows, or let the solver try.",
                                          .kind = FigureType::Kind::Toy,
                                          .wide_height = 400,
                                          .narrow_height = 420,
                                          .schema = polyform::kTilingSchema,
                                          .parts = polyform::kParts,
                                          .presets = polyform::kTilingPresets,
                                          .actions = polyform::kActions,
                                          .facts = polyform::kFacts,
                                          .open = polyform::open_tiling};

}  // namespace halftwist
