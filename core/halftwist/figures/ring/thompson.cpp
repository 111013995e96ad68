// A word as an element of Thompson's groups.
#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/panels.h"
#include "halftwist/figures/ring/moves.h"
#include "halftwist/figures/ring/portraits.h"
#include "halftwist/figures/ring/search.h"
#include "halftwist/ring/growth.h"
#include "halftwist/ring/notation.h"

namespace halftwist {
namespace ring {
namespace {

constexpr Key<Word> kWord{"word"};
constexpr Key<Word> kOther{"other"};
constexpr Key<int> kRadius{"radius"};

constexpr int kLongestWord = 100;
/// Up to this length, the search for a shortest word is over in a moment.
constexpr int kLongestEagerWord = 12;

constexpr Part kTape = thin_part("tape", "The moves", 36);
constexpr Part kGroups = thin_part("groups", "Its group and shortest word", 104);
constexpr Part kGrowth = thin_part("growth", "The group’s growth", 160);
constexpr Part kInvert = control_part("invert", "Invert");
constexpr Part kCompose = control_part("compose", "Compose");
constexpr Part kShorten = control_part("shorten", "Shorten");
constexpr std::array kParts{kTreesPanel, kGraphPanel, kRingPanel, kTape,    kGroups,  kGrowth,
                            kInvert,     kCompose,    kShorten,   kRunPart, kPlayPart};

constexpr std::array kGroupNames{"F", "T", "V"};
constexpr std::array kGroupMeanings{
    "It keeps the pieces in order, starting from three o’clock."_en,
    "It keeps their order round the ring, but moves three o’clock."_en,
    "It changes the order of the pieces round the ring."_en};

/// Reports how many counts are final, and then the counts.
class GrowthTask : public Task {
 public:
  GrowthTask(Game game, int radius) : growth_(game, radius) {}

  bool advance() override { return growth_.advance(kSlice); }
  double share_done() const override { return 1.0 * growth_.complete() / growth_.counts().size(); }

  Report report() const override {
    Report report{1.0 * growth_.complete()};
    for (const int count : growth_.counts()) report.push_back(count);
    return report;
  }

 private:
  Growth growth_;
};

/// Step k shows the word's first k moves. The search is of the whole word.
class ThompsonFigure : public Figure {
 public:
  explicit ThompsonFigure(const Params& params)
      : Figure(params),
        word_(params[kWord]),
        elements_(1),
        other_(params[kOther]),
        counts_(params[kRadius] + 1) {
    for (const Move move : word_) elements_.push_back(elements_.back().then(Element(Word{move})));
  }

  int steps() const override { return static_cast<int>(word_.size()); }
  int opening_step() const override { return steps(); }
  Timing timing(int step) const override { return {Figure::timing(step).move, 0.4}; }

  void draw(Scene& scene, const View& view) const override {
    Panels rest(*this, kParts, view.bounds);
    const float groups_height = rest.has(kGroups) ? 96 : 0;
    const float height = view.narrow() ? groups_height + (rest.has(kGrowth) ? 150 : 0) : 124;
    const int portraits = rest.has(kTreesPanel) + (rest.has(kGraphPanel) || rest.has(kRingPanel));
    const float least_above = view.narrow() ? 40 + 130.0F * portraits : 206;
    if (portraits > 0 && rest.area.height < height + least_above) rest.spare({kGroups, kGrowth});

    Panels below = rest.bottom({kGroups, kGrowth},
                               portraits > 0 ? height : rest.area.height - kWordHeight - 10, 10);
    const Panels groups = view.narrow() ? below.top({kGroups}, 88, 8)
                                        : below.left({kGroups}, below.area.width / 2, 24);
    if (groups) draw_findings(scene, groups.band(124), view.step);
    if (below) draw_growth(scene, below.band(180));
    if (const Panels tape = rest.bottom({kTape}, kWordHeight, 8)) {
      draw_word(scene, tape.band(kWordHeight), word_, steps(), view);
      if (word_.empty()) scene.label(tape.area, say("No moves: the identity"), kNoteText.centred());
    }

    Turn turn;
    if (view.step > 0) turn = {inverse(word_[view.step - 1]), 1 - ease(view.progress)};
    draw_portraits(scene, rest, elements_[view.step], comparing() ? &other_ : nullptr, turn, view);
    bind_moves(scene, Game::Ringiana);
  }

