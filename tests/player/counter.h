#pragma once

#include <array>

#include "halftwist/base/text.h"
#include "halftwist/player/results.h"
#include "halftwist/player/session.h"

namespace halftwist {

inline constexpr Key<int> kCount{"count"};

/// A figure with a little of everything: a timeline, a display parameter, spots and a job.
class Counter : public Figure {
 public:
  using Figure::Figure;

  int steps() const override { return params()[kCount]; }
  Timing timing(int step) const override { return {1, step == 2 ? 1.0 : 0.0}; }
  std::vector<Mark> marks() const override { return {{3, "odd", "Three"}, {1, "odd", "One"}}; }
  Caption caption(int step) const override { return {text("Step ", step, '.')}; }
  Json facts(int step) const override { return Json::object({{"step", step}, {"sum", sum_}}); }

  void draw(Scene& scene, const View& /*view*/) const override {
    const auto label = [](const Hit& hit) { return text(hit.spot, ':', hit.row, ',', hit.col); };
    const auto act = [](const Gesture& gesture) {
      return text(gesture.tap ? "tap " : "drag ", static_cast<int>(gesture.to().x));
    };
    scene.add({.id = 1, .area = {0, 0, 60, 40}, .rows = 2, .cols = 3, .label = label, .act = act});
    scene.add({.id = 2, .area = {100, 0, 20, 20}, .grip = Grip::Carry, .label = label, .act = act});
    scene.bind("r", "reset");
    scene.bind("m", "more");
  }

  Result<Edit> more(const Request& /*request*/) const {
    return Edit{.values = {{kCount, text(steps() + 1)}}, .step = Edit::kEnd, .glide = true};
  }

  Work work() const override { return {.tasks = steps()}; }
  std::unique_ptr<Task> start(int task) const override { return std::make_unique<Square>(task); }
  void absorb(const Update& update) override { sum_ += update.finished ? update.report[0] : 0; }
  void save(ResultsWriter& out, const Job& /*job*/) const override { out.real(sum_); }
  void restore(ResultsReader& in, Job& job) override {
    sum_ = in.real();
    job.settle();
  }

 private:
  struct Square : Task {
    explicit Square(int of) : root(of) {}
    bool advance() override { return true; }
    double share_done() const override { return 1; }
    Report report() const override { return {1.0 * root * root}; }
    int root;
  };

  double sum_ = 0;
};

inline Result<Clean> clean_pick(std::string_view typed, const Params& earlier) {
  if (parse_whole(typed).value_or(99) > earlier[kCount]) return Error{"Too far."};
  return Clean(std::string(typed));
}

inline constexpr std::array kCounterSchema{
    Param{.name = "seed", .kind = Param::Kind::Seed, .default_value = "1", .place = Place::Bar},
    Param{.name = kCount,
          .kind = Param::Kind::Whole,
          .default_value = "4",
          .max = 50,
          .follows = "seed"},
    Param{
        .name = "pick", .label = "Pick", .default_value = "0", .clean = clean_pick, .yields = true},
    Param{.name = "bold", .kind = Param::Kind::Flag, .default_value = "false", .display = true}};
inline constexpr std::array kCounterPresets{Preset{"twenty", "Long", "count=20"}};
inline constexpr std::array kCounterActions{
    Action{"more", "", "adds a step", handled_by<&Counter::more>, Rights::Drive}};
inline constexpr std::array kCounterParts{Part{"grid", "Grid", Part::Kind::Panel, 100},
                                          Part{"knob", "Knob", Part::Kind::Panel, 150}};
inline constexpr FigureType kCounter{.id = "counter",
                                     .schema = kCounterSchema,
                                     .parts = kCounterParts,
                                     .presets = kCounterPresets,
                                     .actions = kCounterActions,
                                     .open = open_as<Counter>};
inline constexpr std::array kCounterRegistry{&kCounter};

inline Result<Session> open_counter(Arguments arguments = {}) {
  return Session::open(kCounterRegistry, "counter", std::move(arguments));
}

}  // namespace halftwist
