// Many trials of the first mirroring loop, on floors of several sizes, close in on p_c.
#include "halftwist/floor/threshold.h"

#include <algorithm>
#include <cmath>

#include "halftwist/base/text.h"
#include "halftwist/figures/common/room_params.h"
#include "halftwist/figures/floor/threshold/plots.h"
#include "halftwist/figures/floor/threshold/saved_sample.h"
#include "halftwist/figures/panels.h"
#include "halftwist/floor/notation.h"
#include "halftwist/floor/percolation.h"

namespace halftwist {
namespace threshold {
namespace {

constexpr Key<std::vector<Size>> kSizes{"sizes"};
constexpr Key<int> kTrials{"trials"};
constexpr Key<Method> kMethod{"method"};

constexpr int kLongestSide = 4096;
constexpr int kMostSizes = 16;

constexpr Part kHistograms = panel_part("histograms", "A histogram for each size", 210);
constexpr Part kMeans = panel_part("means", "The means, and the fit", 200);
constexpr Part kCsv = control_part("csv", "Save as CSV");
constexpr std::array kParts{kHistograms, kMeans, kCsv, kRunPart};

constexpr auto kOneSidedChoices = [] {
  std::array<Param::Choice, std::ranges::count_if(kGluings, &Gluing::one_sided)> choices{};
  std::size_t next = 0;
  for (const Gluing& gluing : kGluings) {
    if (gluing.one_sided()) choices[next++] = {gluing.name, gluing.label};
  }
  return choices;
}();

Result<Clean> clean_one_sided(std::string_view typed, const Params& /*earlier*/) {
  const Result<Gluing> gluing = parse_gluing(typed);
  if (gluing && gluing->one_sided()) return Clean(std::string(gluing->name), *gluing);
  return Error{text("Found ", in_quotes(typed), ", but ",
                    gluing ? text("no loop on a ", gluing->title, " ever mirrors the robot: ") : "",
                    "this figure takes mobius, klein or projective.")};
}

/// Commas or spaces part the sizes, but `3 x 6` is one.
std::vector<std::string> size_words(std::string_view typed) {
  std::vector<std::string> words;
  bool unfinished = false;
  for (const std::string_view part : split(typed, ",;[]\"'")) {
    const std::string word = lowered(part);
    const bool goes_on = word.starts_with('x') || word.starts_with("×");
    if (words.empty() || !(unfinished || goes_on)) words.emplace_back();
    words.back() += word;
    unfinished = word.ends_with('x') || word.ends_with("×");
  }
  return words;
}

Result<Clean> clean_sizes(std::string_view typed, const Params& /*earlier*/) {
  const std::vector<std::string> words = size_words(typed);
  if (words.empty() || words.size() > kMostSizes) {
    return Error{text("Found ", counted(words.size(), "size"), ", but there must be from 1 to ",
                      kMostSizes, ", such as 8,16,3x6.")};
  }
  std::string clean = ",";
  std::vector<Size> sizes;
  for (const std::string& word : words) {
    const Result<Size> size = parse_size(word, kLongestSide);
    if (!size) return size.error();
    if (word.starts_with('0')) {
      return Error{
          text("Found ", in_quotes(word), ", but commas part the sizes: write 1024 whole.")};
    }
    const std::string entry = to_text(*size) + ',';
    if (clean.find(',' + entry) != std::string::npos) {
      return Error{text("Found ", in_quotes(word), " twice, but each size is wanted once.")};
    }
    clean += entry;
    sizes.push_back(*size);
  }
  return Clean(clean.substr(1, clean.size() - 2), sizes);
}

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
  explicit ThresholdFigure(const Params& params) : Figure(params), trials_(params[kTrials]) {
    constexpr double kFieldsARound = 2e7;
    double fields = 0;
    for (const Size size : params[kSizes]) {
      all_.push_back({size, Sample(size.area())});
      fields += 1.0 * trials_ * size.area();
    }
    rounds_ = std::min(trials_, static_cast<int>(std::clamp(fields / kFieldsARound, 16.0, 128.0)));
    reports_.resize(rounds_ * all_.size());
  }

  Work work() const override { return {.tasks = static_cast<int>(reports_.size())}; }

