// Ringiana and Ringsanity, to play and to have solved.
#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/panels.h"
#include "halftwist/figures/ring/board.h"
#include "halftwist/figures/ring/moves.h"
#include "halftwist/figures/ring/puzzle_params.h"
#include "halftwist/figures/ring/search.h"
#include "halftwist/figures/ring/sentences.h"
#include "halftwist/figures/ring/trees.h"
#include "halftwist/ring/notation.h"
#include "halftwist/scene/fit.h"

namespace halftwist {
namespace ring {
namespace {

constexpr Part kBoard = panel_part("board", "The ring", 120);
constexpr Part kNames = panel_part("names", "The moves’ names, round the ring");
constexpr Part kScore = thin_part("score", "The level and the score", 26);
constexpr Part kTrees = panel_part("trees", "The ring as four trees", 190);
constexpr Part kTape = thin_part("tape", "The moves", 34);
constexpr Part kPad = control_part("pad", "Move buttons");
constexpr Part kHint = control_part("hint", "Hint, or next level");
constexpr Part kRestart = control_part("restart", "Restart");
constexpr std::array kParts{kBoard, kNames,   kScore,        kTrees,   kTape,    kPad,
                            kHint,  kRestart, kLevelControl, kRunPart, kPlayPart};

/// The timeline is the reader's own moves and then, once it is found, a shortest way on from there.
class RingFigure : public Figure {
 public:
  explicit RingFigure(const Params& params)
      : Figure(params),
        puzzle_(puzzle_of(params)),
        level_(level_in_play(params)),
        obstacle_(puzzle_.obstacle()),
        rings_{puzzle_.start} {
    append(params[kMoves]);
    own_ = static_cast<int>(word_.size());
    if (obstacle_) finding_.verdict = Verdict::Impossible;
  }

  int steps() const override { return hinting() ? own_ : static_cast<int>(word_.size()); }
  int opening_step() const override { return own_; }

  std::vector<Mark> marks() const override {
    if (steps() == own_) return {};
    return {{own_, "shortest", say("The shortest way on"), Role::Good}};
  }

  Timing timing(int step) const override {
    const double usual = Figure::timing(step).move;
    return {1.25 * usual, 0.6 * usual};
  }

  void draw(Scene& scene, const View& view) const override {
    Panels rest(*this, kParts, view.bounds);
    rest.omit({kNames});  // They lie on the board, and take no share of their own.
    const Panels tape = rest.bottom({kTape}, kWordHeight, 6);
    const Ring& ring = rings_[view.step];
    const int shown = view.progress < 0.5F ? view.step - 1 : view.step;
    Rect& area = rest.area;
    if (rest.has(kBoard) && area.height < (view.narrow() ? 500 : 220)) rest.spare({kTrees});
    if (rest.has(kTrees) && !view.narrow()) {
      area = Rect::around(area.centre(), std::min(area.width, area.height + 400), area.height);
      Panels side = rest.right({kScore, kTrees}, 0.42F * area.width, 16);
      side.area = side.band(270);
      if (const Panels score = side.top({kScore}, 20, 10)) draw_score(scene, score.area, shown);
      draw_as_trees(scene, side.area, rings_[shown]);
    } else {
      if (const Panels score = rest.top({kScore}, 20, 2)) draw_score(scene, score.area, view.step);
      const Panels trees = rest.bottom({kTrees}, std::min(0.44F * area.height, 184.0F), 6);
      if (trees) draw_as_trees(scene, trees.area, rings_[shown]);
    }
    Board board{puzzle_, ring};
    board.named = has(kNames);
    if (view.step > 0) board.last_move = word_[view.step - 1];
    const int made = view.progress < 1 ? view.step - 1 : view.step;
    if (made >= own_ && made < word_.size()) board.hint = word_[made];
    if (made == own_ && hint_) board.hint = hint_;
    if (rest) draw_board(scene, area, board, view);

    if (tape)
      draw_word(scene, tape.band(kWordHeight), {word_.begin(), word_.begin() + steps()}, own_,
                view);
    if (tape && steps() == 0)
      scene.label(tape.area, say(rest ? "Drag a quadrant round the ring"_en : "No moves yet"_en),
                  kNoteText.centred());
    bind_moves(scene, puzzle_.game);
    scene.bind("h", "hint");
  }

