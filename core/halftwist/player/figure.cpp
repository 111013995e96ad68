#include "halftwist/player/figure.h"

#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/player/parts.h"

namespace halftwist {

Table Figure::table(int step) const {
  Table table{{say("Fact"), say("Value")}};
  const Speaking english(nullptr);
  const Json all = facts(step);
  for (auto [key, value] : all.entries()) {
    if (value.starts_with('"')) value = value.substr(1, value.size() - 2);
    table.rows.push_back({std::string(key), std::string(value)});
  }
  return table;
}

Timing Figure::timing(int /*step*/) const {
  constexpr double kEasyStep = 0.4;
  constexpr double kLongestPlay = 30;
  return {std::min(kEasyStep, kLongestPlay / std::max(steps(), 1))};
}

std::vector<Control> Figure::controls(int /*step*/) const {
  return {};
}

bool Figure::shows(std::string_view /*param*/) const {
  return true;
}

bool Figure::has(const Part& panel) const {
  return is_left_in(panel.name, params_);
}

void Figure::redisplay(Params params) {
  params_ = std::move(params);
}

std::unique_ptr<Task> Figure::start(int /*task*/) const {
  return nullptr;
}

void Figure::absorb(const Update& /*update*/) {}

void Figure::save(ResultsWriter& /*out*/, const Job& /*job*/) const {}

void Figure::restore(ResultsReader& /*in*/, Job& /*job*/) {}

}  // namespace halftwist
