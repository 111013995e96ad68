#include "halftwist/figures/floor/survey/tasks.h"

#include "halftwist/floor/loop_race.h"

namespace halftwist::survey {
namespace {

using Draw = Question::Draw;

void write(Report& report, const Finding& finding) {
  const auto add = [&](double value) { report.push_back(value); };
  add(finding.kind);
  for (const double cost : {finding.slow, finding.quick, finding.thrifty}) add(cost);
  add(finding.script.commands.size());
  for (const Command command : finding.script.commands) add(number(command));
  add(finding.script.hunches.size());
  for (const int turn : finding.script.hunches) add(turn);
}

/// A few rooms, one at each turn.
class RoomsTask : public Task {
 public:
  RoomsTask(const Question& question, Draw first, int rooms)
      : question_(question), first_(first), rooms_(rooms) {}

  bool advance() override {
    write(report_, question_.examine({first_.seed, first_.room + done_++}));
    return done_ == rooms_;
  }
  double share_done() const override { return static_cast<double>(done_) / rooms_; }
  Report report() const override { return report_; }

 private:
  const Question& question_;
  Draw first_;
  int rooms_;
  int done_ = 0;
  Report report_;
};

/// One strip, a few fields at each turn.
class RaceTask : public Task {
 public:
  explicit RaceTask(Random random)
      : race_({kMobius, kRaceSize}, shuffled_fields(kRaceSize, random)) {}

  bool advance() override {
    constexpr int kFieldsATurn = 50;
    for (int field = 0; field < kFieldsATurn; ++field) race_.lay_next();
    return race_.over();
  }
  double share_done() const override { return race_.over() ? 1 : 0; }
  Report report() const override {
    if (!race_.over()) return {};
    const RaceKind kind = race_.search().first == race_.union_find().first ? Agreed : Disagreed;
    Report report;
    write(report, {kind, static_cast<double>(race_.search().operations),
                   static_cast<double>(race_.union_find().operations)});
    return report;
  }

 private:
  LoopRace race_;
};

}  // namespace

int rooms_a_task(const Question& question) {
  return question.examine != nullptr ? 50 : 1;
}

std::unique_ptr<Task> make_task(const Question& question, Draw first, int rooms) {
  if (question.examine != nullptr) return std::make_unique<RoomsTask>(question, first, rooms);
  return std::make_unique<RaceTask>(Random(race_seed(first)));
}

Finding read_finding(const Report& report, std::size_t& at) {
  const auto next = [&] { return at < report.size() ? report[at++] : 0; };
  const auto whole = [&] { return static_cast<int>(next()); };
  Finding finding{whole(), next(), next(), next()};
  for (int left = whole(); left > 0; --left) finding.script.commands.push_back(kCommands[whole()]);
  for (int left = whole(); left > 0; --left) finding.script.hunches.push_back(whole());
  return finding;
}

std::uint64_t race_seed(Draw draw) {
  return Random(draw.seed, draw.room).next() >> 32;
}

}  // namespace halftwist::survey