  Caption caption(int step) const override {
    const Element& element = elements_[step];
    std::string comparison;
    if (comparing() && step == steps()) {
      comparison = say(element == other_ ? "The second word does the same."_en
                                         : "The second word does something else."_en);
    }
    if (element.is_identity()) {
      return {say("The identity."), sentences({say("Every point is where it began."), comparison})};
    }
    return {say("{pieces:# piece|# pieces}, in {group}.", element.pieces().size(),
                kGroupNames[group(step)]),
            sentences({say(kGroupMeanings[group(step)]), comparison})};
  }

  Json facts(int step) const override {
    Json pairs = Json::array();
    for (const auto& [from, to] : elements_[step].pieces()) pairs.add(Json::array({from, to}));
    Json growth = Json::array();
    for (int distance = 0; distance < complete_; ++distance) growth.add(counts_[distance]);
    Json facts = Json::object({{"group", kGroupNames[group(step)]},
                               {"identity", elements_[step].is_identity()},
                               {"pieces", pairs},
                               {"equal", elements_[step] == other_},
                               {"inverse", to_text(inverse(word_))},
                               {"growth", growth}});
    finding_.add_to(facts);
    return facts;
  }

  std::vector<Control> controls(int /*step*/) const override {
    return {button_of(kInvert, !word_.empty()), button_of(kCompose, !params()[kOther].empty()),
            button_of(kShorten, finding_.best && finding_.best->size() < steps())};
  }

  Result<Edit> move(const Request& request) const {
    return extended(kWord, word_, request.step, request.rest, Game::Ringiana);
  }

  Result<Edit> invert(const Request& /*request*/) const { return replaced_by(inverse(word_)); }

  Result<Edit> compose(const Request& /*request*/) const {
    return extended(kWord, word_, steps(), params().text(kOther), Game::Ringiana);
  }

  Result<Edit> shorten(const Request& /*request*/) const {
    if (!finding_.best) return Error{say("No shorter word is known yet: run the search first.")};
    return replaced_by(*finding_.best);
  }

  Work work() const override {
    return {.tasks = 2, .verb = say("Find shortest"), .eager = steps() <= kLongestEagerWord};
  }

  std::unique_ptr<Task> start(int task) const override {
    if (task == kSearch) return search_task(word_, params()[kGame]);
    return std::make_unique<GrowthTask>(params()[kGame], params()[kRadius]);
  }

  void absorb(const Update& update) override {
    if (update.task == kSearch) {
      finding_ = Finding::read(update.report);
    } else if (update.report.size() == counts_.size() + 1) {
      complete_ = static_cast<int>(update.report[0]);
      for (int i = 0; i < counts_.size(); ++i) counts_[i] = static_cast<int>(update.report[i + 1]);
    }
  }

  void save(ResultsWriter& out, const Job& job) const override {
    out.count(complete_);
    for (const int count : counts_) out.count(count);
    finding_.save(out, job.share_done(kSearch), true);
  }

  void restore(ResultsReader& in, Job& job) override {
    const int distances = static_cast<int>(counts_.size());
    const Game game = params()[kGame];
    complete_ = in.up_to(distances);
    int words = 1;
    for (int& count : counts_) {
      count = in.up_to(words);
      words = count * move_count(game);
    }
    job.record({kCount, 1.0 * complete_ / distances, complete_ == distances});
    finding_ = Finding::restore(in, game, job, kSearch);
    in.require(finding_.best ? Element(*finding_.best) == elements_.back() : !finding_.upper_bound);
  }

 private:
  static constexpr int kCount = 0;  // It comes first, as it is always quick.
  static constexpr int kSearch = 1;

  static Edit replaced_by(const Word& word) {
    return {.values = {{kWord, to_text(word)}}, .step = Edit::kEnd};
  }

  bool comparing() const { return !params().text(kOther).empty(); }
  int group(int step) const { return static_cast<int>(elements_[step].smallest_group()); }

  std::string shortest_text() const {
    if (const Word* shortest = finding_.shortest()) {
      if (shortest->empty()) return say("0 moves: Id");
      return say("{moves:# move|# moves}: {word}", shortest->size(), to_text(*shortest));
    }
    if (finding_.positions == 0) return say("not yet sought");
    if (finding_.verdict == Verdict::GaveUp) {
      return say_bounds(finding_, "at least {least:# move|# moves}; gave up"_en,
                        "{least} to {most:# move|# moves}; gave up"_en);
    }
    return say_bounds(finding_, "at least {least:# move|# moves}"_en,
                      "{least} to {most:# move|# moves}"_en);
  }

