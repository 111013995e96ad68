#include "halftwist/figures/floor/threshold/report.h"

#include "halftwist/base/text.h"
#include "halftwist/floor/chance.h"
#include "halftwist/floor/notation.h"

namespace halftwist::threshold {
namespace {

constexpr int kDecimals = 7;

/// The p after one, both in thousandths. They crowd where a large floor's curve rises.
int next_p(int p) {
  if (p >= 580 && p < 610) return p + 2;
  return p >= 500 && p < 700 ? p + 10 : p + 50;
}

void add_curves(Table& table, const Findings& found) {
  for (int p = 0; p <= 1000; p = next_p(p)) table.header.push_back("p=" + decimal(p / 1000.0, 3));
  for (int i = 0; i < found.all.size(); ++i) {
    std::vector<std::string>& row = table.rows[i];
    if (found.all[i].has_mean()) {
      const ChanceCurve curve(found.all[i].sample());
      for (int p = 0; p <= 1000; p = next_p(p))
        row.push_back(decimal(curve.at(p / 1000.0).chance, kDecimals));
    }
    row.resize(table.header.size());
  }
}

}  // namespace

Json facts_of(const Findings& found) {
  Json results = Json::array();
  for (const Series& series : found.all) {
    const Sample& sample = series.sample();
    results.add(Json::object({{"size", to_text(series.size())},
                              {"trials", sample.trials()},
                              {"mean", series.has_mean() ? sample.mean() : Json()},
                              {"sd", series.has_spread() ? sample.deviation() : Json()},
                              {"se", series.has_spread() ? sample.standard_error() : Json()}}));
  }
  const std::optional<FiniteSizeFit> law = found.fit();
  const bool curved = !found.level();
  return Json::object({{"results", results},
                       {"fit", law ? Json::object({{"pc", law->threshold},
                                                   {"error", law->error},
                                                   {"a", curved ? law->a : Json()},
                                                   {"b", curved ? law->b : Json()},
                                                   {"chiSquare", law->chi_square},
                                                   {"freedom", law->freedom}})
                                   : Json()}});
}

// This is the CSV, which programs read: its names and numbers are the same in every language.
Table table_of(const Findings& found, bool with_curves) {
  Table table{{"size", "trials", "mean", "sd", "se"}};
  for (const Series& series : found.all) {
    const Sample& sample = series.sample();
    table.rows.push_back({to_text(series.size()), text(sample.trials()),
                          series.has_mean() ? decimal(sample.mean(), kDecimals) : "",
                          series.has_spread() ? decimal(sample.deviation(), kDecimals) : "",
                          series.has_spread() ? decimal(sample.standard_error(), kDecimals) : ""});
  }
  if (with_curves) add_curves(table, found);
  return table;
}

}  // namespace halftwist::threshold
