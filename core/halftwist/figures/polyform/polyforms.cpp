#include <algorithm>

#include "halftwist/base/text.h"
#include "halftwist/figures/polyform/catalogue.h"
#include "halftwist/figures/polyform/count_views.h"

namespace halftwist {
namespace polyform {
namespace {

PieceType type_of(const Params& params) {
  return *parse_piece_type(params.text("type"), cell_of(params));
}

int largest_size(Cell cell) {
  return cell == Cell::Square ? kLargestCounted : largest_listed(cell);
}

class Polyforms : public Figure {
 public:
  Polyforms(const Params& params, Counts tally) : Figure(params), tally_(std::move(tally)) {
    if (tally_.listed()) catalogue(type_of(params));  // Better now than in the first frame.
  }

  void draw(Scene& scene, const View& view) const override {
    Rect area = view.bounds;
    const PieceType type = type_of(params());
    if (shown_view() == "table") return draw_counts(scene, area, tally_, type);
    if (shown_view() == "odd") return draw_odd_sizes(scene, area, view.narrow(), tally_);

    const bool full = tally_.cell() == Cell::Square;
    if (tally_.cell() != Cell::Penny) {
      Rect diagram =
          view.narrow() ? area.cut_top(full ? 216 : 160, 12) : area.cut_left(full ? 296 : 130, 16);
      diagram = Rect::around(diagram.centre(), full ? std::min(diagram.width, 340.0F) : 324,
                             std::min(diagram.height, 320.0F));
      draw_subgroups(scene, view, diagram, tally_, type);
    }
    if (shown_view() == "sum") return draw_burnside(scene, area, tally_, type);
    draw_catalogue(scene, view, area);
  }

  Caption caption(int /*step*/) const override {
    const PieceType type = type_of(params());
    const std::optional<BurnsideSum> sum = tally_.sum(type, tally_.size());
    if (!sum) {
      return {text("Counting the ", noun_for(tally_.cell(), tally_.size()), '.'),
              text(grouped(tally_.found_so_far()), " fixed ones so far. None is stored, and those ",
                   "with a symmetry are counted apart.")};
    }
    if (shown_view() == "odd") {
      return {"Why polar and oriented parallel agree at odd sizes.",
              "Their sums differ in one term: a half turn, or a mirror. Those shapes pair off "
              "unless the "
              "central column is broken, which first tells at 11."};
    }
    return {text(grouped(sum->classes()), ' ', type.name, ' ',
                 noun_for(tally_.cell(), tally_.size(), sum->classes() != 1), '.'),
            explanation(type)};
  }

  Json facts(int /*step*/) const override {
    const std::optional<BurnsideSum> sum = tally_.sum(type_of(params()), tally_.size());
    Json terms = Json::array();
    for (const std::int64_t term : sum.value_or(BurnsideSum{}).fixed) terms.add(term);
    return Json::object({{"count", sum ? Json(sum->classes()) : Json()},
                         {"terms", sum && tally_.cell() != Cell::Penny ? terms : Json()}});
  }

  Table table(int /*step*/) const override {
    Table counts{{"Type"}};
    for (int size = 1; size <= tally_.last_in_table(); ++size) counts.header.push_back(text(size));
    for (const PieceType& type : kPieceTypes) {
      if (!type.suits(tally_.cell())) continue;
      std::vector<std::string>& row = counts.rows.emplace_back(1, std::string(type.name));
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
             .label = "Size",
             .action = "set size",
             .value = params().text("size"),
             .min = 1,
             .max = 1.0 * largest_size(tally_.cell()),
             .stride = 1,
             .param = "size"}};
  }

  Work work() const override { return {tally_.tasks(), "Count", true}; }
  std::unique_ptr<Task> start(int task) const override { return tally_.start(task); }
  void absorb(const Update& update) override { tally_.absorb(update); }
  void save(ResultsWriter& out, const Job& job) const override { tally_.save(out, job); }
  void restore(ResultsReader& in, Job& job) override { tally_.restore(in, job); }

