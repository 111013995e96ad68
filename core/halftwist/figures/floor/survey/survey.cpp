// The article's experiments, run again on random rooms. Any room can be opened in its own replay.
#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/room/flat_views.h"
#include "halftwist/figures/floor/survey/charts.h"
#include "halftwist/figures/floor/survey/tasks.h"
#include "halftwist/figures/panels.h"
#include "halftwist/player/link.h"
#include "halftwist/player/results.h"

namespace halftwist::survey {
namespace {

constexpr Key<std::string> kQuestion{"question"};
constexpr Key<std::string> kExplorer{"explorer"};
constexpr Key<int> kRooms{"rooms"};
constexpr Key<int> kOpen{"open"};

constexpr int kMostRooms = 2400;

constexpr Part kHeading = thin_part("heading", "The question", 46);
constexpr Part kChart = panel_part("chart", "A mark for each room", 220);
constexpr Part kKey = thin_part("key", "The chart’s key", 40);
constexpr Part kTotals = panel_part("totals", "Totals, beside the article’s", 130);
constexpr Part kSample = panel_part("sample", "The room pointed at");
constexpr Part kShuffle = control_part("shuffle", "Other rooms");
constexpr Part kBack = control_part("back", "Back from a room");
constexpr std::array kParts{kHeading, kChart, kKey,     kTotals,  kSample,
                            kShuffle, kBack,  kRunPart, kPlayPart};

class SurveyFigure : public Figure {
 public:
  explicit SurveyFigure(const Params& params)
      : Figure(params),
        question_(question_named(params[kQuestion], params[kExplorer] == "canny")),
        findings_(params[kRooms]) {
    open_replay();
  }

  void redisplay(Params params) override {
    Figure::redisplay(std::move(params));
    open_replay();
  }

  void draw(Scene& scene, const View& view) const override {
    if (const Figure* figure = replay()) {
      Scene own(scene.bounds().width, scene.bounds().height);
      figure->draw(own, {.bounds = view.bounds, .step = view.step, .progress = view.progress});
      scene.append(own);  // A room of a survey is there to be watched, not edited.
      if (has(kBack)) return;
      scene.add({.area = view.bounds,
                 .label = [](const Hit&) { return say("Back to all the rooms"); },
                 .act = [](const Gesture&) { return text("open 0"); },
                 .needs = Rights::Seek});
      return;
    }
    const std::vector<Comparison> comparisons = question_.sum_up(findings_).comparisons;
    const float totals_height = height_for(comparisons);
    Panels chart(*this, kParts, view.bounds);
    if (view.narrow() && chart.has(kChart) && chart.area.height < totals_height + 220)
      chart.spare({kHeading, kKey});
    const std::string title = say(question_.heading);
    const float heading_height =
        kHeadingText.line_height() * wrapped(title, kHeadingText, chart.area.width).size();
    if (Panels heading = chart.top({kHeading}, heading_height + 1, 9))
      scene.paragraph(heading.area, title, kHeadingText);
    if (question_.races) chart.omit({kSample});
    if (view.narrow() && chart.has(kChart)) chart.spare({kSample});

    constexpr float kSampleHeight = 130;
    const Rect area = chart.area;
    const float below =
        (chart.has(kTotals) ? totals_height : 0) + (chart.has(kSample) ? kSampleHeight : 0);
    Panels side = !chart.has(kChart) ? chart.top({kTotals, kSample}, area.height - 44, 8)
                  : view.narrow()
                      ? chart.bottom({kTotals, kSample}, std::min(below, 0.63F * area.height), 10)
                      : chart.right({kTotals, kSample}, std::max(0.36F * area.width, 250.0F), 24);
    const float key_room = draw_key(nullptr, chart.area, question_, findings_);
    if (const Panels key = chart.bottom({kKey}, key_room, 6))
      draw_key(&scene, key.band(key_room), question_, findings_);
    const int pointed_at =
        chart ? draw_rooms(scene, view, chart.area, question_, findings_) : kNoRoom;
    if (const Panels totals = side.top({kTotals}, totals_height + (view.narrow() ? 0 : 12), 4))
      draw_comparisons(scene, totals.band(1.4F * totals_height), comparisons);
    if (side) draw_sample(scene, side.area, pointed_at == kNoRoom ? 0 : pointed_at);
  }

