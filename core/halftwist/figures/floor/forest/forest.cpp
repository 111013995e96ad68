// A floor is laid field by field, beside the union-find forest that keeps track of it.
#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/forest/captions.h"
#include "halftwist/figures/floor/forest/lay.h"
#include "halftwist/figures/floor/forest/picture.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/percolation.h"

namespace halftwist {
namespace forest {
namespace {

constexpr Key<Size> kSize{"size"};
constexpr Key<std::vector<Field>> kLay{"lay"};
constexpr Key<Rule> kRule{"rule"};
constexpr Key<bool> kCompress{"compress"};
constexpr Key<bool> kBalance{"balance"};
constexpr Key<bool> kCompare{"compare"};
constexpr Key<bool> kQuestion{"question"};

constexpr Part kClear = control_part("clear", "Lay by hand");
constexpr Part kShuffle = control_part("shuffle", "Another order");
constexpr std::array kParts{kFloor, kKey, kTrees, kArrays, kClear, kShuffle};

Result<Clean> clean_size(std::string_view typed, const Params& earlier) {
  const Result<Size> size = parse_size(typed, kLongestSide);
  if (!size) return size.error();
  const Result<Surface> surface = Surface::of(earlier[kSurface], *size);
  return surface ? cleaned(size) : surface.error();
}

std::string default_size(const Params& earlier) {
  return earlier[kSurface].needs_square() ? "4" : "3x6";
}

Result<Clean> clean_lay(std::string_view typed, const Params& earlier) {
  const Result<std::vector<Field>> fields = parse_lay(typed, earlier[kSize]);
  if (!fields) return fields.error();
  return Clean(lay_text(*fields), *fields);
}

std::string default_lay(const Params& earlier) {
  if (!earlier.given(kSize) && !earlier.given(kSeed) && !earlier[kSurface].needs_square()) {
    return "1,5 1,3 0,0 2,4 0,2 2,3 1,4 0,3 0,5 2,5 2,2 1,0 1,1 1,2 0,4 0,1 2,1 2,0";
  }
  const Size size = earlier[kSize];
  Random random(earlier[kSeed]);
  std::vector<Field> fields;
  for (const int index : shuffled_fields(size, random)) fields.push_back(size.field(index));
  return lay_text(fields);
}

Json to_json(Field field) {
  return Json::array({field.row, field.col});
}

Json to_json(const std::vector<int>& numbers) {
  Json list = Json::array();
  for (const int number : numbers) list.add(number);
  return list;
}

/// The same fields at the same steps with neither trick or, for a forest that has neither, both.
ForestReplay rival_of(const ForestReplay& replay) {
  const bool naive = !replay.tricks().compress && !replay.tricks().by_size;
  return {replay.surface(), replay.fields(), replay.rule(), {naive, naive}, &replay};
}

/// Where to stop once more fields are laid at a step: on the first contradiction if that is still
/// to come, or else on one that a new field makes. Its other claims would take the loop off the
/// screen.
int resting_step(const ForestReplay& replay, int step) {
  const std::optional<int> first = replay.first_contradiction();
  if (first > step) return *first;
  while (replay.at(step + 1).kind != StepKind::Lay) ++step;
  return replay.first_contradiction(step).value_or(replay.steps());
}

class ForestFigure : public Figure {
 public:
  explicit ForestFigure(const Params& params)
      : Figure(params),
        replay_(replay_of(params[kLay])),
        rival_(rival_of(replay_)),
        first_(replay_.first_contradiction()) {}

  int steps() const override { return replay_.steps(); }
  /// Well before the contradiction, and if possible at the first join across a seam.
  int opening_step() const override {
    if (params()[kQuestion]) return 0;
    const std::vector<Mark> all = marks();
    const int end = first_.value_or(steps());
    return !all.empty() && all[0].step < end && 2 * all[0].step > end ? all[0].step : end / 2;
  }

  bool shows(std::string_view param) const override {
    if (param == kCompare) return !params()[kQuestion];
    return param != kShift || params()[kSurface] == kTorus;
  }