  /// How the word so far stands to the second word.
  Words relation(int step) const {
    const bool equal = elements_[step] == other_;
    if (step < steps()) return equal ? "= the word so far"_en : "≠ the word so far"_en;
    return equal ? "= the same element"_en : "≠ a different element"_en;
  }

  void draw_findings(Scene& scene, Rect area, int step) const {
    // Each group's box lies inside the next one's.
    const Rect groups = area.cut_top(std::min(area.height - 46, 56.0F), 6).inset(1);
    for (int g = 2; g >= 0; --g) {
      const float depth = 4.0F * (2 - g);
      const Rect box{groups.x + depth, groups.y + depth, groups.width * (g + 1) / 3 - depth,
                     groups.height - 2 * depth};
      const bool smallest = g == group(step);
      scene.box(box, 10 - depth / 2, smallest ? Role::UprightWash : Role::Surface,
                {smallest ? Role::Upright : Role::Line});
      scene.label(groups.cell(0, g, 1, 3).inset(6, 0),
                  say(g >= group(step) ? "in {group}"_en : "not in {group}"_en, kGroupNames[g]),
                  (g >= group(step) ? kHeadingText : kBodyText.in(Role::Muted)).centred());
    }
    const std::string first = say(step == steps() ? "Shortest word"_en : "Shortest, at the end"_en);
    const std::string second = say("Second word");
    const float indent = std::max(text_width(first, kNoteText), text_width(second, kNoteText)) + 1;
    const auto row = [&](std::string_view name, std::string_view value) {
      Rect line = area.cut_top(20, 2);
      scene.label(line.cut_left(indent, 10), name, kNoteText);
      scene.label(line, value, kHeadingText);
    };
    row(first, shortest_text());
    if (comparing()) {
      row(second, say(relation(step)));
    } else if (has(control_part(kOther, {}))) {
      scene.label(area.cut_top(18).inset(0, -3.5F),
                  say("Type a second word, to compare or compose."), kNoteText);
    }
  }

  void draw_why_uncounted(Scene& scene, Rect area) const {
    scene.label(area.cut_top(22, 2), say("Not counted yet"), kHeadingText);
    if (work().eager) return;
    scene.paragraph(area,
                    say("Past {moves:# move|# moves} the search can be slow, so it and this count "
                        "wait until you press “{button}”.",
                        kLongestEagerWord, work().verb),
                    kNoteText);
  }

  /// Bars on a logarithmic scale, so even steps mean exponential growth.
  void draw_growth(Scene& scene, Rect area) const {
    const bool swaps = params()[kGame] == Game::Ringiana;
    scene.label(area.cut_top(16, 3).inset(0, -4.5F),
                say("Elements of {group}, by fewest moves (log scale)", swaps ? "V" : "T"),
                kNoteText);
    if (complete_ == 0) return draw_why_uncounted(scene, area);
    const int rows = static_cast<int>(counts_.size());
    const float pitch = std::min(area.height / rows, 20.0F);
    const Word* shortest = finding_.shortest();
    for (int distance = 0; distance < rows; ++distance) {
      Rect line = area.cut_top(pitch);
      const bool own = shortest != nullptr && shortest->size() == distance;
      const TextStyle style{own ? Role::Ink : Role::Muted, TextSize::Small, Align::Left, own};
      scene.label(line.cut_left(14), text(distance), style);
      if (counts_[distance] == 0) continue;
      const float share =
          std::log(counts_[distance]) / ((rows - 0.5F) * std::log(move_count(params()[kGame])));
      scene.box(line.cut_left(3 + (line.width - 50) * share, 6).inset(0, 2), 2,
                own ? Paint(Role::Upright) : Paint(Role::Muted, 0.4F));
      scene.label(line, written(counts_[distance]) + (distance < complete_ ? "" : "…"), style);
    }
  }

