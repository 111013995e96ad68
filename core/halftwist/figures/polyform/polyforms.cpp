#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/panels.h"
#include "halftwist/figures/polyform/catalogue.h"
#include "halftwist/figures/polyform/count_views.h"

namespace halftwist {
namespace polyform {
namespace {

/// In the order of kViews.
enum class CountsView : std::uint8_t { Pieces, Table, Sum, Odd };

constexpr Key<int> kSize{"size"};
constexpr Key<CountsView> kView{"view"};

constexpr Part kTypes = panel_part("types", "The types, by their groups", 210);
constexpr Part kPieces = panel_part("pieces", "The pieces");
constexpr Part kSum = panel_part("sum", "Burnside’s sum");
constexpr Part kTable = panel_part("table", "The table of counts");
constexpr Part kPairing = panel_part("pairing", "How odd sizes pair off");
constexpr Part kSizeControl = control_part("size", "Size");
constexpr std::array kParts{kTypes, kPieces, kSum, kTable, kPairing, kSizeControl, kRunPart};

int largest_size(Cell cell) {
  return cell == Cell::Square ? kLargestCounted : largest_listed(cell);
}

class Polyforms : public Figure {
 public:
  Polyforms(const Params& params, Counts tally) : Figure(params), tally_(std::move(tally)) {
    if (tally_.listed()) catalogue(params[kType]);  // Better now than in the first frame.
  }

  void draw(Scene& scene, const View& view) const override {
    Panels rest(*this, kParts, view.bounds);
    const PieceType type = params()[kType];
    const CountsView shown = shown_view();
    if (shown == CountsView::Table) return draw_counts(scene, rest.area, tally_, type);
    if (shown == CountsView::Odd) {
      rest.omit({kTypes, kPieces, kSum});
      const Panels pair = view.narrow() ? rest.top({kPairing}, 0.42F * rest.area.height, 10)
                                        : rest.left({kPairing}, 0.42F * rest.area.width, 24);
      if (pair) draw_partners(scene, pair.area);
      if (rest) draw_pairings(scene, rest.area, tally_);
      return;
    }

    // The sum stands in for pieces that are too many to list, but pieces never stand in for it.
    rest.omit({kTable, kPairing});
    if (shown == CountsView::Pieces) rest.omit({kSum});
    if (params()[kView] == CountsView::Sum) rest.omit({kPieces});
    if (tally_.cell() == Cell::Penny) rest.omit({kTypes});
    if (view.narrow() && view.bounds.height < 440) rest.spare({kTypes});
    const bool full = tally_.cell() == Cell::Square;
    if (const Panels types = view.narrow() ? rest.top({kTypes}, full ? 208 : 150, 12)
                                           : rest.left({kTypes}, full ? 296 : 130, 16)) {
      const Rect diagram = types.band(320);
      const float width = full ? std::min(diagram.width, 340.0F) : 324;
      draw_subgroups(scene, view, Rect::around(diagram.centre(), width, diagram.height), tally_,
                     type);
    }
    if (!rest) return;
    if (shown == CountsView::Sum) return draw_burnside(scene, rest.area, tally_, type);
    draw_catalogue(scene, view, rest.area);
  }

  Caption caption(int /*step*/) const override {
    const PieceType type = params()[kType];
    const std::optional<BurnsideSum> sum = tally_.sum(type, tally_.size());
    if (!sum) {
      return {say("Counting the {size}-ominoes.", tally_.size()),
              say("{count:# fixed one|# fixed ones} so far. None is stored, and those with a "
                  "symmetry are counted apart.",
                  tally_.found_so_far())};
    }
    if (shown_view() == CountsView::Odd) {
      return {say("Why two types agree at odd sizes."),
              say("Mirror and half-turn shapes pair off, unless their central column is broken.")};
    }
    return {say("{pieces} ({type}).", so_many(sum->classes(), tally_.cell(), tally_.size()),
                type.label()),
            explanation(type)};
  }

  Json facts(int /*step*/) const override {
    const std::optional<BurnsideSum> sum = tally_.sum(params()[kType], tally_.size());
    Json terms = Json::array();
    for (const std::int64_t term : sum.value_or(BurnsideSum{}).fixed) terms.add(term);
    return Json::object({{"count", sum ? Json(sum->classes()) : Json()},
                         {"terms", sum && tally_.cell() != Cell::Penny ? terms : Json()}});
  }