  void draw(Scene& scene, const View& view) const override {
    const Picture picture{scene, view, params()};
    const Panels panels(*this, kParts, view.bounds);
    if (params()[kQuestion]) {
      picture.draw_question(panels, replay_);
    } else if (compares()) {
      picture.draw_comparison(panels, replay_, rival_);
    } else {
      picture.draw_replay(panels, replay_);
    }
  }

  Caption caption(int step) const override {
    if (params()[kQuestion]) return question_for(replay_.tricks());
    Caption caption = caption_for(replay_, step, has(kTrees));
    if (compares() && rival_.at(step).hops > 0) {
      caption.body = sentences({caption.body, say("Hops so far: {left} against {right}.",
                                                  replay_.at(step).hops, rival_.at(step).hops)});
    }
    return caption;
  }

  Json brief_facts(int step) const override {
    Json facts = summary(step);
    add_arrays(facts, step);
    return facts;
  }

  Json facts(int step) const override {
    constexpr std::array kOutcomes{"joined", "agrees", "contradicts"};
    Json joins = Json::array();
    for (int i = 0; i < replay_.at(step).claims; ++i) {
      const ForestReplay::Claim& claim = replay_.claims()[i];
      joins.add(Json::object({{"a", to_json(replay_.fields()[claim.a])},
                              {"b", to_json(replay_.fields()[claim.b])},
                              {"bit", claim.bit ? 1 : 0},
                              {"outcome", kOutcomes[static_cast<int>(claim.outcome)]}}));
    }
    Json facts = summary(step);
    facts.add("joins", joins);
    add_arrays(facts, step);
    return facts;
  }

  Table table(int step) const override {
    Table table{{say("Field"), say("At"), say("Parent"), say("Size")}};
    const bool asks = params()[kQuestion];
    const bool has_bits = replay_.rule() != Rule::None;
    constexpr int kBitColumn = 3;
    if (has_bits) table.header.insert(table.header.begin() + kBitColumn, say("Bit"));
    const Links links = replay_.links(asks ? steps() : step);
    const std::vector<int> sizes = replay_.sizes(step);
    for (int item = 0; item < links.size(); ++item) {
      std::vector<std::string> row{text(number_of(replay_, item)), to_text(replay_.fields()[item])};
      if (!asks) {
        row.push_back(text(number_of(replay_, links[item].parent)));
        if (has_bits) row.push_back(text(links[item].bit ? 1 : 0));
        row.push_back(text(sizes[item]));
      }
      row.resize(table.header.size());
      table.rows.push_back(std::move(row));
    }
    Annotations::of(params()).add_to(table);
    return table;
  }

  std::vector<Mark> marks() const override {
    std::vector<Mark> marks;
    for (int step = 1; step <= steps(); ++step) {
      if (replay_.at(step).kind == StepKind::Settle && replay_.claim_at(step)->crossing.seam) {
        marks.push_back({step, "seam", say("Fields meet across the seam")});
      }
    }
    if (first_ && !params()[kQuestion]) {
      marks.push_back({*first_, "contradiction", say("The first contradiction"), Role::Alarm});
    }
    return marks;
  }

  Timing timing(int step) const override {
    constexpr double kHopSeconds = 0.4;
    constexpr int kMostUnhurriedHops = 10;
    if (params()[kQuestion]) return {replay_.at(step).kind == StepKind::Lay ? 1 : 0.01};
    if (step == first_) return {2, 3};
    // Without the trees, a short cut changes nothing that can be seen.
    if (!has(kTrees) && !has(kArrays) && replay_.at(step).kind == StepKind::Compress) return {0.05};
    const double hurry = std::max(1.0, steps() / 60.0);
    if (replay_.claim_at(step) == nullptr) return {0.5 / hurry, 0.15 / hurry};
    const int hops = std::max(replay_.hops_in(step), compares() ? rival_.hops_in(step) : 0);
    const double climbing = has(kTrees) ? kHopSeconds * std::min(hops, kMostUnhurriedHops) : 0;
    return {std::max(0.6 + climbing, 1.1) / hurry, 0.6 / hurry};
  }