  Word word_;
  std::vector<Element> elements_;  ///< By step.
  Element other_;
  Finding finding_;
  std::vector<int> counts_;
  int complete_ = 0;
};

Result<Clean> clean_word(std::string_view typed, const Params& /*earlier*/) {
  const Result<Word> word = parse_word(typed);
  if (!word) return word.error();
  if (word->size() > kLongestWord) {
    return Error{
        say("Found {moves:# move|# moves}, but the limit is {most}.", word->size(), kLongestWord)};
  }
  // An empty field is no word at all, so the identity is spelt out.
  return Clean(word->empty() && !typed.empty() ? "Id" : to_text(*word), *word);
}

bool has_swaps(const Params& params) {
  return params.text(kWord).find('s') != std::string::npos;
}

/// The last radius at which the count stays under a million elements.
int greatest_radius(const Params& params) {
  return params[kGame] == Game::Ringiana ? 6 : 7;
}

Result<Clean> clean_radius(std::string_view typed, const Params& earlier) {
  const std::optional<std::uint64_t> radius = parse_whole(typed);
  if (radius && *radius >= 1 && *radius <= greatest_radius(earlier)) return Clean(text(*radius));
  return Error{say("Found {typed}, but with these moves radius is from 1 to {most}.",
                   in_quotes(typed), greatest_radius(earlier))};
}

constexpr auto kGames = std::to_array<Param::Choice>(
    {{"ringsanity", "The eight expansions (T)", static_cast<int>(Game::Ringsanity)},
     {"ringiana", "All twelve moves (V)", static_cast<int>(Game::Ringiana)}});

constexpr std::array kSchema{
    Param{.name = kWord,
          .label = "Word",
          .help = "The element, as at most 100 moves: e6248, e5s2s3.",
          .example = "Such as e6248 or e5s2s3.",
          .default_value = "e24571",
          .clean = clean_word,
          .place = Place::Bar,
          .needs = Rights::Drive},
    Param{.name = kOther,
          .label = "Second word",
          .help = "A word to compare with the first, or to compose with it.",
          .example = "To compare, such as e213.",
          .clean = clean_word,
          .place = Place::Bar},
    Param{
        .name = kGame,
        .label = "Measured in",
        .help = "Whose moves make the shortest word and the growth. A swap needs Ringiana’s.",
        .kind = Param::Kind::Choice,
        .default_for = [](const Params& earlier) { return text(kGames[has_swaps(earlier)].value); },
        .rule = {"word", "ringiana if the word has a swap, and else ringsanity"},
        .choices = kGames,
        .yields = true,
        .offers = [](std::string_view game,
                     const Params& earlier) { return game == "ringiana" || !has_swaps(earlier); }},
    Param{.name = kRadius,
          .label = "Count to distance",
          .help = "How far the growth is counted: up to 7 in T, or 6 in V.",
          .kind = Param::Kind::Whole,
          .default_for = [](const Params& earlier) { return text(greatest_radius(earlier) - 1); },
          .rule = {"game word", "6 if the game is ringsanity, and 5 if it is ringiana"},
          .min = 1,
          .max = 7,
          .clean = clean_radius,
          .yields = true}};

constexpr auto kPresets = std::to_array<Preset>({
    {"one-move", "One move, in F", "word=e2"},
    {"quarter-turn", "A quarter turn, in T", "word=e286"},
    {"shuffle", "A shuffle, in V", "word=e2s3e4"},
    {"identity", "Six moves that do nothing", "word=e135428"},
    {"swaps", "Three swaps, or three expansions", "word=s432;other=e286"},
    {"order", "Order matters", "word=e24;other=e42"},
});

constexpr auto kActions = std::to_array<Action>({
    {"", "<moves>", "goes on from the present step, as in `e62s3`",
     handled_by<&ThompsonFigure::move>, Rights::Drive},
    {"invert", "", "inverts the word", handled_by<&ThompsonFigure::invert>, Rights::Drive},
    {"compose", "", "appends the second word", handled_by<&ThompsonFigure::compose>, Rights::Drive},
    {"shorten", "", "takes the shortest word found", handled_by<&ThompsonFigure::shorten>,
     Rights::Drive},
});

constexpr auto kFacts =
    joined(kSearchFacts,
           std::to_array<Fact>({
               {"group", "'F' | 'T' | 'V'",
                "The smallest of Thompson's groups that holds the word so far."},
               {"identity", "boolean", "Whether it moves nothing."},
               {"pieces", "[string, string][]",
                "Its reduced table: each arc's address, and that of the arc it goes to."},
               {"equal", "boolean", "Whether it is the same element as the second word."},
               {"inverse", "string", "The inverse of the whole word."},
               {"growth", "number[]",
                "The elements at each distance from the identity, as far as they are counted."},
           }));

}  // namespace
}  // namespace ring

extern constexpr FigureType kThompsonFigure{
    .id = "thompson",
    .title = "A word in Thompson’s groups",
    .summary = "A word of ring moves as a pair of trees, a graph and a map of the ring.",
    .kind = FigureType::Kind::Toy,
    .wide_height = 490,
    .narrow_height = 720,
    .schema = ring::kSchema,
    .parts = ring::kParts,
    .presets = ring::kPresets,
    .actions = ring::kActions,
    .facts = ring::kFacts,
    .open = open_as<ring::ThompsonFigure>};

}  // namespace halftwist