  std::unique_ptr<Task> start(int task) const override {
    const Size size = all_[task % all_.size()].size;
    const int round = task / static_cast<int>(all_.size());
    const Method method = params()[kMethod];
    return std::make_unique<Batch>(
        Trials({params()[kSurface], size}, Event::Mirror, method, params()[kSeed]), size.area(),
        first_of(round), first_of(round + 1) - first_of(round));
  }

  void absorb(const Update& update) override {
    Sample& sample = all_[update.task % all_.size()].sample;
    sample.add(reports_[update.task], -1);
    sample.add(update.report);
    reports_[update.task] = update.report;
  }

  /// For each size, its stretches of trials with their tallies. Finished batches in a row make one.
  void save(ResultsWriter& out, const Job& job) const override {
    for (int size = 0; size < all_.size(); ++size) {
      for (int round = 0; round < rounds_;) {
        const int first = first_of(round);
        Sample stretch(all_[size].size.area());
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
    for (int size = 0; size < all_.size(); ++size) {
      int round = 0;
      while (const int count = in.up_to(trials_)) {
        const int first = in.up_to(trials_ - count);
        const Report packed = restore_sample(in, count, all_[size].size.area());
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
    Panels means(*this, kParts, view.bounds);
    const Rect area = means.area;
    const Panels histograms = area.width < 1.2F * area.height
                                  ? means.top({kHistograms}, 0.52F * area.height, 8)
                                  : means.left({kHistograms}, 0.5F * area.width, 20);
    if (histograms) draw_histograms(scene, histograms.area, all_, view);
    if (means) draw_means(scene, means.area, all_, fit(), view);
  }

  Caption caption(int /*step*/) const override {
    int done = 0;
    for (const Series& series : all_) done += series.sample.trials();
    if (done == 0) {
      return {"Ready to run.", text("A trial clears a ", params()[kSurface].title,
                                    " until a loop mirrors the robot. There will be ",
                                    grouped(trials_), " of each size.")};
    }
    const bool finished = done == trials_ * static_cast<int>(all_.size());
    return {counted(done, "trial") + (finished ? "." : " so far."), verdict(finished)};
  }

  Json facts(int /*step*/) const override {
    Json results = Json::array();
    for (const Series& series : all_) {
      const Sample& sample = series.sample;
      results.add(Json::object({{"size", to_text(series.size)},
                                {"trials", sample.trials()},
                                {"mean", series.has_mean() ? sample.mean() : Json()},
                                {"sd", series.has_spread() ? sample.deviation() : Json()},
                                {"se", series.has_spread() ? sample.standard_error() : Json()}}));
    }
    const std::optional<FiniteSizeFit> law = fit();
    return Json::object({{"results", results},
                         {"fit", law ? Json::object({{"pc", law->threshold},
                                                     {"error", law->error},
                                                     {"a", law->a},
                                                     {"b", law->b},
                                                     {"chiSquare", law->chi_square},
                                                     {"freedom", law->freedom}})
                                     : Json()}});
  }

  Table table(int /*step*/) const override {
    constexpr int kDecimals = 7;
    Table table{{"size", "trials", "mean", "sd", "se"}};
    for (const Series& series : all_) {
      const Sample& sample = series.sample;
      table.rows.push_back(
          {to_text(series.size), text(sample.trials()),
           series.has_mean() ? decimal(sample.mean(), kDecimals) : "",
           series.has_spread() ? decimal(sample.deviation(), kDecimals) : "",
           series.has_spread() ? decimal(sample.standard_error(), kDecimals) : ""});
    }
    return table;
  }

  std::vector<Control> controls(int /*step*/) const override {
    Control save =
        button_of(kCsv, kCsv.label, "save-table", std::ranges::any_of(all_, &Series::has_mean));
    save.place = Place::More;
    return {save};
  }

 private:
  /// With fewer trials, a standard error is itself too uncertain to weigh by.
  static constexpr int kFewestFitted = 30;

  /// The number of a round's first trial.
  int first_of(std::int64_t round) const { return static_cast<int>(round * trials_ / rounds_); }
  int task_of(int size, int round) const { return round * static_cast<int>(all_.size()) + size; }

  std::vector<SquareMean> means_to_fit() const {
    std::vector<SquareMean> means;
    for (const Series& series : all_) {
      if (!series.square() || series.sample.trials() < kFewestFitted) continue;
      means.push_back({series.size.rows, series.sample.mean(), series.sample.standard_error()});
    }
    return means;
  }

  std::optional<FiniteSizeFit> fit() const { return fit_finite_size(means_to_fit()); }

  /// What there is to say of the first size that has a result.
  std::string first_result() const {
    const Series& series = *std::ranges::find_if(all_, &Series::has_mean);
    return text("On ", series.size.rows, "×", series.size.cols, " the average is ", mean_of(series),
                '.');
  }

  std::string verdict(bool finished) const {
    const std::optional<FiniteSizeFit> law = fit();
    if (means_to_fit().size() < 3) {
      return text(first_result(), " An estimate takes three square sizes, with ", kFewestFitted,
                  " trials each.");
    }
    if (!law && !finished) return "The averages do not point at any threshold yet.";
    if (!law) {
      return "These sizes cannot give an estimate. Try sizes far apart, such as 16,64,256, or more "
             "trials.";
    }
    return text("The larger the room, the surer the moment.",
                has(kMeans)
                    ? text(" The averages head for ", with_error(law->threshold, law->error), '.')
                    : "");
  }

  int trials_;
  int rounds_ = 1;
  std::vector<Series> all_;
  std::vector<Report> reports_;  ///< The latest of each task, which the next replaces.
};

constexpr auto kMethods = std::to_array<Param::Choice>(
    {{"runs", "A head start, by runs"}, {"plain", "Plain Newman–Ziff"}});

constexpr std::array kSchema{
    Param{.name = kSurface,
          .label = "Surface",
          .help = "How the edges of the map are glued. Only these three can mirror the robot.",
          .kind = Param::Kind::Choice,
          .default_value = "mobius",
          .choices = kOneSidedChoices,
          .clean = clean_one_sided,
          .fundamental = true},
    Param{
        .name = kSizes,
        .label = "Sizes",
        .help = "Up to 16 sizes, such as 8,16,3x6, each at most 4096×4096. The squares are fitted.",
        .example = "Between commas, such as 8,16,3x6.",
        .default_value = "16,32,64,128,256,512",
        .clean = clean_sizes},
    Param{.name = kTrials,
          .label = "Trials of each size",
          .help = "How many random orders to try on each size.",
          .example = "How many, such as 5000.",
          .kind = Param::Kind::Whole,
          .default_value = "5000",
          .min = 1,
          .max = 10'000'000},
    Param{.name = kSeed,
          .label = "Seed",
          .help = "Decides every order.",
          .example = "A whole number, such as 7.",
          .kind = Param::Kind::Seed,
          .default_value = "1"},
    Param{.name = kMethod,
          .label = "Method",
          .help = "Both have exactly the same law. Plain lays every field in turn; runs draws most "
                  "of the floor at once, and is many times faster.",
          .kind = Param::Kind::Choice,
          .default_value = "runs",
          .choices = kMethods}};

constexpr auto kPresets = std::to_array<Preset>({
    {"quick", "A few seconds", "surface=mobius"},
    {"precise", "Four decimals, in about a minute", "sizes=32,64,128,256,512,1024;trials=20000"},
    {"klein", "The Klein bottle’s dip", "surface=klein;sizes=12,16,24,32,64,128;trials=100000"},
    {"strips", "Thin strips need more floor", "sizes=4x64,8x64,16x64,32x64,64;trials=20000"},
    {"plain", "The plain method", "sizes=8,16,32,64,128;method=plain"},
});

constexpr auto kFacts = std::to_array<Fact>({
    {"results",
     "{ size: string; trials: number; mean: number | null; sd: number | null; se: number | null "
     "}[]",
     "For each size, the trials done, and the mean share of floor at the first loop with its "
     "deviation and standard error."},
    {"fit",
     "{ pc: number; error: number; a: number; b: number; chiSquare: number; freedom: number } | "
     "null",
     "The threshold that the squares point at, with its error, the fitted curve's coefficients, "
     "and how well it fits."},
});

}  // namespace
}  // namespace threshold

extern constexpr FigureType kThresholdFigure{
    .id = "threshold",
    .title = "Measuring the threshold",
    .summary = "Thousands of first mirroring loops close in on the percolation threshold.",
    .kind = FigureType::Kind::Experiment,
    .wide_height = 340,
    .narrow_height = 500,
    .schema = threshold::kSchema,
    .parts = threshold::kParts,
    .presets = threshold::kPresets,
    .facts = threshold::kFacts,
    .open = open_as<threshold::ThresholdFigure>};

}  // namespace halftwist