  Caption caption(int step) const override {
    if (obstacle_) return {say("Impossible."), explanation(*obstacle_, puzzle_.game)};
    if (is_solved(step)) return solved_caption(step);
    if (step == own_ && finding_.positions > 0) return search_caption();
    if (step > 0) return caption_for(word_[step - 1], step);
    return {say(puzzle_.target ? "Match the inner disk."_en : "Give each quadrant one colour."_en),
            sentences({say("Drag a quadrant to spread it over its neighbour."),
                       say(puzzle_.game == Game::Ringiana ? "Tap s1 to s4 to swap two."_en
                                                          : "The next two shrink into one."_en)})};
  }

  Json facts(int step) const override {
    const int played = std::min(step, own_);
    Json facts = Json::object({{"state", to_text(rings_[played])},
                               {"solved", is_solved(played)},
                               {"word", to_text(first_moves(played))},
                               {"brackets", bracket_count(rings_[played])},
                               {"par", level_ ? Json(level_->par) : Json()}});
    finding_.add_to(facts);
    facts.add("reason", obstacle_ ? Json(explanation(*obstacle_, puzzle_.game)) : Json());
    facts.add("answer", step > own_ ? Json(to_text(rings_[step])) : Json());
    return facts;
  }

  std::vector<Control> controls(int step) const override {
    std::vector<Control> controls;
    for (int n = 0; n < move_count(puzzle_.game); ++n) {
      const Move move = nth_move(n);
      const std::string name = to_text(move);
      controls.push_back(
          button_of(kPad, say("{move}: {description}", name, description(move)), name));
      controls.back().symbol = name;
    }
    if (is_solved(step) && next_level()) {
      controls.push_back(button_of(kHint, say("Next level"), "next"));
      controls.back().primary = true;
    } else if (hinting() && step == own_ && finding_.verdict == Verdict::Solved) {
      controls.push_back(button_of(kHint, say("Show all"), "solve"));
    } else {
      controls.push_back(
          button_of(kHint, say("Hint"), "hint", !obstacle_ && !is_solved(step) && step <= own_));
    }
    controls.push_back(button_of(kRestart, own_ > 0 || finding_.positions > 0));
    controls.push_back(game_control(params()));
    controls.push_back(level_control(params()));
    return controls;
  }

  bool shows(std::string_view param) const override { return param != kGame; }

  /// Moves and searches go on from the step that is showing, in place of any moves after it.
  Result<Edit> move(const Request& request) const {
    return extended(kMoves, word_, request.step, request.rest, puzzle_.game);
  }

  Result<Edit> drag(const Request& request) const {
    const Phrase phrase = parse_phrase(request.rest);
    const std::optional<std::uint64_t> elapsed = parse_whole(phrase.verb);
    if (!elapsed || *elapsed > 100) return request.misread(say("An example is “drag 40 e2”."));
    Result<Edit> edit = extended(kMoves, word_, request.step, phrase.rest, puzzle_.game);
    if (edit) edit->head_start = *elapsed / 100.0F;
    return edit;
  }

  Result<Edit> hint(const Request& request) const { return searching_from(request.step, "hint"); }

  Result<Edit> solve(const Request& request) const {
    // What is left of a shortest way is shortest too, and its moves must stay the solver's.
    if (steps() > own_ && request.step >= own_) return Edit{.step = Edit::kEnd, .glide = true};
    Edit edit = searching_from(request.step, "solution");
    edit.afresh = knows_only_hint();
    return edit;
  }

  Result<Edit> restart(const Request& /*request*/) const {
    return Edit{.values = {{kMoves, ""}}, .step = 0, .afresh = true};
  }

  Result<Edit> choose_level(const Request& request) const {
    return new_puzzle(kLevel, request.rest);
  }

  Result<Edit> advance(const Request& /*request*/) const {
    const std::optional<int> next = next_level();
    if (!next) return Error{say("There is no next level: choose one with “level 1”.")};
    return new_puzzle(kLevel, text(*next));
  }

  /// Each game has its own levels, but a ring of the reader's own is the same in both.
  Result<Edit> choose_game(const Request& request) const {
    const bool other_level =
        has_levels_start(params()) && lowered(trimmed(request.rest)) != params().text(kGame);
    return other_level ? new_puzzle(kGame, request.rest) : Edit{{{kGame, text(request.rest)}}};
  }

  /// The job searches from the last move, which need not be the one that is showing.
  Work work() const override {
    return {.tasks = obstacle_ ? 0 : 1,
            .verb = say("Solve"),
            .action = own_ > 0 || hinting() ? "solve" : ""};
  }

  std::unique_ptr<Task> start(int /*task*/) const override {
    return search_task({puzzle_.game, rings_[own_], puzzle_.target});
  }