  Caption caption(int step) const override {
    if (const Figure* figure = replay()) return figure->caption(step);
    if (found() == 0)
      return {say("{rooms:# random room|# random rooms}.", rooms()), say(question_.introduction)};
    Caption caption = question_.sum_up(findings_).caption;
    if (has(kChart)) caption.body = sentences({caption.body, say("Choose a room to watch it.")});
    return caption;
  }

  Json facts(int step) const override {
    Json facts = question_.sum_up(findings_).facts;
    facts.add("rooms", found());
    facts.add("replay", replay() == nullptr ? Json()
                                            : Json::object({{"link", replay_link_},
                                                            {"facts", replay()->facts(step)}}));
    return facts;
  }

  Table table(int step) const override {
    if (const Figure* figure = replay()) return figure->table(step);
    Table table{{say("Room"), say("Finding")}};
    if (question_.races)
      table.header = {say("Room"), say("Surface"), say(question_.methods[0]),
                      say(question_.methods[1])};
    // This is the CSV too, so its numbers are for programs.
    for (int room = 0; room < rooms(); ++room) {
      const Finding& finding = findings_[room];
      if (finding.kind == Finding::kAwaited || finding.kind == Finding::kLeftOut) continue;
      table.rows.push_back({text(room + 1), describe(question_, finding)});
      if (!question_.races) continue;
      table.rows.back() = {
          text(room + 1), say(question_.kinds[room % question_.kinds.size()].label),
          decimal(finding.slow, question_.decimals), decimal(finding.quick, question_.decimals)};
    }
    return table;
  }

  int steps() const override { return replay() != nullptr ? replay()->steps() : 0; }
  std::vector<Mark> marks() const override {
    return replay() != nullptr ? replay()->marks() : std::vector<Mark>();
  }
  Timing timing(int step) const override {
    return replay() != nullptr ? replay()->timing(step) : Timing{};
  }

  std::vector<Control> controls(int /*step*/) const override {
    if (opened() > 0) {
      Control back =
          button_of(kBack, say("Back from room {number} to them all", text(opened())), "open 0");
      back.symbol = say("All rooms");
      return {back};
    }
    return {button_of(kShuffle, translated(kShuffle.label),
                      set_action(kSeed, std::to_string(params()[kSeed] + 1)))};
  }
  bool shows(std::string_view param) const override {
    if (param == kExplorer) return question_.name == "moves";
    return opened() == 0 || param != kQuestion;
  }

  Result<Edit> open(const Request& request) const {
    return Edit{.values = {{kOpen, std::string(request.rest)}}, .step = 0};
  }

  Work work() const override {
    return {.tasks = (rooms() + batch() - 1) / batch(),
            .eager = rooms() <= question_.default_rooms};
  }

  std::unique_ptr<Task> start(int task) const override {
    const int first = task * batch();
    return make_task(question_, {params()[kSeed], first}, std::min(batch(), rooms() - first));
  }

  void absorb(const Update& update) override {
    int room = update.task * batch();
    for (std::size_t at = 0; at < update.report.size() && room < rooms(); ++room) {
      Finding finding = read_finding(update.report, at);
      // What a link has brought stays, even if today's `canny` would choose otherwise.
      if (findings_[room].kind == Finding::kAwaited) findings_[room] = std::move(finding);
    }
  }

  void save(ResultsWriter& out, const Job& /*job*/) const override {
    for (const Finding& finding : findings_) {
      out.choice(finding.kind - Finding::kLeftOut, outcomes());
      if (!question_.races || finding.kind < 0) continue;
      out.real(finding.slow);
      out.real(question_.scripted ? finding.thrifty : finding.quick);
      if (question_.scripted) finding.script.save(out);
    }
  }

