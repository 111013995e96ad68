// Many trials of an event, on floors of several sizes, close in on p_c.
#include <algorithm>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/threshold/curves.h"
#include "halftwist/figures/floor/threshold/params.h"
#include "halftwist/figures/floor/threshold/plots.h"
#include "halftwist/figures/floor/threshold/report.h"
#include "halftwist/figures/floor/threshold/saved_sample.h"
#include "halftwist/figures/floor/threshold/sentences.h"
#include "halftwist/figures/panels.h"

namespace halftwist {
namespace threshold {
namespace {

// On a phone, any one panel alone leaves a figure about 300 pixels tall.
constexpr Part kHistograms = panel_part("histograms", "A histogram for each size", 105);
constexpr Part kCurves = panel_part("curves", "The chance against p, for each size", 105);
constexpr Part kMeans = panel_part("means", "The means, and the fit", 95);
constexpr Part kCsv = control_part("csv", "Save as CSV");
constexpr std::array kParts{kHistograms, kCurves, kMeans, kCsv, kRunPart};

/// Some of the trials of one size.
class Batch : public Task {
 public:
  Batch(Trials trials, int area, int first, int count)
      : trials_(std::move(trials)), sample_(area), area_(area), first_(first), count_(count) {}

  bool advance() override {
    constexpr int kFieldsASlice = 100'000;
    for (int fields = 0; fields < kFieldsASlice && sample_.trials() < count_; fields += area_) {
      if (!trial_) trial_.emplace(trials_.begin(first_ + sample_.trials()));
      if (!trial_->advance()) return false;
      sample_.add(trial_->finish());
      trial_.reset();
    }
    return sample_.trials() == count_;
  }
  double share_done() const override { return static_cast<double>(sample_.trials()) / count_; }
  Report report() const override { return sample_.packed(); }

 private:
  Trials trials_;
  std::optional<Pausable<int>> trial_;  ///< The one that is under way.
  Sample sample_;
  int area_;
  int first_;
  int count_;
};

/// The job is in rounds, each with a batch of every size, so that the whole plot sharpens at once.
class ThresholdFigure : public Figure {
 public:
  explicit ThresholdFigure(const Params& params)
      : Figure(params), trials_(params[kTrials]), found_{gluing_of(params), params[kEvent]} {
    constexpr double kFieldsARound = 2e7;
    double fields = 0;
    for (const Size size : params[kSizes]) {
      found_.all.emplace_back(size);
      fields += 1.0 * trials_ * size.area();
    }
    rounds_ = std::min(trials_, static_cast<int>(std::clamp(fields / kFieldsARound, 16.0, 128.0)));
    reports_.resize(rounds_ * found_.all.size());
  }

  Work work() const override { return {.tasks = static_cast<int>(reports_.size())}; }

  std::unique_ptr<Task> start(int task) const override {
    const Size size = found_.all[task % found_.all.size()].size();
    const int round = task / static_cast<int>(found_.all.size());
    const Surface surface(found_.gluing, size);
    return std::make_unique<Batch>(
        Trials(surface, found_.event, params()[kMethod], params()[kSeed]), size.area(),
        first_of(round), first_of(round + 1) - first_of(round));
  }

  void absorb(const Update& update) override {
    found_.all[update.task % found_.all.size()].replace(reports_[update.task], update.report);
    reports_[update.task] = update.report;
  }

  /// For each size, its stretches of trials with their tallies. Finished batches in a row make one.
  void save(ResultsWriter& out, const Job& job) const override {
    for (int size = 0; size < found_.all.size(); ++size) {
      for (int round = 0; round < rounds_;) {
        const int first = first_of(round);
        Sample stretch(found_.all[size].size().area());
        const bool finished = job.finished(task_of(size, round));
        do {
          stretch.add(reports_[task_of(size, round++)]);
        } while (finished && round < rounds_ && job.finished(task_of(size, round)));
        if (stretch.trials() == 0) continue;
        out.count(stretch.trials());
        out.count(first);
        save_sample(out, stretch.packed());
      }
      out.count(0);
    }
  }

  void restore(ResultsReader& in, Job& job) override {
    for (int size = 0; size < found_.all.size(); ++size) {
      int round = 0;
      while (const int count = in.up_to(trials_)) {
        const int first = in.up_to(trials_ - count);
        const Report packed = restore_sample(in, count, found_.all[size].size().area());
        while (first_of(round) < first) ++round;
        if (!in.require(first_of(round) == first)) return;
        absorb({.task = task_of(size, round), .report = packed});

        const int batch = first_of(round + 1) - first;
        if (count < batch) {
          job.record({task_of(size, round++), 1.0 * count / batch});
          continue;
        }
        while (first_of(round) < first + count) job.record({task_of(size, round++), 1, true});
        in.require(first_of(round) == first + count);
      }
    }
  }