  std::vector<Control> controls(int /*step*/) const override {
    return {button_of(kClear, steps() > 0), button_of(kShuffle)};
  }

  Result<Edit> clear(const Request& /*request*/) const { return Edit{{{kLay, ""}}}; }

  Result<Edit> shuffle(const Request& /*request*/) const {
    return Edit{{{kSeed, std::to_string(params()[kSeed] + 1)}}};
  }

  Result<Edit> lay(const Request& request) const {
    const int step = request.step;
    const Result<std::vector<Field>> more = parse_lay(request.rest, replay_.surface().size());
    if (!more) return more.error();
    if (more->empty()) return Error{say("Found no field to lay, such as the one in “lay 1,5”.")};
    std::vector<Field> fields = replay_.fields();
    fields.resize(replay_.at(step).laid);
    for (const Field field : *more) {
      if (replay_.item_on(field, step)) {
        return Error{say("Found {place}, but that field is laid already.", to_text(field))};
      }
      fields.push_back(field);
    }
    return Edit{.values = {{kLay, lay_text(fields)}},
                .step = resting_step(replay_of(fields), step),
                .glide = true};
  }

 private:
  ForestReplay replay_of(std::vector<Field> fields) const {
    return {{gluing_of(params()), params()[kSize]},
            std::move(fields),
            params()[kRule],
            {.compress = params()[kCompress], .by_size = params()[kBalance]}};
  }

  bool compares() const { return params()[kCompare] && (has(kTrees) || has(kArrays)); }

  Json summary(int step) const {
    return Json::object({{"laid", replay_.at(step).laid},
                         {"groups", groups(step)},
                         {"first", first_ && step >= *first_ ? replay_.at(*first_).laid : Json()},
                         {"depth", greatest_depth(replay_.links(step))}});
  }

  void add_arrays(Json& facts, int step) const {
    std::vector<int> parents;
    for (const ForestReplay::Link link : replay_.links(step)) parents.push_back(link.parent);
    facts.add("parents", to_json(parents));
    facts.add("sizes", to_json(replay_.sizes(step)));
    facts.add("hops", replay_.at(step).hops);
    if (params()[kCompare]) facts.add("otherHops", rival_.at(step).hops);
  }

  int groups(int step) const {
    const auto claims = replay_.claims().begin();
    return replay_.at(step).laid -
           std::count_if(claims, claims + replay_.at(step).claims,
                         [](const auto& claim) { return claim.outcome == Outcome::Joined; });
  }