  void restore(ResultsReader& in, Job& job) override {
    constexpr double kGreatestCost = 1e9;
    int tried = 0;  // Of the present task's rooms.
    for (int room = 0; room < rooms(); ++room) {
      Finding& finding = findings_[room];
      finding.kind = in.choice(outcomes()) + Finding::kLeftOut;
      in.require(question_.races || finding.kind != Finding::kLeftOut);
      if (question_.races && finding.kind >= 0) {
        finding = {finding.kind, in.real(), in.real()};
        for (const double cost : {finding.slow, finding.quick}) {
          in.require(cost >= 1 && cost <= kGreatestCost);
        }
        if (question_.scripted) {
          finding.thrifty = finding.quick;
          finding.script = blind::Script::restore(in);
          finding.quick = cost_of(finding.script, {params()[kSeed], room});
          in.require(finding.quick > 0);
        }
      }
      if (room % batch() == 0) tried = 0;
      if (finding.kind == Finding::kAwaited) continue;
      const int task = room / batch();
      const int in_task = std::min(batch(), rooms() - task * batch());
      ++tried;
      job.record({task, 1.0 * tried / in_task, tried == in_task});
    }
    if (question_.scripted) open_replay();
  }

 private:
  /// A room is left out, awaited, or of a kind. The loop race has two kinds in its one lane.
  int outcomes() const {
    return std::max(static_cast<int>(question_.kinds.size()), 2) - Finding::kLeftOut;
  }
  int rooms() const { return static_cast<int>(findings_.size()); }
  int batch() const { return rooms_a_task(question_); }
  int opened() const { return params()[kOpen]; }
  int found() const {
    return static_cast<int>(
        std::count_if(findings_.begin(), findings_.end(),
                      [](const Finding& finding) { return finding.kind != Finding::kAwaited; }));
  }

  /// Shows that a mark is a room.
  void draw_sample(Scene& scene, Rect area, int room) const {
    const Arguments arguments = question_.rerun({params()[kSeed], room}).arguments;
    const Argument* typed = find_argument(arguments, kRoom);
    if (typed == nullptr) {
      // The loop race lays its strips field by field, so none has a room to show.
      scene.label(area, describe(question_, findings_, room), kNoteText.centred());
      return;
    }
    const Result<Floor> floor =
        Floor::parse(typed->value, *parse_gluing(find_argument(arguments, kSurface)->value));
    scene.label(area.cut_bottom(24), describe(question_, findings_, room), kNoteText.centred());
    draw_map(scene, area, *floor, {.round_dock = question_.name == "dock"});
  }

  /// The figure of the room that is open, if one is.
  const Figure* replay() const { return replay_.get(); }

  void open_replay() {
    replay_.reset();
    if (opened() == 0) return;
    Question::Rerun rerun = question_.rerun({params()[kSeed], opened() - 1});
    const auto own = [&] { return *resolve(rerun.figure.schema, rerun.arguments); };
    const blind::Script& script = findings_[opened() - 1].script;
    if (!script.commands.empty())
      rerun.arguments.push_back({blind::kChosen, blind::stamped(script, own()).text()});
    replay_ = *rerun.figure.open(own()).finish();
    replay_link_ = to_link(rerun.figure.id, replay_->params().all(), replay_->opening_step());

    // No question is about the names of groups, and there is no room for them.
    // An author who has trimmed the survey gets a trimmed replay. Its link still has everything.
    rerun.arguments.push_back(params().text(kOnly).empty()
                                  ? Argument{kHide, params().text(kHide) + " group marks"}
                                  : Argument{kOnly, "floor map double"});
    replay_->redisplay(own());
  }