 private:
  /// Where there are too many pieces to list, the sum stands in for them.
  std::string_view shown_view() const {
    const std::string_view view = params().text("view");
    return view == "pieces" && !tally_.listed() ? "sum" : view;
  }

  std::string explanation(const PieceType& type) const {
    if (tally_.cell() == Cell::Penny) {
      return "Pennies may slide, so two pieces are the same if the same pennies touch.";
    }
    if (shown_view() == "sum") {
      return text(tally_.listed() ? "" : "Too many to draw. ",
                  "By Burnside's lemma, the count is the mean number of fixed pieces that an "
                  "allowed symmetry keeps as they are.");
    }
    return text("A piece may be ", type.moves, ". Its motif has just those symmetries.",
                type == kFree || shown_view() != "pieces"
                    ? ""
                    : " Neighbours of one colour are one free piece.");
  }

  const Catalogue& catalogue(const PieceType& type) const {
    std::optional<Catalogue>& kept =
        catalogues_[std::ranges::find(kPieceTypes, type) - kPieceTypes.begin()];
    if (!kept) kept.emplace(tally_.families(), type);
    return *kept;
  }

  void draw_catalogue(Scene& scene, const View& view, Rect area) const {
    const Catalogue& now = catalogue(type_of(params()));
    const int shown = params().whole("show") - 1;
    const auto changed = [&](std::string_view name) {
      return view.before->text(name) != params().text(name);
    };
    if (view.before == nullptr || view.settled >= 1 || !changed("type") || changed("cell") ||
        changed("size")) {
      return now.draw(scene, area, shown, kCountSpots);
    }
    now.draw_change(scene, area, shown, catalogue(type_of(*view.before)),
                    view.before->whole("show") - 1, ease(view.settled));
  }

  Counts tally_;
  mutable std::array<std::optional<Catalogue>, kPieceTypes.size()> catalogues_;  ///< As asked for.
};

Opening open_polyforms(const Params& params) {
  Counts tally = co_await Counts::count(cell_of(params), params.whole("size"));
  co_return make_figure<Polyforms>(params, std::move(tally));
}

Result<std::string> clean_type(std::string_view typed, const Params& earlier) {
  const Result<PieceType> type = parse_piece_type(typed, cell_of(earlier));
  if (!type) return type.error();
  return std::string(type->name);
}

Result<std::string> clean_size(std::string_view typed, const Params& earlier) {
  const Cell cell = cell_of(earlier);
  const std::uint64_t size = parse_whole(typed).value_or(0);
  if (size >= 1 && size <= largest_size(cell)) return text(size);
  return Error{text("Found ", in_quotes(typed), ", but with ", name_of(cell),
                    " cells the size is a whole number from 1 to ", largest_size(cell), '.')};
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
    Param{.name = "type",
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
    Param{.name = "size",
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
    Param{.name = "view",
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
                if (view == "odd") return cell_of(earlier) == Cell::Square;
                return view != "sum" || cell_of(earlier) != Cell::Penny;
              }},
    Param{.name = "show",
          .help = "The catalogue opens at the page that has the piece with this number.",
          .kind = Param::Kind::Whole,
          .default_value = "1",
          .min = 1,
          .max = 1'000'000,
          .place = Place::Nowhere,
          .display = true,
          .follows = "cell type size"}};

constexpr auto kPresets = std::to_array<Preset>({
    {"Pentominoes", "size=5;type=free;view=pieces"},
    {"One-sided tetrominoes", "size=4;type=one-sided;view=pieces"},
    {"The table of types", "size=7;view=table"},
    {"Sixteen squares", "size=16;view=sum"},
    {"Odd sizes", "size=11;view=odd"},
    {"Hexiamonds", "cell=triangle;size=6;type=free;view=pieces"},
    {"Pentahexes", "cell=hexagon;size=5;type=free;view=pieces"},
    {"Tetrocts", "cell=octagon;size=4;type=free;view=pieces"},
    {"Pentapennies", "cell=penny;size=5;type=free;view=pieces"},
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
    .narrow_height = 560,
    .schema = polyform::kSchema,
    .presets = polyform::kPresets,
    .open = polyform::open_polyforms};

}  // namespace halftwist
