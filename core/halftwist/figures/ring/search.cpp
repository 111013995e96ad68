#include "halftwist/figures/ring/search.h"

#include <limits>

#include "halftwist/ring/notation.h"

namespace halftwist::ring {
namespace {

constexpr int kVerdicts = 4;

/// The layout of a report. The best solution comes last, a number a move.
enum Index : std::uint8_t { VerdictAt, LowerBoundAt, PositionsAt, HasBestAt, MovesAt };

class SearchTask : public Task {
 public:
  explicit SearchTask(const Puzzle& puzzle) : solver_(puzzle) {}
  SearchTask(const Word& word, Game game) : solver_(word, game) {}

  bool advance() override { return solver_.advance(kSlice) != Verdict::Searching; }

  double share_done() const override {
    return static_cast<double>(solver_.positions()) / solver_.limits().positions;
  }

  Report report() const override {
    Report report(MovesAt);
    report[VerdictAt] = static_cast<int>(solver_.verdict());
    report[LowerBoundAt] = solver_.lower_bound();
    report[PositionsAt] = solver_.positions();
    if (const std::optional<Word>& best = solver_.solution()) {
      report[HasBestAt] = 1;
      for (const Move move : *best) report.push_back(number(move));
    }
    return report;
  }

 private:
  Solver solver_;
};

}  // namespace

Finding Finding::read(const Report& report) {
  if (report.size() < MovesAt) return {};
  Finding finding{static_cast<Verdict>(report[VerdictAt]), static_cast<int>(report[LowerBoundAt]),
                  static_cast<int>(report[PositionsAt])};
  Word word;
  for (int i = MovesAt; i < report.size(); ++i) word.push_back(nth_move(report[i]));
  if (report[HasBestAt] == 0) return finding;
  finding.upper_bound = static_cast<int>(word.size());
  finding.best = std::move(word);
  return finding;
}

void Finding::save(ResultsWriter& out, double share_done, bool with_moves) const {
  out.choice(static_cast<int>(verdict), kVerdicts);
  if (verdict == Verdict::Searching) out.share(share_done);
  out.count(lower_bound);
  out.count(positions);
  out.flag(upper_bound.has_value());
  if (!upper_bound) return;
  out.count(*upper_bound);
  out.flag(with_moves && best);
  if (!with_moves || !best) return;
  for (const Move move : *best) out.choice(number(move), move_count(Game::Ringiana));
}

Finding Finding::restore(ResultsReader& in, Game game, Job& job, int task) {
  constexpr int kLongestSolution = 1000;
  Finding finding{static_cast<Verdict>(in.choice(kVerdicts))};
  const bool finished = finding.verdict != Verdict::Searching;
  job.record({task, finished ? 1 : in.share(), finished});
  finding.lower_bound = in.up_to(std::numeric_limits<int>::max());
  finding.positions = in.up_to(std::numeric_limits<int>::max());
  if (in.flag()) finding.upper_bound = in.up_to(kLongestSolution);
  if (finding.upper_bound && in.flag()) {
    finding.best.emplace();
    while (finding.best->size() < *finding.upper_bound) {
      const int move = in.choice(move_count(Game::Ringiana));
      in.require(move < move_count(game));
      finding.best->push_back(nth_move(move));
    }
  }
  // What is impossible is known to be so without a search.
  in.require(finding.verdict != Verdict::Impossible);
  in.require(finding.lower_bound <= finding.upper_bound.value_or(finding.lower_bound));
  in.require(finding.verdict != Verdict::Solved || finding.upper_bound == finding.lower_bound);
  return finding;
}

void Finding::add_to(Json& facts) const {
  constexpr std::array kNames{"", "solved", "impossible", "gave-up"};
  const Word* word = shortest();
  facts.add("verdict", verdict == Verdict::Searching ? Json() : kNames[static_cast<int>(verdict)]);
  facts.add("solution", word != nullptr ? Json(to_text(*word)) : Json());
  facts.add("distance", verdict == Verdict::Solved ? upper_bound : std::nullopt);
  facts.add("atLeast", lower_bound);
  facts.add("atMost", upper_bound);
  facts.add("positions", positions);
}

std::unique_ptr<Task> search_task(const Puzzle& puzzle) {
  return std::make_unique<SearchTask>(puzzle);
}

std::unique_ptr<Task> search_task(const Word& word, Game game) {
  return std::make_unique<SearchTask>(word, game);
}

std::string say_bounds(const Finding& finding, Words at_least, Words between) {
  if (!finding.upper_bound) return say(at_least, finding.lower_bound);
  return say(between, finding.lower_bound, *finding.upper_bound);
}

}  // namespace halftwist::ring