  Table table(int /*step*/) const override {
    Table counts{{say("Type")}};
    for (int size = 1; size <= tally_.last_in_table(); ++size) counts.header.push_back(text(size));
    for (const PieceType& type : kPieceTypes) {
      if (!type.suits(tally_.cell())) continue;
      std::vector<std::string>& row = counts.rows.emplace_back(1, type.label());
      for (int size = 1; size <= tally_.last_in_table(); ++size) {
        const std::optional<BurnsideSum> sum = tally_.sum(type, size);
        row.push_back(sum ? text(sum->classes()) : "");
      }
    }
    return counts;
  }

  std::vector<Control> controls(int /*step*/) const override {
    // The schema's own slider would run to 16 for every cell.
    return {{.kind = Control::Kind::Slider,
             .label = say("Size"),
             .action = set_action(kSize),
             .value = params().text(kSize),
             .min = 1,
             .max = 1.0 * largest_size(tally_.cell()),
             .stride = 1,
             .param = std::string(kSize),
             .part = kSizeControl.name}};
  }

  Work work() const override { return {tally_.tasks(), say("Count"), true}; }
  std::unique_ptr<Task> start(int task) const override { return tally_.start(task); }
  void absorb(const Update& update) override { tally_.absorb(update); }
  void save(ResultsWriter& out, const Job& job) const override { tally_.save(out, job); }
  void restore(ResultsReader& in, Job& job) override { tally_.restore(in, job); }

 private:
  /// Whether the author has left in any panel of a view that suits the cell.
  bool can_show(CountsView view) const {
    if (view == CountsView::Pieces) return has(kPieces) || has(kTypes);
    if (view == CountsView::Sum) return tally_.cell() != Cell::Penny && (has(kSum) || has(kTypes));
    if (view == CountsView::Table) return has(kTable);
    return tally_.cell() == Cell::Square && (has(kPairing) || has(kTable));
  }

  /// The view asked for, or else the first that can be shown. Where there are too many pieces to
  /// list, the sum stands in for them.
  CountsView shown_view() const {
    for (const CountsView view : {params()[kView], CountsView::Pieces, CountsView::Sum,
                                  CountsView::Table, CountsView::Odd}) {
      if (!can_show(view)) continue;
      return view == CountsView::Pieces && !tally_.listed() ? CountsView::Sum : view;
    }
    return CountsView::Table;
  }

  std::string explanation(const PieceType& type) const {
    if (tally_.cell() == Cell::Penny) {
      return say("Pennies may slide, so two pieces are the same if the same pennies touch.");
    }
    if (shown_view() == CountsView::Sum) {
      return sentences({tally_.listed() ? "" : say("Too many to draw."),
                        say("That is the mean of what the allowed moves keep.")});
    }
    const bool shows_families = type != kFree && shown_view() == CountsView::Pieces;
    return sentences(
        {say(type.rule), say(shows_families ? "Those painted alike are one free piece."_en
                                            : "Its motif has just those symmetries."_en)});
  }

  const Catalogue& catalogue(const PieceType& type) const {
    std::optional<Catalogue>& kept =
        catalogues_[std::ranges::find(kPieceTypes, type) - kPieceTypes.begin()];
    if (!kept) kept.emplace(tally_.families(), type);
    return *kept;
  }

  void draw_catalogue(Scene& scene, const View& view, Rect area) const {
    const Catalogue& now = catalogue(params()[kType]);
    const int shown = params()[kShow] - 1;
    const auto changed = [&](std::string_view name) {
      return view.before->text(name) != params().text(name);
    };
    if (view.before == nullptr || view.settled >= 1 || !changed(kType) || changed(kCell) ||
        changed(kSize)) {
      return now.draw(scene, area, shown, kCountSpots);
    }
    now.draw_change(scene, area, shown, catalogue((*view.before)[kType]), (*view.before)[kShow] - 1,
                    ease(view.settled));
  }

