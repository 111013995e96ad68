#include "halftwist/figures/floor/survey/tasks.h"

#include "halftwist/floor/loop_race.h"

namespace halftwist::survey {
namespace {

using Draw = Question::Draw;

/// A few rooms, one at each turn.
class RoomsTask : public Task {
 public:
  RoomsTask(const Question& question, Draw first, int rooms)
      : question_(question), first_(first), rooms_(rooms) {}

  bool advance() override {
    const Finding finding = question_.examine({first_.seed, first_.room + done_++});
    report_.insert(report_.end(), {static_cast<double>(finding.kind), finding.slow, finding.quick});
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
    return {static_cast<double>(kind), static_cast<double>(race_.search().operations),
            static_cast<double>(race_.union_find().operations)};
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

std::uint64_t race_seed(Draw draw) {
  return Random(draw.seed, draw.room).next() >> 32;
}

}  // namespace halftwist::survey
