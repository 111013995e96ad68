// What the four kinds of union-find cost as the floor grows.
#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/floor/forest/captions.h"
#include "halftwist/figures/floor/forest/lay.h"
#include "halftwist/figures/panels.h"
#include "halftwist/figures/play/hops/chart.h"

namespace halftwist {
namespace hops {
namespace {

constexpr Key<int> kLargest{"largest"};

constexpr std::array kFloorSides{4, 6, 8, 12, 16, 24, 32, 48, 64};

constexpr Part kRandom = panel_part("random", "Random orders", 150);
constexpr Part kWorst = panel_part("worst", "The worst orders found", 150);
constexpr Part kKey = thin_part("key", "The four kinds", 52);
constexpr Part kShuffle = control_part("shuffle", "Other orders");
constexpr std::array kParts{kRandom, kWorst, kKey, kShuffle};

struct OrderName {
  const char* id;
  Words words;
};

/// In the order of OrderKind.
constexpr auto kOrderNames = std::to_array<OrderName>(
    {{"comb", "A comb"_en}, {"pairs", "Equal pairs"_en}, {"shuffle", "A shuffle"_en}});

const OrderName& worst_name(const ForestCost& cost) {
  return kOrderNames[static_cast<int>(cost.worst_kind)];
}

/// As `forest` takes it, if that can.
Json worst_lay(const ForestCost& cost) {
  if (cost.side > forest::kLongestSide) return {};
  const Size size{cost.side, cost.side};
  std::vector<Field> fields;
  fields.reserve(cost.worst_order.size());
  for (const int index : cost.worst_order) fields.push_back(size.field(index));
  return forest::lay_text(fields);
}

class HopsFigure : public Figure {
 public:
  HopsFigure(const Params& params, std::vector<Costs> sizes)
      : Figure(params), sizes_(std::move(sizes)) {}

  void draw(Scene& scene, const View& view) const override {
    Panels worst(*this, kParts, view.bounds);
    const float key_rows = key_height(view.bounds.width);
    if (const Panels key = worst.bottom({kKey}, key_rows, 6)) draw_key(scene, key.band(key_rows));
    const Panels random = worst.area.width < 1.3F * worst.area.height
                              ? worst.top({kRandom}, worst.area.height / 2 - 2, 4)
                              : worst.left({kRandom}, worst.area.width / 2 - 6, 12);
    if (random) draw_chart(scene, random.area, sizes_, Orders::Random, view);
    if (worst) draw_chart(scene, worst.area, sizes_, Orders::Worst, view);
  }

  Caption caption(int /*step*/) const override {
    const Orders orders = has(kWorst) ? Orders::Worst : Orders::Random;
    const ForestCost& naive = sizes_.back().front();
    const ForestCost& best = sizes_.back().back();
    return {say(orders == Orders::Worst ? "The worst orders found for {size}."_en
                                        : "Random orders on {size}."_en,
                text(naive.side, "×", naive.side)),
            say("Hops for each field fall from {naive} to {best} with union by size and path "
                "compression.",
                fixed(hops_per_field(naive, orders), 0), fixed(hops_per_field(best, orders), 1))};
  }

  Json facts(int /*step*/) const override {
    Json results = Json::array();
    for (const Costs& costs : sizes_) {
      for (const ForestCost& cost : costs) {
        results.add(Json::object({{"size", cost.side},
                                  {"balance", cost.tricks.by_size},
                                  {"compress", cost.tricks.compress},
                                  {"random", cost.random},
                                  {"worst", cost.worst},
                                  {"order", worst_name(cost).id},
                                  {"lay", worst_lay(cost)}}));
      }
    }
    return Json::object({{"results", results}});
  }

  Table table(int /*step*/) const override {
    Table table{{say("Fields on the floor"), say("Kind of union-find"), say("Hops at random"),
                 say("Hops at worst"), say("Worst order")}};
    for (const Costs& costs : sizes_) {
      for (const ForestCost& cost : costs) {
        table.rows.push_back({text(cost.side * cost.side), forest::name_of(cost.tricks),
                              decimal(cost.random, 1), text(cost.worst),
                              say(worst_name(cost).words)});
      }
    }
    return table;
  }

  std::vector<Control> controls(int /*step*/) const override { return {button_of(kShuffle)}; }

  Result<Edit> shuffle(const Request& /*request*/) const {
    return Edit{{{kSeed, std::to_string(params()[kSeed] + 1)}}};
  }

 private:
  std::vector<Costs> sizes_;
};

Opening open_hops(const Params& params) {
  std::vector<Costs> sizes;
  for (const int side : kFloorSides) {
    if (side > params[kLargest]) break;
    Costs costs;
    for (int kind = 0; kind < kKinds.size(); ++kind) {
      costs[kind] = co_await measure_forest(side, kKinds[kind], params[kSeed]);
    }
    sizes.push_back(std::move(costs));
  }
  co_return make_figure<HopsFigure>(params, std::move(sizes));
}

constexpr auto kLargestChoices =
    std::to_array<Param::Choice>({{"16", "16×16", 16}, {"32", "32×32", 32}, {"64", "64×64", 64}});

constexpr std::array kSchema{Param{.name = kLargest,
                                   .label = "Largest floor",
                                   .help = "The side of the largest square floor that is laid.",
                                   .kind = Param::Kind::Choice,
                                   .default_value = "32",
                                   .choices = kLargestChoices,
                                   .place = Place::Bar},
                             Param{.name = kSeed,
                                   .label = "Seed",
                                   .help = "Draws the random orders.",
                                   .example = "A whole number, such as 7.",
                                   .kind = Param::Kind::Seed,
                                   .default_value = "0"}};

constexpr std::array kActions{
    Action{"shuffle", "", "takes the next seed", handled_by<&HopsFigure::shuffle>}};

constexpr std::array kFacts{
    Fact{"results",
         "{ size: number; balance: boolean; compress: boolean; random: number; worst: number; "
         "order: 'comb' | 'pairs' | 'shuffle'; lay: string | null }[]",
         "For each side and kind: the mean hops of five shuffles, the most hops of any order "
         "tried, which order that was, and up to 16×16 its fields as `forest` takes them."}};

}  // namespace
}  // namespace hops

extern constexpr FigureType kHopsFigure{
    .id = "hops",
    .title = "What union-find costs",
    .summary = "Hops against the size of the floor, for four kinds of union-find.",
    .kind = FigureType::Kind::Toy,
    .wide_height = 400,
    .narrow_height = 500,
    .schema = hops::kSchema,
    .parts = hops::kParts,
    .actions = hops::kActions,
    .facts = hops::kFacts,
    .open = hops::open_hops};

}  // namespace halftwist
