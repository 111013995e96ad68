#include "halftwist/figures/words/tour_figure.h"

#include <algorithm>
#include <limits>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "halftwist/figures/words/saved_tours.h"

namespace halftwist::words {
namespace {

constexpr Words kEveryWordMet = "Every word is met exactly once."_en;
constexpr Words kEveryClassMet = "Every class is met exactly once."_en;
constexpr Words kStepBack = "Step back, and choose differently."_en;

/// Its report is: exhausted, gave up, the number found, and then the stops of the tours kept.
class TourTask : public Task {
 public:
  TourTask(const Course& course, Route start, bool counts)
      : search_(course, std::move(start)), counts_(counts) {}

  bool advance() override {
    constexpr int kSlice = 50'000;
    search_.advance(kSlice);
    return search_.exhausted() || search_.gave_up() ||
           (!counts_ && search_.found() >= TourSearch::kMostKept);
  }

  double share_done() const override {
    return static_cast<double>(search_.work()) / TourSearch::kMostWork;
  }

  Report report() const override {
    Report report;
    for (const int number :
         std::array<int, 3>{search_.exhausted(), search_.gave_up(), search_.found()})
      report.push_back(number);
    for (const Route& tour : search_.tours()) report.insert(report.end(), tour.begin(), tour.end());
    return report;
  }

 private:
  TourSearch search_;
  bool counts_;
};

/// The digits of 2 to a power that may be beyond any machine's whole numbers.
std::string power_of_two(int power) {
  std::string digits = "1";
  for (int doubling = 0; doubling < power; ++doubling) {
    int carry = 0;
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
      const int doubled = 2 * (*digit - '0') + carry;
      *digit = static_cast<char>('0' + doubled % 10);
      carry = doubled / 10;
    }
    if (carry > 0) digits.insert(0, "1");
  }
  return digits;
}

}  // namespace

bool Progress::is_open(int stop) const {
  return std::ranges::find(open, stop) != open.end();
}

TourFigure::TourFigure(const Params& params, Course (*course_for)(const Classes&, TourShape))
    : SamenessFigure(params),
      same_(params[kSame]),
      classes_(params[kLength], same_),
      course_(course_for(classes_, params[kShape])) {}

void TourFigure::begin(const std::vector<Word>& words, Theory theory) {
  theory_ = theory;
  std::vector<int> times_met(classes_.count());
  for (const Word word : words) {
    laid_.push_back(word);
    if (++times_met[classes_.number_of(word)] > 1) break;
    start_.push_back(stop_of(word));
  }
}

Route TourFigure::route_of(const std::vector<Word>& words, int count) const {
  Route route(count);
  for (int i = 0; i < count; ++i) route[i] = stop_of(words[i]);
  return route;
}

int TourFigure::picked() const {
  return (params()[kPick] - 1) % static_cast<int>(from_start_.tours.size());
}

std::vector<Word> TourFigure::trail() const {
  if (from_start_.tours.empty()) return laid_;
  return spell(from_start_.tours[picked()], {laid_.begin(), laid_.begin() + std::ssize(start_)});
}

bool TourFigure::has_searched() const {
  return from_start_.exhausted || from_start_.gave_up || from_start_.found > 0;
}

Progress TourFigure::own_progress_at(int step) const {
  return progress_along(laid_, std::min(step, opening_step()));
}

Progress TourFigure::progress_along(std::vector<Word> trail, int step) const {
  Progress now{
      .trail = std::move(trail), .step = step, .met_at = std::vector<int>(classes_.count(), -1)};
  for (; now.sound < step; ++now.sound) {
    int& met_at = now.met_at[classes_.number_of(now.trail[now.sound])];
    if (met_at >= 0) break;
    met_at = now.sound;
  }
  const Route route = route_of(now.trail, now.sound);
  now.solved = !now.repeats() && course_.is_tour(route);
  if (route.empty()) return now;
  for (const int stop : course_.onward[route.back()]) {
    if (now.met_at[course_.class_of[stop]] < 0) now.open.push_back(stop);
  }
  return now;
}

Role TourFigure::role_of(const Progress& progress, int place) const {
  if (place == progress.sound && progress.repeats()) return Role::Alarm;
  const Word word = progress.trail[place];
  return handedness(word != classes_.least(classes_.number_of(word)));
}