  const Question& question_;
  std::vector<Finding> findings_;
  std::unique_ptr<Figure> replay_;
  std::string replay_link_;
};

Result<Clean> clean_open(std::string_view typed, const Params& earlier) {
  const std::optional<std::uint64_t> room = parse_whole(typed);
  if (room && *room <= earlier[kRooms]) return Clean(text(*room));
  return Error{
      say("Found {typed}, but the rooms are numbered from 1 to {last}, and 0 shows them all.",
          in_quotes(typed), text(earlier[kRooms]))};
}

constexpr auto kQuestionChoices = std::to_array<Param::Choice>({{"walk", "The map’s directions"},
                                                                {"cover", "Mirroring loops"},
                                                                {"dock", "The round mat"},
                                                                {"moves", "Two explorers"},
                                                                {"race", "Union-find or search"}});

constexpr auto kExplorers =
    std::to_array<Param::Choice>({{"canny", "Canny"}, {"thrifty", "Thrifty"}});

constexpr std::array kSchema{
    Param{.name = kQuestion,
          .label = "Experiment",
          .help = "Which experiment to run.",
          .kind = Param::Kind::Choice,
          .default_value = "walk",
          .choices = kQuestionChoices,
          .place = Place::Bar},
    Param{.name = kExplorer,
          .label = "Explorer",
          .help = "For moves: the explorer that races doubling.",
          .kind = Param::Kind::Choice,
          .default_value = "canny",
          .choices = kExplorers,
          .formerly = "thrifty"},
    Param{.name = kRooms,
          .label = "Rooms",
          .help = "How many random rooms to try in all.",
          .example = "How many, such as 200.",
          .kind = Param::Kind::Whole,
          .default_for =
              [](const Params& earlier) {
                return text(question_named(earlier.text(kQuestion)).default_rooms);
              },
          .rule = {"question",
                   "500 for walk, 600 for cover, 150 for dock, 480 for moves and 20 for race"},
          .min = 1,
          .max = kMostRooms,
          .yields = true},
    Param{.name = kSeed,
          .label = "Seed",
          .help = "Decides the rooms.",
          .example = "A whole number, such as 7.",
          .kind = Param::Kind::Seed,
          .default_value = "1"},
    Param{.name = kOpen,
          .help = "The room to show in its own replay, from 1, or 0 to show them all.",
          .kind = Param::Kind::Whole,
          .default_value = "0",
          .max = kMostRooms,
          .clean = clean_open,
          .place = Place::Nowhere,
          .display = true,
          .follows = "question rooms seed",
          .needs = Rights::Seek}};

constexpr auto kActions = std::to_array<Action>({
    {"open", "<room>", "shows a room in its own replay, or with 0 goes back to them all",
     handled_by<&SurveyFigure::open>, Rights::Seek},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"crossing", "number", "For walk: rooms whose floor crosses the seam.", Fact::Sometimes},
    {"wrong", "number", "For walk: those in which the map's directions go wrong.", Fact::Sometimes},
    {"orientable", "number", "For cover: rooms with no mirroring loop.", Fact::Sometimes},
    {"mirroring", "number", "For cover: rooms with one.", Fact::Sometimes},
    {"right", "number", "For dock: rooms in which the robot's map is right.", Fact::Sometimes},
    {"contradicted", "number", "For dock: those in which it contradicts itself.", Fact::Sometimes},
    {"misled", "number", "For dock: those in which it is wrong, with no warning.", Fact::Sometimes},
    {"flat", "{ doubling: number | null; thrifty: number | null; canny?: number | null }",
     "For moves: each explorer's mean moves for a new field, on flat floors.", Fact::Sometimes},
    {"torus", "{ doubling: number | null; thrifty: number | null; canny?: number | null }",
     "The same, on tori.", Fact::Sometimes},
    {"mobius", "{ doubling: number | null; thrifty: number | null; canny?: number | null }",
     "The same, on Möbius strips.", Fact::Sometimes},
    {"klein", "{ doubling: number | null; thrifty: number | null; canny?: number | null }",
     "The same, on Klein bottles.", Fact::Sometimes},
    {"agreed", "number", "For race: strips on which both methods find the same first loop.",
     Fact::Sometimes},
    {"search", "number | null", "For race: the search's mean operations a strip.", Fact::Sometimes},
    {"unionFind", "number | null", "For race: those of union-find.", Fact::Sometimes},
    {"rooms", "number", "Rooms tried so far."},
    {"replay", "{ link: string; facts: Facts } | null",
     "The room that is open, as a link to its own figure, with that figure's facts."},
});

}  // namespace
}  // namespace halftwist::survey

namespace halftwist {

extern constexpr FigureType kSurveyFigure{
    .id = "survey",
    .title = "Hundreds of rooms",
    .summary =
        "The article's experiments run again on random rooms, beside the numbers that it printed.",
    .kind = FigureType::Kind::Toy,
    .wide_height = 410,
    .narrow_height = 620,
    .schema = survey::kSchema,
    .parts = survey::kParts,
    .actions = survey::kActions,
    .facts = survey::kFacts,
    .open = open_as<survey::SurveyFigure>};

}  // namespace halftwist