  void draw(Scene& scene, const View& view) const override {
    constexpr float kWideEnoughForThree = 960;
    Panels rest(*this, kParts, view.bounds);
    const Rect area = rest.area;
    if (!shows_curves()) {
      rest.omit({kCurves});
    } else if (area.width < kWideEnoughForThree && rest.has(kMeans)) {
      rest.spare({kHistograms});
    }
    const bool three = rest.has(kHistograms) && rest.has(kCurves) && rest.has(kMeans);
    const auto take = [&](const Part& panel) {
      return area.width < 1.2F * area.height
                 ? rest.top({panel}, (three ? 0.32F : 0.52F) * area.height, 8)
                 : rest.left({panel}, (three ? 0.31F : 0.5F) * area.width, 20);
    };
    if (const Panels panel = take(kHistograms)) draw_histograms(scene, panel.area, found_, view);
    if (const Panels panel = take(kCurves)) draw_curves(scene, panel.area, found_, view);
    if (rest) draw_means(scene, rest.area, found_, view);
  }

  Caption caption(int /*step*/) const override {
    return caption_for(found_, trials_, {.curves = shows_curves(), .means = has(kMeans)});
  }

  Json facts(int /*step*/) const override { return facts_of(found_); }
  Table table(int /*step*/) const override { return table_of(found_, shows_curves()); }

  bool shows(std::string_view param) const override {
    if (param == kChart.name) return params().text(kOnly).empty();
    return param != kShift.name || params()[kSurface] == kTorus;
  }

  std::vector<Control> controls(int /*step*/) const override {
    Control save = button_of(kCsv, translated(kCsv.label), "save-table",
                             std::ranges::any_of(found_.all, &Series::has_mean));
    save.place = Place::More;
    return {save};
  }

 private:
  /// The number of a round's first trial.
  int first_of(std::int64_t round) const { return static_cast<int>(round * trials_ / rounds_); }
  int task_of(int size, int round) const {
    return round * static_cast<int>(found_.all.size()) + size;
  }

  bool shows_curves() const {
    const bool alone = !has(kHistograms) && !has(kMeans);
    return has(kCurves) &&
           (params()[kChart] == Chart::Curves || alone || !params().text(kOnly).empty());
  }

  int trials_;
  int rounds_ = 1;
  Findings found_;
  std::vector<Report> reports_;  ///< The latest of each task, which the next replaces.
};

constexpr auto kPresets = std::to_array<Preset>({
    {"quick", "A few seconds", "surface=mobius"},
    {"precise", "Four decimals, in about a minute", "sizes=32,64,128,256,512,1024;trials=20000"},
    {"klein", "The Klein bottle’s dip", "surface=klein;sizes=12,16,24,32,64,128;trials=100000"},
    {"strips", "Thin strips need more floor", "sizes=4x64,8x64,16x64,32x64,64;trials=20000"},
    {"plain", "The plain method", "sizes=8,16,32,64,128;method=plain"},
    {"span", "From top to bottom", "event=span"},
    {"crossing", "Curves that cross", "event=wrap;sizes=8,16,32,64;trials=20000"},
    {"pinson", "Five decimals, from wrapping a torus", "event=wrap"},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"results",
     "{ size: string; trials: number; mean: number | null; sd: number | null; se: number | null "
     "}[]",
     "For each size, the trials done, and the mean share of floor at which the event came, with "
     "its "
     "deviation and standard error."},
    {"fit",
     "{ pc: number; error: number; a: number | null; b: number | null; chiSquare: number; freedom: "
     "number } | "
     "null",
     "The threshold that the squares point at, with its error, the fitted curve's coefficients, "
     "and how well it fits. A wrap on the torus is fitted to Pinson's chance, with no curve."},
});

}  // namespace
}  // namespace threshold

extern constexpr FigureType kThresholdFigure{
    .id = "threshold",
    .title = "Measuring the threshold",
    .summary = "Thousands of random floors close in on the percolation threshold.",
    .kind = FigureType::Kind::Experiment,
    .wide_height = 340,
    .narrow_height = 500,
    .schema = threshold::kSchema,
    .parts = threshold::kParts,
    .presets = threshold::kPresets,
    .facts = threshold::kFacts,
    .open = open_as<threshold::ThresholdFigure>};

}  // namespace halftwist
