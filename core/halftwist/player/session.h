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

  /// Besides the figure's own parameters, there is `step`, as step_of() reads it. It is read again
  /// as the job makes the timeline, until something else sets the step.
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
  /// Reads a number, "end", a share such as "60%" or a mark's id, by the timeline as it is now.
  Result<int> step_of(std::string_view typed) const;

  /// In English, whatever is spoken.
  Json facts() const;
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
  /// All its panels and controls, shown or not.
  std::vector<Part> parts() const;
  /// Whether `only` and `hide` leave that part in.
  bool has_part(std::string_view name) const;
  /// A reader needs any one of these to take the action.
  Rights needs(std::string_view action) const;
  bool allows(Rights held, std::string_view action) const { return has_any(held, needs(action)); }
  /// The figure's own controls, then the presets, then those of its parameters: all that the author
  /// has left in, and that a reader with those rights may use.
  std::vector<Control> controls(Rights held = Rights::All) const;
  /// The still picture. Without a height it has the figure's own.
  Scene scene(float width, float height = 0) const;
  /// The same, with a margin, as an SVG document. A `caption` is set under the picture.
  std::string svg(float width, const Palette& palette, float height = 0,
                  std::string_view caption = {}) const;
  /// The height that it has if it is given neither a height nor a caption.
  float svg_height(float width) const;

  /// One of the player's actions (see action.h), or of the figure's own.
  /// The session stays as it was, and answers questions, until the work's last moment. It must
  /// take no other action meanwhile.
  Pausable<std::optional<Error>> acting(std::string action);
  std::optional<Error> act(std::string_view action) { return acting(std::string(action)).finish(); }
  /// Whether there was anything to undo or redo.
  bool undo() { return travel(undos_, redos_).finish(); }
  bool redo() { return travel(redos_, undos_).finish(); }
  bool can_undo() const;
  bool can_redo() const { return !redos_.empty(); }
  /// Goes to the state in a link to the same figure, as one step of Undo. If the model is the same,
  /// so is its job, unless the link has results that this lacks. It pauses as acting() does.
  Pausable<std::optional<Error>> restoring(std::string link);
  /// All between these two is one step of Undo, which also brings back the step, the `display`
  /// parameters and the job's results. A step that is `joined` goes on with the one before, if the
  /// history is still as that left it.
  void begin_step(bool joined = false);
  void end_step();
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

  /// A state to come back to.
  struct Moment {
    Params params;
    int step = 0;
    std::string results;
  };

  /// The changes since begin_step().
  struct Batch {
    Moment start;
    int changes = 0;  ///< How many of the latest undos are its own.
    bool open = false;
    bool joinable = false;
  };

  /// Whether an edit's values are a reader's text, or clean already.
  enum class Source : std::uint8_t { Typed, Clean };

  explicit Session(const FigureType& type) : type_(&type) {}

  Result<Edit> edit_for(const Request& request) const;
  Edit setting(std::string_view name, std::string_view text) const;
  Pausable<Result<Model>> build(Edit edit, Arguments kept, Source source) const;
  Pausable<Result<Model>> build(Result<Params> next, bool afresh) const;
  void become(Model model, std::string_view results = {});
  bool take_results(std::string_view results);
  std::string results() const;
  bool lacks(std::string_view wanted) const;
  void apply(const Edit& edit, Model model);

  Moment moment() const;
  void record(Change back);
  void record_since(const Moment& before);
  /// Only a `whole` one restores the parameters that are not otherwise undone.
  Change way_back(const Moment& before, bool whole) const;
  Pausable<bool> travel(std::vector<Change>& from, std::vector<Change>& to);

  const FigureType* type_;
  std::unique_ptr<Figure> figure_;
  int step_ = 0;
  std::string wanted_step_;
  Batch batch_;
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
