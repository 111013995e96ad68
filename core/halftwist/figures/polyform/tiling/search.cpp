#include <algorithm>

#include "halftwist/figures/polyform/tiling/params.h"
#include "halftwist/figures/polyform/tiling/state.h"
#include "halftwist/polyform/half_ominoes.h"

namespace halftwist::polyform {
namespace {

constexpr int kCountsInReport = 7;
/// A count may have more digits than a double holds, so it is sent in two parts.
constexpr std::int64_t kPart = 1'000'000'000;

/// The counts, and then lists that each begin with their length: what is being tried, and the
/// tilings.
Report report_of(const Findings& findings) {
  Report report{1.0 * static_cast<int>(findings.status), 1.0 * findings.steps, findings.share_done};
  for (const std::int64_t count : {findings.solutions, findings.distinct}) {
    const std::int64_t high = count / kPart;
    report.push_back(1.0 * high);
    report.push_back(1.0 * (count % kPart));
  }
  const auto add = [&](const std::vector<int>& list) {
    report.push_back(1.0 * list.size());
    report.insert(report.end(), list.begin(), list.end());
  };
  add(findings.trying);
  std::ranges::for_each(findings.tilings, add);
  return report;
}

template <class Search>
class SearchTask : public Task {
 public:
  template <class... Arguments>
  explicit SearchTask(std::int64_t most_steps, const Arguments&... arguments)
      : most_steps_(most_steps), search_(arguments...) {}

  bool advance() override { return search_.advance(); }
  /// A vast search ends at its limit, and its progress towards that shows that it has not hung.
  double share_done() const override {
    const Findings& found = search_.findings();
    return std::min(std::max(1.0 * found.steps / most_steps_, found.share_done), 1.0);
  }
  Report report() const override { return report_of(search_.findings()); }

 private:
  std::int64_t most_steps_;
  Search search_;
};

}  // namespace

std::unique_ptr<Task> start_search(const Params& params, const Game& game, const Layout& layout) {
  // Every report carries the kept tilings, so there are fewer of those when they are long.
  constexpr int kMostPiecesKept = 30'000;
  const bool just_one = params[kSearch] == Sought::One;
  const Limits limits{
      .steps = params[kLimit] * std::int64_t{1'000'000},
      .kept = just_one ? 1 : std::min(Limits().kept, kMostPiecesKept / game.puzzle().piece_count()),
      .stop_when_kept = just_one};
  if (const char goal = goal_of(params)) {
    return std::make_unique<SearchTask<BarSolver>>(limits.steps, game.puzzle(), game.placements(),
                                                   goal, just_one);
  }
  return std::make_unique<SearchTask<Solver>>(limits.steps, layout, game.placements(), limits);
}

Findings findings_in(const Report& report) {
  const auto whole = [&](int index) { return static_cast<std::int64_t>(report[index]); };
  Findings findings{.status = static_cast<Findings::Status>(whole(0)),
                    .solutions = whole(3) * kPart + whole(4),
                    .distinct = whole(5) * kPart + whole(6),
                    .steps = whole(1),
                    .share_done = report[2]};
  for (auto list = report.begin() + kCountsInReport; list != report.end();) {
    const auto end = list + 1 + static_cast<int>(*list);
    findings.tilings.emplace_back(list + 1, end);
    list = end;
  }
  findings.trying = std::move(findings.tilings.front());
  findings.tilings.erase(findings.tilings.begin());
  return findings;
}

}  // namespace halftwist::polyform