  void absorb(const Update& update) override {
    finding_ = Finding::read(update.report);
    const Word* shortest = finding_.shortest();
    if (shortest != nullptr && word_.size() == own_) adopt(*shortest);
  }

  /// Of a solution that is not on the timeline, a link holds no move but the hint.
  void save(ResultsWriter& out, const Job& job) const override {
    finding_.save(out, job.share_done(), steps() > own_ || finding_.upper_bound == 0);
    if (hint_ && hinting()) out.choice(number(*hint_), move_count(puzzle_.game));
  }

  void restore(ResultsReader& in, Job& job) override {
    finding_ = Finding::restore(in, puzzle_.game, job, 0);
    if (const Word* shortest = finding_.shortest()) {
      adopt(*shortest);
      in.require(puzzle_.is_solved_by(rings_.back()) && shortest->empty() == is_solved(own_));
    } else if (finding_.verdict == Verdict::Solved) {
      hint_ = nth_move(in.choice(move_count(puzzle_.game)));
      in.require(finding_.upper_bound > 0 && !is_solved(own_));
    }
  }

 private:
  /// Whoever asks for another puzzle expects to leave their moves behind, and needs no notice.
  static Edit new_puzzle(std::string_view param, std::string_view value) {
    return {.values = {{param, text(value)}, {kMoves, ""}}};
  }

  Edit searching_from(int step, std::string_view reveal) const {
    return {.values = {{kMoves, to_text(first_moves(step))}, {kReveal, text(reveal)}},
            .step = step,
            .then_run = true};
  }

  void append(const Word& moves) {
    for (const Move move : moves) {
      word_.push_back(move);
      rings_.push_back(after(move, rings_.back()));
    }
  }

  void adopt(const Word& shortest) {
    append(shortest);
    if (!shortest.empty()) hint_ = shortest.front();
  }

  Word first_moves(int count) const { return {word_.begin(), word_.begin() + count}; }
  /// As it does when it comes from a link that was made after a hint.
  bool knows_only_hint() const { return hint_ && !finding_.best; }
  bool hinting() const { return params()[kReveal] == Reveal::Hint || knows_only_hint(); }
  bool is_solved(int step) const { return puzzle_.is_solved_by(rings_[step]); }

  std::optional<int> next_level() const {
    const std::optional<std::uint64_t> level = parse_whole(params().text(kLevel));
    if (!level_ || !level || *level == kLevels) return std::nullopt;
    return static_cast<int>(*level) + 1;
  }

  Caption solved_caption(int step) const {
    if (step == 0)
      return {say("Solved already."), say("Make some moves, then look for a shorter way back.")};
    if (rings_[step] == rings_[0]) {
      return {say("Back at the start."),
              say("As far as the colours can tell, those moves did nothing.")};
    }
    if (is_solved(0))
      return {say("Solved, as the start was."), say("Any order of the colours will do.")};
    const std::string credit = step <= own_ ? ""
                               : own_ == 0  ? say("The solver found it.")
                                           : say("The solver took over after move {number}.", own_);
    return {say("Solved in {moves:# move|# moves}.", step), sentences({appraisal(step), credit})};
  }

  /// Whether a solution of so many moves can be beaten.
  std::string appraisal(int moves) const {
    if (level_ && moves == level_->par) return say("That is par: there is no shorter way.");
    if (level_) return say("Par is {par}, so there is a shorter way.", level_->par);
    if (moves == 1 || own_ == 0) return say("There is no shorter way.");
    return say("To learn whether there is a shorter way, restart and solve.");
  }

  Caption search_caption() const {
    if (finding_.verdict != Verdict::Solved || !hinting()) return caption_for(finding_, own_ > 0);
    return {say("Hint: {move}, {description}.", to_text(*hint_), description(*hint_)),
            say("It begins a shortest way from here, which takes {moves:# move|# moves}.",
                *finding_.upper_bound)};
  }

  void draw_score(Scene& scene, Rect line, int step) const {
    const std::string score = level_ ? say("{moves:# move|# moves}, par {par}", step, level_->par)
                                     : say("{moves:# move|# moves}", step);
    const TextStyle style = sized_to_fit(
        score, kBodyText.in(is_solved(step) ? Role::Good : Role::Muted), 0.45F * line.width);
    scene.label(line.cut_right(text_width(score, style) + 1, 8), score, style);
    scene.label(line.inset(0, -2.5F), puzzle_title(params(), level_.has_value()), kHeadingText);
  }