  Counts tally_;
  mutable std::array<std::optional<Catalogue>, kPieceTypes.size()> catalogues_;  ///< As asked for.
};

Opening open_polyforms(const Params& params) {
  Counts tally = co_await Counts::count(params[kCell], params[kSize]);
  co_return make_figure<Polyforms>(params, std::move(tally));
}

Result<Clean> clean_type(std::string_view typed, const Params& earlier) {
  const Result<PieceType> type = parse_piece_type(typed, earlier[kCell]);
  if (!type) return type.error();
  return Clean(std::string(type->name), *type);
}

Result<Clean> clean_size(std::string_view typed, const Params& earlier) {
  const Cell cell = earlier[kCell];
  const std::uint64_t size = parse_whole(typed).value_or(0);
  if (size >= 1 && size <= largest_size(cell)) return Clean(text(size));
  return Error{
      say("Found {typed}, but with cell={cell} the size is a whole number from 1 to {most}.",
          in_quotes(typed), name_of(cell), largest_size(cell))};
}

constexpr auto kTypeChoices = [] {
  std::array<Param::Choice, kPieceTypes.size()> choices;
  for (int i = 0; i < choices.size(); ++i) choices[i] = {kPieceTypes[i].name, kPieceTypes[i].name};
  return choices;
}();

constexpr auto kViews = std::to_array<Param::Choice>(
    {{"pieces", "Pieces"}, {"table", "Table"}, {"sum", "Burnside"}, {"odd", "Odd sizes"}});

constexpr std::array kSchema{
    kCellParam,
    Param{.name = kType,
          .label = "Type",
          .help = "Which symmetries make two pieces the same. Triangles, hexagons and octagons are "
                  "free, one-sided or fixed, and pennies are free.",
          .kind = Param::Kind::Choice,
          .default_value = "free",
          .choices = kTypeChoices,
          .clean = clean_type,
          .display = true,
          .offers =
              [](std::string_view type, const Params& earlier) {
                return static_cast<bool>(clean_type(type, earlier));
              }},
    Param{.name = kSize,
          .label = "Size",
          .help = "Cells in a piece: up to 16 squares, 10 triangles, 7 hexagons, 7 octagons or 5 "
                  "pennies.",
          .kind = Param::Kind::Whole,
          .default_value = "5",
          .min = 1,
          .max = kLargestCounted,
          .clean = clean_size,
          .place = Place::Nowhere,
          .yields = true},
    Param{.name = kView,
          .label = "View",
          .help = "The pieces (up to 8 squares), the table of counts, Burnside's sum, or why two "
                  "types agree at small odd sizes.",
          .kind = Param::Kind::Choice,
          .default_value = "pieces",
          .choices = kViews,
          .place = Place::Bar,
          .display = true,
          .offers =
              [](std::string_view view, const Params& earlier) {
                if (view == "odd") return earlier[kCell] == Cell::Square;
                return view != "sum" || earlier[kCell] != Cell::Penny;
              }},
    Param{.name = kShow,
          .help = "The catalogue opens at the page that has the piece with this number.",
          .kind = Param::Kind::Whole,
          .default_value = "1",
          .min = 1,
          .max = 1'000'000,
          .place = Place::Nowhere,
          .display = true,
          .follows = "cell type size",
          .needs = Rights::Seek}};

constexpr auto kPresets = std::to_array<Preset>({
    {"pentominoes", "Pentominoes", "size=5;type=free;view=pieces"},
    {"one-sided", "One-sided tetrominoes", "size=4;type=one-sided;view=pieces"},
    {"table", "The table of types", "size=7;view=table"},
    {"sixteen", "Sixteen squares", "size=16;view=sum"},
    {"odd", "Odd sizes", "size=11;view=odd"},
    {"hexiamonds", "Hexiamonds", "cell=triangle;size=6;type=free;view=pieces"},
    {"pentahexes", "Pentahexes", "cell=hexagon;size=5;type=free;view=pieces"},
    {"tetrocts", "Tetrocts", "cell=octagon;size=4;type=free;view=pieces"},
    {"pentapennies", "Pentapennies", "cell=penny;size=5;type=free;view=pieces"},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"count", "number | null", "How many pieces there are, once they are counted."},
    {"terms", "number[] | null",
     "The terms of Burnside's sum: the fixed pieces that each allowed symmetry keeps. Null for "
     "pennies."},
});

}  // namespace
}  // namespace polyform

extern constexpr FigureType kPolyformsFigure{
    .id = "polyforms",
    .title = "Polyforms under symmetry",
    .summary =
        "Choose which symmetries make two pieces the same, and see how many pieces there are.",
    .kind = FigureType::Kind::Toy,
    .wide_height = 380,
    .narrow_height = 520,
    .schema = polyform::kSchema,
    .parts = polyform::kParts,
    .presets = polyform::kPresets,
    .facts = polyform::kFacts,
    .open = polyform::open_polyforms};

}  // namespace halftwist