  ForestReplay replay_;
  ForestReplay rival_;
  std::optional<int> first_;  ///< A step.
};

constexpr auto kRules = std::to_array<Param::Choice>(
    {{"twist", "Mirrored or not"}, {"colour", "Same colour or not"}, {"none", "Only the parent"}});

constexpr std::array kSchema{
    kRectangleSurfaceParam,
    kShiftParam,
    Param{.name = kSize,
          .label = "Size",
          .help = "One number, or rows by columns. At most 16×16.",
          .example = "Such as 4, or 3x6.",
          .default_for = default_size,
          .rule = {"surface", "3x6, or 4x4 where the room must be square"},
          .clean = clean_size,
          .yields = true,
          .stretches = true},
    Param{.name = kSeed,
          .label = "Seed",
          .help = "Shuffles the fields when no order is given.",
          .example = "A whole number, such as 7.",
          .kind = Param::Kind::Seed,
          .default_value = "0"},
    Param{.name = kLay,
          .label = "Order of the fields",
          .help = "The fields to lay, as row,column from 0.",
          .example = "Row,column from 0 for each field: 1,5 1,3 0,0",
          .kind = Param::Kind::Block,
          .default_for = default_lay,
          .rule =
              {"size seed",
               "the worked example, or with a size, a seed or a square room all fields, shuffled"},
          .clean = clean_lay,
          .follows = "seed",
          .yields = true,
          .needs = Rights::Drive},
    Param{.name = kRule,
          .label = "Each link records",
          .help = "With twist, an edge has bit 1 if it crosses a twist or is a mirror. With colour "
                  "every edge has, and the forest two-colours the floor. With none it is plain "
                  "union-find, and the fields are numbered from 0.",
          .kind = Param::Kind::Choice,
          .default_value = "twist",
          .choices = kRules},
    Param{.name = kCompress,
          .label = "Path compression",
          .help = "Each climb hangs the fields that it passes straight from the root.",
          .kind = Param::Kind::Flag,
          .default_value = "true"},
    Param{.name = kBalance,
          .label = "Union by size",
          .help = "The smaller tree goes under the larger. In a tie, and without this, the new "
                  "field's stays on top.",
          .kind = Param::Kind::Flag,
          .default_value = "true"},
    Param{.name = kCompare,
          .label = "Compare two forests",
          .help = "Shows the same step beside it with neither union by size nor compression. A "
                  "forest that has neither is shown beside one with both.",
          .kind = Param::Kind::Flag,
          .default_value = "false"},
    Param{.name = kQuestion,
          .label = "Set it as a question",
          .help = "Shows only the order of laying, with empty arrays. The facts hold the answer.",
          .kind = Param::Kind::Flag,
          .default_value = "false"},
    kLookParam,
    highlight_param(clean_highlight_in_size),
    kCoordinatesParam};

constexpr auto kPresets = std::to_array<Preset>({
    {"example", "The worked example", "surface=mobius"},
    {"naive", "The same, with neither habit", "compress=false;balance=false"},
    {"plain", "Plain union-find", "surface=flat;size=3x4;rule=none"},
    {"compare", "Two forests side by side", "surface=flat;size=3x4;rule=none;compare=true"},
    {"question", "A question to print", "surface=flat;size=3x4;rule=none;question=true"},
    {"tall", "Tall trees, flattened", "size=4x6;seed=3;balance=false"},
    {"colours", "Two colours on an odd ring", "surface=cylinder;size=3x5;rule=colour"},
    {"klein", "A Klein bottle", "surface=klein;size=5x6"},
    {"mirror", "A mirror and a fold", "surface=wmwf;size=3x4"},
    {"own-neighbour", "Its own neighbour", "size=3x1;lay=0,0 2,0 1,0"},
});

constexpr auto kActions = std::to_array<Action>({
    {"lay", "<row,column>…",
     "lays fields next, in place of the rest of the order, and stops on a contradiction",
     handled_by<&ForestFigure::lay>, Rights::Drive},
    {"clear", "", "empties the floor", handled_by<&ForestFigure::clear>, Rights::Drive},
    {"shuffle", "", "takes the next seed", handled_by<&ForestFigure::shuffle>},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"laid", "number", "Fields laid so far."},
    {"groups", "number", "Trees in the forest."},
    {"first", "number | null",
     "How many fields were laid at the first contradiction, once it has come."},
    {"depth", "number", "The longest climb to a root."},
    {"joins",
     "{ a: [number, number]; b: [number, number]; bit: number; outcome: 'joined' | 'agrees' | "
     "'contradicts' }[]",
     "Each claim so far: its two fields, its bit, and what came of it."},
    {"parents", "number[]",
     "For each field in the order laid, its parent's place in that order, from 0. A root has its "
     "own."},
    {"sizes", "number[]",
     "For each, the fields in its tree. One that is no longer a root keeps its last count."},
    {"hops", "number", "Parent links followed so far, by the two finds of each claim."},
    {"otherHops", "number", "With `compare`, the hops of the second forest.", Fact::Sometimes},
});

}  // namespace
}  // namespace forest

extern constexpr FigureType kForestFigure{
    .id = "forest",
    .title = "Union-find",
    .summary = "A floor is laid beside the forest that keeps track of its patches and loops.",
    .wide_height = 400,
    .narrow_height = 500,
    .schema = forest::kSchema,
    .parts = forest::kParts,
    .presets = forest::kPresets,
    .actions = forest::kActions,
    .facts = forest::kFacts,
    .open = open_as<forest::ForestFigure>};

}  // namespace halftwist