  /// The ring as the solver sees it: four trees.
  static void draw_as_trees(Scene& scene, Rect area, const Ring& ring) {
    scene.box(area.inset(0.5F), 10, Role::Surface, {Role::Line});
    area = area.inset(14, 10);
    Rect heading = area.cut_top(16, 8);
    const std::string brackets = say("{count:# bracket|# brackets}", bracket_count(ring));
    scene.label(heading.cut_right(text_width(brackets, kNoteText) + 1, 8), brackets, kNoteText);
    scene.label(heading.inset(0, -4.5F), say("The ring as four trees"), kNoteText);
    scene.label(area.cut_bottom(20, 6), to_text(ring), kHeadingText.centred());

    const std::vector<Arc> arcs = arcs_of(ring);
    const Rect numerals = area.cut_bottom(18, 6);
    const Rect row = area.cut_bottom(22);
    draw_trees(scene, row, area.height, arcs, 2);
    float x = row.x;
    for (int q = 0; q < 4; ++q) {
      // A tree of n leaves is written with 3n − 2 signs.
      const float width = row.width * (ring.quadrants[q].size() + 2) / (3 * arcs.size());
      if (width >= 12) {
        scene.line({x + 2, numerals.y - 1}, {x + width - 2, numerals.y - 1}, {Role::Line, 2});
        scene.label(Point{x + width / 2, numerals.centre().y}, numeral(q), kNoteText.centred());
      }
      x += width;
    }
  }

  Puzzle puzzle_;  ///< From the start, before any move.
  std::optional<Level> level_;
  std::optional<Obstacle> obstacle_;
  Word word_;
  int own_ = 0;              ///< How many of the word's moves are the reader's.
  std::vector<Ring> rings_;  ///< By step.
  Finding finding_;
  std::optional<Move> hint_;  ///< The first move of a shortest way on.
};

constexpr auto kPresets = std::to_array<Preset>({
    {"blog1", "The blog’s level 1", "game=ringiana;level=blog1"},
    {"blog3", "The blog’s level 3", "game=ringiana;level=blog3"},
    {"blog10", "The blog’s level 10", "game=ringiana;level=blog10"},
    {"quarter-turn", "A quarter turn", "game=ringsanity;start=3012;target=0123"},
    {"impossible", "Impossible without swaps", "game=ringsanity;start=0132;target=0123"},
    {"few-brackets", "Few brackets, many moves",
     "game=ringiana;start=2((12)((3(2(2(02))))2))32;target=0123"},
    {"too-hard", "Too hard to finish",
     "game=ringiana;start=((01)(23))((32)(10))((02)(13))((31)(20));target=any"},
});

constexpr auto kActions = std::to_array<Action>({
    {"", "<moves>", "goes on from the present step, as in `e62s3`", handled_by<&RingFigure::move>,
     Rights::Drive},
    {"drag", "<percent> <moves>", "does the same, with that much of the first move already shown",
     handled_by<&RingFigure::drag>, Rights::Drive},
    {"hint", "", "searches from the present step, and shows the first move",
     handled_by<&RingFigure::hint>, Rights::Seek},
    {"solve", "", "shows them all", handled_by<&RingFigure::solve>, Rights::Seek},
    {"restart", "", "clears the moves and the solution", handled_by<&RingFigure::restart>,
     Rights::Drive},
    {"level", "<level>", "opens a level", handled_by<&RingFigure::choose_level>},
    {"next", "", "opens the next level", handled_by<&RingFigure::advance>},
    {"game", "<game>", "changes to ringiana or ringsanity", handled_by<&RingFigure::choose_game>},
});

constexpr auto kFacts = joined(
    kSearchFacts,
    std::to_array<Fact>({
        {"state", "string", "The ring after the reader's moves so far."},
        {"solved", "boolean", "Whether that meets the goal."},
        {"word", "string", "Those moves."},
        {"brackets", "number", "The brackets in that ring."},
        {"par", "number | null", "The fewest moves for the level, if the puzzle is a level."},
        {"reason", "string | null", "Why the puzzle is impossible, if it is."},
        {"answer", "string | null",
         "The ring that is showing, once the step is among the solver's moves."},
    }));

}  // namespace
}  // namespace ring

extern constexpr FigureType kRingFigure{
    .id = "ring",
    .title = "Ringiana and Ringsanity",
    .summary = "Play on a ring of self-similar arcs, and have a shortest solution found.",
    .kind = FigureType::Kind::Toy,
    .wide_height = 470,
    .narrow_height = 570,
    .schema = ring::kPuzzleSchema,
    .parts = ring::kParts,
    .presets = ring::kPresets,
    .actions = ring::kActions,
    .facts = ring::kFacts,
    .open = open_as<ring::RingFigure>};

}  // namespace halftwist