void TourFigure::draw_heading(Scene& scene, const View& view, Panels& panels,
                              const Progress& progress) const {
  const float height = view.narrow() ? 34 : 20;
  const Panels heading = panels.top({kHeadingPanel}, height, 6);
  if (!heading) return;
  Rect strip = heading.band(height);
  const TextStyle style = view.narrow() ? kHeadingText.sized(TextSize::Small) : kHeadingText;
  scene.label(strip.cut_right(view.narrow() ? 68 : 96).at(1, 0.5F),
              text(progress.solved ? "✓ " : "", progress.sound, " / ", classes_.count()),
              style.in(progress.solved ? Role::Good : Role::Muted).aligned(Align::Right));
  scene.label(strip,
              say(is_ring() ? "{words}, in a ring"_en : "{words}, in a line"_en,
                  words_named(classes_.length(), same_)),
              style);
}

Edit TourFigure::lay(std::string_view param, std::string value) {
  return {.values = {{param, std::move(value)}}, .step = Edit::kEnd, .glide = true, .afresh = true};
}

// Task 0 goes on from the reader's words. Task 1 counts every tour, if nothing else does.
Work TourFigure::work() const {
  if (has_obstacle()) return {};
  return {.tasks = start_.empty() || theory_.power ? 1 : 2, .verb = say("Solve")};
}

std::unique_ptr<Task> TourFigure::start(int task) const {
  return std::make_unique<TourTask>(course_, task == 0 ? start_ : Route{},
                                    !start_.empty() || !theory_.power);
}

void TourFigure::absorb(const Update& update) {
  const Report& report = update.report;
  if (report.size() < 3) return;
  Findings findings{report[0] != 0, report[1] != 0, static_cast<int>(report[2])};
  for (auto tour = report.begin() + 3; report.end() - tour >= course_.classes;
       tour += course_.classes) {
    findings.tours.emplace_back(tour, tour + course_.classes);
  }
  if (update.task == 1 || start_.empty()) overall_ = findings;
  if (update.task == 0) from_start_ = std::move(findings);
}

void TourFigure::save(ResultsWriter& out, const Job& job) const {
  for (int task = 0; task < work().tasks; ++task) {
    const Findings& findings = task == 0 ? from_start_ : overall_;
    out.flag(job.finished(task));
    if (!job.finished(task)) out.share(job.share_done(task));
    out.flag(findings.exhausted);
    out.flag(findings.gave_up);
    out.count(findings.found);
  }
  save_tours(out, from_start_.tours, course_, start_);
}

void TourFigure::restore(ResultsReader& in, Job& job) {
  for (int task = 0; task < work().tasks; ++task) {
    const bool finished = in.flag();
    job.record({task, finished ? 1 : in.share(), finished});
    Findings& findings = task == 0 ? from_start_ : overall_;
    findings = {in.flag(), in.flag(), in.up_to(std::numeric_limits<int>::max())};
    in.require(finished || !(findings.exhausted || findings.gave_up));
  }
  if (start_.empty()) overall_ = from_start_;
  from_start_.tours = restore_tours(in, course_, start_);
  in.require(from_start_.tours.size() <= from_start_.found &&
             from_start_.tours.empty() == (from_start_.found == 0));
}

std::optional<std::int64_t> TourFigure::solutions() const {
  if (has_obstacle()) return 0;
  if (theory_.power && *theory_.power < 63) return std::int64_t{1} << *theory_.power;
  if (overall_.exhausted) return overall_.found;
  return std::nullopt;
}

Json TourFigure::solutions_fact() const {
  if (const auto count = solutions()) return *count;
  return theory_.power ? Json::whole(power_of_two(*theory_.power)) : Json();
}

std::string TourFigure::count_in_words() const {
  if (const auto count = solutions())
    return say("This puzzle has {count:# solution|# solutions}.", *count);
  if (theory_.power) return say("This puzzle has 2^{power} solutions.", *theory_.power);
  if (overall_.found == 0) return {};
  return say(overall_.gave_up
                 ? "The count gave up when it reached {count:# solution|# solutions}."_en
                 : "The count has reached {count:# solution|# solutions}."_en,
             overall_.found);
}

std::optional<Caption> TourFigure::verdict_caption() const {
  if (solutions() == 0) {
    const Words exhausted =
        is_ring()
            ? "The search tried every start, and each one runs into a repeat or fails to close."_en
            : "The search tried every start, and each one runs into a repeat."_en;
    return Caption{say("No solution."), has_obstacle() ? obstacle() : say(exhausted)};
  }
  if (!from_start_.tours.empty()) {
    const Words shown = laid_.size() > start_.size()
                            ? "It replaces your repeat, and is drawn faintly: play to follow it."_en
                            : "It is drawn faintly: play to follow it."_en;
    return Caption{say(start_.empty() ? "Solution {number}."_en : "Solution {number} from here."_en,
                       picked() + 1),
                   sentences({say(shown), count_in_words()})};
  }
  if (from_start_.exhausted) {
    return Caption{say("No way to finish from here."),
                   sentences({say(kStepBack), count_in_words()})};
  }
  if (from_start_.gave_up) {
    return Caption{say("Gave up."),
                   say("The search reached its limit without finishing this start, though it may "
                       "be possible. Step back and solve again.")};
  }
  return std::nullopt;
}

