#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/player/figure.h"
#include "halftwist/player/history.h"
#include "halftwist/player/job.h"
#include "halftwist/player/typed.h"

namespace halftwist {

using Registry = std::span<const FigureType* const>;

/// Every figure's id, title and schema, as `figures()` reports them.
Json describe(Registry registry);

/// A whole number or "end", as a reader types it.
Result<int> parse_step(std::string_view typed);

/// One open figure with its step, its history and its job: what every host holds.
/// Whatever is refused leaves it as it was.
class Session {
 public:
  /// What the latest change was, for those who animate it.
  struct Transition {
    int number = 0;  ///< Counts the changes to the parameters.
    Params before;
    int from_step = 0;
    bool glide = false;
    float head_start = 0;
  };

  /// Besides the figure's own parameters, `step` may be a number or "end".
  static Pausable<Result<Session>> opening(Registry registry, std::string figure,
                                           Arguments arguments);
  static Pausable<Result<Session>> opening_link(Registry registry, std::string link);
  static Pausable<Result<Session>> opening_memento(Registry registry, std::string memento);
  /// The same, without a pause.
  static Result<Session> open(Registry registry, std::string_view figure, Arguments arguments = {});
  static Result<Session> open_link(Registry registry, std::string_view link);

  const FigureType& type() const { return *type_; }
  const Figure& figure() const { return *figure_; }
  const Params& params() const { return figure_->params(); }

  int steps() const { return figure_->steps(); }
  int step() const;
  /// Clamps to the timeline.
  void seek(int step);

  Json facts() const { return figure_->facts(step()); }
  Caption caption() const { return figure_->caption(step()); }
  Table table() const { return figure_->table(step()); }
  /// The parameters, in a form that opens as the same figure.
  Arguments values() const { return without_legends(type_->schema, params()); }
  /// The present state with what the job has found, and nothing of earlier ones.
  std::string link() const;
  /// The same without results, which is all that a worker needs.
  std::string bare_link() const;
  /// The same with its latest history, which must not leave the page.
  std::string memento(std::size_t most_bytes = kMostChangedBytes) const;
  /// The figure's own controls, then the presets, then those of its parameters.
  std::vector<Control> controls() const;
  /// The still picture. Without a height it has the figure's own.
  Scene scene(float width, float height = 0) const;
  /// The same, with a margin, as an SVG document `width` wide.
  std::string svg(float width, const Palette& palette) const;
  float svg_height(float width) const;

  /// One of the player's actions (see action.h), or of the figure's own.
  /// The session stays as it was, and answers questions, until the work's last moment. It must
  /// take no other action meanwhile.
  Pausable<std::optional<Error>> acting(std::string action);
  std::optional<Error> act(std::string_view action) { return acting(std::string(action)).finish(); }
  /// Whether there was anything to undo or redo.
  bool undo() { return travel(undos_, redos_).finish(); }
  bool redo() { return travel(redos_, undos_).finish(); }
  bool can_undo() const { return !undos_.empty(); }
  bool can_redo() const { return !redos_.empty(); }
  /// Says what of the reader's the latest action replaced, if anything. Undo brings it back.
  const std::string& notice() const { return notice_; }
  const Transition& transition() const { return transition_; }

  /// Counts the rebuilds of the figure. Tasks and updates of an earlier one must be dropped.
  int generation() const { return generation_; }
  Job& job() { return job_; }
  const Job& job() const { return job_; }
  void absorb(const Update& update);
  /// Finishes the job on this thread.
  void run();
  /// True once after an action that asked for the job to start.
  bool take_run_request();

 private:
  /// What the session is to become. Without a figure, only `display` parameters have changed.
  struct Model {
    Params params;
    std::unique_ptr<Figure> figure;
  };

  /// Whether an edit's values are a reader's text, or clean already.
  enum class Source : std::uint8_t { Typed, Clean };

  explicit Session(const FigureType& type) : type_(&type) {}

  Result<Edit> edit_for(const Request& request) const;
  Edit setting(std::string_view name, std::string_view text) const;
  Pausable<Result<Model>> build(Edit edit, Arguments kept, Source source) const;
  Pausable<Result<Model>> build(Result<Params> next, bool afresh) const;
  void become(Model model);
  void apply(const Edit& edit, Model model);
  Change way_back(const Params& before, int step_before) const;
  Pausable<bool> travel(std::vector<Change>& from, std::vector<Change>& to);

  const FigureType* type_;
  std::unique_ptr<Figure> figure_;
  int step_ = 0;
  std::vector<Change> undos_;
  std::vector<Change> redos_;
  Transition transition_;
  TypedText typed_;
  std::string notice_;
  mutable std::optional<std::string_view> preset_shown_;
  int generation_ = 0;
  Job job_;
  bool run_requested_ = false;
};

}  // namespace halftwist
