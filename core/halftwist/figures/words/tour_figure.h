#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "halftwist/figures/words/parts.h"
#include "halftwist/words/tour.h"

namespace halftwist::words {

inline constexpr Key<TourShape> kShape{"shape"};
inline constexpr Key<int> kPick{"pick"};

inline constexpr int kLongestTourWord = 8;

inline constexpr Part kHeadingPanel = thin_part("heading", "The puzzle and the score", 40);
inline constexpr Part kClearControl = control_part("clear", "Clear");
inline constexpr Part kAnotherControl = control_part("another", "Another");

inline constexpr std::array<Param::Choice, 2> kShapes{{{"ring", "Ring"}, {"line", "Line"}}};
inline constexpr Param kTourLengthParam{.name = kLength,
                                        .label = "Length",
                                        .help = "The letters in a word.",
                                        .kind = Param::Kind::Whole,
                                        .default_value = "4",
                                        .min = 1,
                                        .max = kLongestTourWord};
inline constexpr Param kShapeParam{
    .name = kShape,
    .label = "Shape",
    .help = "A ring closes up, and is counted up to rotation. A line has two ends.",
    .kind = Param::Kind::Choice,
    .default_value = "ring",
    .choices = kShapes};

/// `follows` names the parameters that make the puzzle.
constexpr Param pick_param(std::string_view follows) {
  return {.name = kPick,
          .label = "Solution",
          .help = "Which of the solutions found is shown.",
          .kind = Param::Kind::Whole,
          .default_value = "1",
          .min = 1,
          .max = TourSearch::kMostKept,
          .place = Place::Nowhere,
          .display = true,
          .follows = follows,
          .needs = Rights::Seek};
}

inline constexpr auto kTourFacts = std::to_array<Fact>({
    {"classes", "number", "The classes of words to meet."},
    {"met", "number", "Those that the reader has met so far."},
    {"repeat", "string | null", "The reader's word that meets a class again."},
    {"solved", "boolean", "Whether the reader's words are a solution."},
    {"verdict", "'solved' | 'impossible' | 'dead-end' | 'gave-up' | null",
     "Whether those words can be finished, once that is known."},
    {"reason", "string | null", "Why the puzzle is impossible, if there is a short reason."},
    {"solution", "string | null", "The solver's solution that is picked."},
    {"solutions", "number | string | null",
     "How many the puzzle has, if that is known. Above 2^53 it is a string of digits."},
    {"solutionsLog2", "number | null", "Its logarithm, where a theorem gives it."},
    {"counted", "number", "Solutions that the search has counted so far."},
    {"countGaveUp", "boolean", "Whether that count met its limit."},
    {"completions", "number | null",
     "The ways to finish the reader's words, once all are counted."},
});

/// Where a tour stands at one step.
struct Progress {
  std::vector<Word> trail;  ///< The whole timeline: the reader's words, then the solver's.
  int step = 0;             ///< How many of them are laid.
  int sound = 0;            ///< The same, less the last if it is a repeat.
  std::vector<int> met_at;  ///< For each class, its place in the trail so far, or −1.
  std::vector<int> open;    ///< The stops that could come next.
  bool solved = false;

  bool repeats() const { return sound < step; }
  bool is_open(int stop) const;
};

/// A puzzle of meeting every class once. The reader lays words, one to a step, and the job finds
/// the ways to go on from them. A repeat is shown and ends the trail; the next word replaces it.
/// The timeline goes on along the solver's way, but the facts of a position stay the reader's.
class TourFigure : public SamenessFigure {
 public:
  int steps() const override { return static_cast<int>(trail().size()); }
  int opening_step() const override { return static_cast<int>(laid_.size()); }
  Caption caption(int step) const override;
  Json facts(int step) const override;
  Table table(int step) const override;
  std::vector<Control> controls(int step) const override;

  Work work() const override;
  std::unique_ptr<Task> start(int task) const override;
  void absorb(const Update& update) override;
  void save(ResultsWriter& out, const Job& job) const override;
  void restore(ResultsReader& in, Job& job) override;

 protected:
  /// What is known without a search.
  struct Theory {
    bool obstructed = false;   ///< There is a short reason why there is no tour.
    std::optional<int> power;  ///< There are 2 to this power.
  };

  TourFigure(const Params& params, Course (*course_for)(const Classes&, TourShape));

  /// For the constructor of a figure: the reader's words, which must follow the course.
  void begin(const std::vector<Word>& words, Theory theory);

  /// The words of a whole tour, which begins with those given.
  virtual std::vector<Word> spell(const Route& tour, std::vector<Word> begun) const = 0;
  /// Words as the figure's parameter holds them, and as a solution is told.
  virtual std::string notation_of(const std::vector<Word>& words) const = 0;
  /// Whether the reader has given anything, even less than a word.
  virtual bool is_begun() const = 0;
  /// The rules, for an empty trail.
  virtual Caption invitation() const = 0;
  /// Why there is no tour, if it is obstructed: in brief, for a caption.
  virtual std::string obstacle() const = 0;
  /// The same in full, as the fact `reason`, whose wording released links hold fast.
  virtual std::string reason() const = 0;

  Sameness same() const { return same_; }
  const Classes& classes() const { return classes_; }
  const Course& course() const { return course_; }
  bool is_ring() const { return course_.shape == TourShape::Ring; }
  bool has_obstacle() const { return theory_.obstructed; }
  int word_length() const { return classes_.length(); }
  /// What the timeline shows.
  Progress progress_at(int step) const { return progress_along(trail(), step); }
  /// The reader's own words, whatever a search has found.
  Progress own_progress_at(int step) const;
  /// Whether each word is alone in its class, so that a reader is told of words and not classes.
  bool is_plain() const { return same_ == Sameness{}; }
  /// The stops of the first words.
  Route route_of(const std::vector<Word>& words, int count) const;

  /// Blue for the least word of a class, orange for another, red for the repeat.
  Role role_of(const Progress& progress, int place) const;
  /// The puzzle's name and the score, in a strip from the top of the panels.
  void draw_heading(Scene& scene, const View& view, Panels& panels, const Progress& progress) const;
  /// Sets `param` to the reader's new trail, drops the solver's, and moves to the end.
  static Edit lay(std::string_view param, std::string value);

 private:
  struct Findings {
    bool exhausted = false;
    bool gave_up = false;
    int found = 0;
    std::vector<Route> tours;
  };

  int stop_of(Word word) const { return course_.two_way ? classes_.number_of(word) : word.bits; }

  std::vector<Word> trail() const;
  Progress progress_along(std::vector<Word> trail, int step) const;
  /// Whether the timeline's word at this place, from 0, is the solver's.
  bool is_solvers(int place) const { return from_start_.found > 0 && place >= std::ssize(start_); }
  bool has_searched() const;
  int picked() const;
  std::optional<std::int64_t> solutions() const;
  Json solutions_fact() const;
  std::string count_in_words() const;
  Caption unfinished_caption(const Progress& now) const;
  std::optional<Caption> verdict_caption() const;
  Json verdict() const;

  Sameness same_;
  Classes classes_;
  Course course_;
  Theory theory_;
  std::vector<Word> laid_;  // The reader's, up to the first repeat.
  Route start_;             // The same without the repeat.
  Findings from_start_;
  Findings overall_;
};

}  // namespace halftwist::words