Caption TourFigure::caption(int step) const {
  const Progress now = progress_at(step);
  if (now.solved) {
    return {is_solvers(step - 1) ? say("The solver’s solution {number}.", picked() + 1)
                                 : say("Solved."),
            sentences({say(is_plain() ? kEveryWordMet : kEveryClassMet),
                       is_ring() ? say("The ring closes.") : "", count_in_words()})};
  }
  // The search set out from the reader's last word, so its verdict is false of the steps before.
  if ((has_searched() && step == opening_step()) || (step == 0 && solutions() == 0)) {
    return verdict_caption().value_or(invitation());
  }
  return step == 0 ? invitation() : unfinished_caption(now);
}

Caption TourFigure::unfinished_caption(const Progress& now) const {
  const Word word = now.trail[now.step - 1];
  const int number = classes_.number_of(word);
  const std::string letters = to_text(word);
  if (now.repeats()) {
    const int place = now.met_at[number];
    const Word earlier = now.trail[place];
    return {say("A repeat."),
            sentences({word == earlier ? say("{word} was word {place}.", letters, place + 1)
                                       : say("{word} is the same as {earlier}, word {place}.",
                                             letters, to_text(earlier), place + 1),
                       say("Your next choice replaces it.")})};
  }
  const int left = classes_.count() - now.step;
  if (left == 0) {
    return {
        say("It does not close."),
        sentences({say(is_plain() ? kEveryWordMet : kEveryClassMet),
                   say("But the last word does not lead to the first, so this is only a line.")})};
  }
  const std::string to_go =
      say(is_plain() ? "{count:# word|# words} to go."_en : "{count:# class|# classes} to go."_en,
          left);
  if (now.open.empty()) {
    return {say("Stuck."), sentences({to_go, say("Every way on from {word} is a repeat.", letters),
                                      say(kStepBack)})};
  }
  const Word least = classes_.least(number);
  return {say(is_solvers(now.step - 1) ? "The solver’s word {place} is {word}."_en
                                       : "Word {place} is {word}."_en,
              now.step, letters),
          sentences({word == least ? "" : say("It counts as {word}.", to_text(least)), to_go,
                     say("{count:# way|# ways} on from here.", now.open.size())})};
}

Json TourFigure::verdict() const {
  if (solutions() == 0) return "impossible";
  if (from_start_.found > 0 || course_.is_tour(start_)) return "solved";
  if (from_start_.exhausted) return "dead-end";
  return from_start_.gave_up ? Json("gave-up") : Json();
}

Json TourFigure::facts(int step) const {
  const Progress own = own_progress_at(step);
  return Json::object({{"classes", classes_.count()},
                       {"met", own.sound},
                       {"repeat", own.repeats() ? Json(to_text(own.trail[own.sound])) : Json()},
                       {"solved", own.solved},
                       {"verdict", verdict()},
                       {"reason", has_obstacle() ? Json(reason()) : Json()},
                       {"solution", from_start_.found > 0 ? Json(notation_of(trail())) : Json()},
                       {"solutions", solutions_fact()},
                       {"solutionsLog2", theory_.power},
                       {"counted", overall_.found},
                       {"countGaveUp", overall_.gave_up},
                       {"completions", from_start_.exhausted ? Json(from_start_.found) : Json()}});
}

Table TourFigure::table(int step) const {
  const Progress now = progress_at(step);
  Table table{{say("Class"), say("Met as"), say("At step"), say("By")}};
  for (int number = 0; number < classes_.count(); ++number) {
    const int place = now.met_at[number];
    const std::string name = to_text(classes_.least(number));
    if (place < 0) {
      table.rows.push_back({name, "", "", ""});
    } else {
      table.rows.push_back({name, to_text(now.trail[place]), text(place + 1),
                            say(is_solvers(place) ? "the solver"_en : "you"_en)});
    }
  }
  return table;
}

std::vector<Control> TourFigure::controls(int /*step*/) const {
  const int kept = static_cast<int>(from_start_.tours.size());
  std::vector<Control> controls{button_of(kClearControl, is_begun() || has_searched())};
  controls.push_back(button_of(kAnotherControl, translated(kAnotherControl.label),
                               set_action(kPick, text(kept > 0 ? (picked() + 1) % kept + 1 : 1)),
                               kept > 1));
  for (Control& toggle : sameness_toggles(same_)) controls.push_back(std::move(toggle));
  return controls;
}

}  // namespace halftwist::words
