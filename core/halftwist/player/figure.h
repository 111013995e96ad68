#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/base/pausable.h"
#include "halftwist/math/result.h"
#include "halftwist/player/action.h"
#include "halftwist/player/control.h"
#include "halftwist/player/job.h"
#include "halftwist/player/json.h"
#include "halftwist/player/part.h"
#include "halftwist/player/schema.h"
#include "halftwist/scene/scene.h"

namespace halftwist {

class ResultsReader;
class ResultsWriter;

/// Below this width of picture, panels stack.
inline constexpr float kNarrowBelow = 560;

/// Where a figure is seen from, as dials whose meaning is the figure's own. They move on a clock of
/// their own, and outlive the figure that an action replaces, so no action cuts a change of view.
using Vantage = std::array<float, 12>;

/// Everything besides the model that one frame depends on.
struct View {
  Rect bounds;  ///< The picture must fit these, whatever their shape. The host adds the margins.
  int step = 0;
  float progress = 1;              ///< How far the move from the step before has come, not eased.
  std::optional<Hit> hover;        ///< What the pointer or the keyboard cursor is on.
  std::optional<Gesture> drag;     ///< A gesture under way, to be previewed.
  const Params* before = nullptr;  ///< For a moment after an action, the parameters before it,
  float settled = 1;               ///< and how far the change from them has come, not eased.
  std::optional<Vantage> vantage;  ///< While the view is changing. Otherwise, the figure's own.
  bool steady = false;             ///< This move is one of a run, and should not be eased.
  Rights rights = Rights::All;     ///< The reader's, so that no handle is drawn in vain.

  bool narrow() const { return bounds.width < kNarrowBelow; }
  bool hovering(int spot) const { return hover && hover->spot == spot; }
  bool dragging(int spot) const { return drag && drag->from.spot == spot; }
};

/// What happened, in a few bold words, and why it matters. Together at most 200 characters.
struct Caption {
  std::string lead;
  std::string body;

  std::string text() const { return body.empty() ? lead : lead + ' ' + body; }
};

/// A moment that matters, shown on the scrubber.
struct Mark {
  int step = 0;
  std::string_view id;  ///< For scripts and edits. Marks of one kind share it.
  std::string label;
  Role role = Role::Seam;
};

/// In playing, the seconds that the move to a step takes, and the seconds of rest after it.
struct Timing {
  double move = 0;
  double rest = 0;
};

/// The state in rows, for screen readers and for saving as CSV.
struct Table {
  std::vector<std::string> header;
  std::vector<std::vector<std::string>> rows;
};

/// One figure's model, built from its parameters. It answers questions about any step, and returns
/// data: it never calls the shell. Caches and cursors behind the answers are `mutable`.
class Figure {
 public:
  explicit Figure(Params params) : params_(std::move(params)) {}
  Figure(const Figure&) = delete;
  Figure& operator=(const Figure&) = delete;
  virtual ~Figure() = default;

  const Params& params() const { return params_; }
  /// Takes parameters that differ from its own only in those marked `display`.
  virtual void redisplay(Params params);

  /// Whether the author has left that panel in. Those that are left share the whole picture.
  bool has(const Part& panel) const;

  virtual void draw(Scene& scene, const View& view) const = 0;
  virtual Caption caption(int step) const = 0;
  /// As its type's table of facts declares them.
  virtual Json facts(int step) const = 0;
  /// For a row of CSV: the facts, less those whose cost grows with the replay, such as its
  /// commands.
  virtual Json brief_facts(int step) const { return facts(step); }
  /// By default, the facts.
  virtual Table table(int step) const;

  /// The timeline. It may grow as reports arrive.
  virtual int steps() const { return 0; }
  virtual int opening_step() const { return 0; }
  virtual std::vector<Mark> marks() const { return {}; }
  /// By default an easy pace, quickened so that no timeline lasts over half a minute.
  virtual Timing timing(int step) const;
  /// If playing never ends, the step that it goes on from after the last.
  virtual std::optional<int> loop_step() const { return std::nullopt; }

  /// Where its parameters say that it is seen from.
  virtual Vantage vantage() const { return {}; }
  /// Where a change of view has come to after some more seconds, with `step` showing. It must
  /// arrive at vantage().
  virtual Vantage drifted(const Vantage& /*from*/, float /*seconds*/, int /*step*/) const {
    return vantage();
  }

  /// Controls besides those that the schema makes.
  virtual std::vector<Control> controls(int step) const;
  /// Whether the control that the schema makes for a parameter is of any use just now.
  virtual bool shows(std::string_view param) const;

  virtual Work work() const { return {}; }
  /// A task may refer to the figure, which outlives it.
  virtual std::unique_ptr<Task> start(int task) const;
  /// Each update replaces the earlier ones from its task. Tasks report in any order.
  virtual void absorb(const Update& update);
  /// Writes as much of what the job has found as the figure shows. Every later release must read
  /// it, so docs/links.md has each figure's layout.
  virtual void save(ResultsWriter& out, const Job& job) const;
  /// Reads that into a new figure, and tells the job how far it had come. It is outside input: if
  /// the reader is left failed, the figure is thrown away.
  virtual void restore(ResultsReader& in, Job& job);

 private:
  Params params_;
};

/// A figure on its way from its parameters. One that can take over a few milliseconds must pause.
using Opening = Pausable<Result<std::unique_ptr<Figure>>>;

struct Preset {
  std::string_view id;  ///< It stays when the label is reworded.
  std::string_view label;
  /// Such as "surface=klein;room=..*/.#.". All that is left out, but `display`, takes its default.
  std::string_view values;
};

/// One member of a figure's facts, for the reference and the TypeScript types.
struct Fact {
  enum Presence : std::uint8_t { Always, Sometimes };

  std::string_view name;
  std::string_view type;  ///< In TypeScript: "number[] | null".
  std::string_view meaning;
  Presence presence = Always;
};

/// A table that figures share, and then a figure's own rows.
template <class Row, std::size_t Shared, std::size_t Own>
constexpr std::array<Row, Shared + Own> joined(const std::array<Row, Shared>& shared,
                                               const std::array<Row, Own>& own) {
  std::array<Row, Shared + Own> all;
  std::ranges::copy(own, std::ranges::copy(shared, all.begin()).out);
  return all;
}

/// A kind of figure: one entry of the registry.
struct FigureType {
  enum class Kind : std::uint8_t {
    Replay,      ///< It always has a timeline.
    Toy,         ///< It has one while steps() > 0, and undo is to hand.
    Experiment,  ///< Its job is the point.
  };

  std::string_view id;
  std::string_view title;
  std::string_view summary;  ///< One sentence.
  Kind kind = Kind::Replay;
  /// The height of the picture and the bar together. It is fixed so that a page can reserve it
  /// before the module loads. A workbench or an iframe gives whatever height it has instead.
  int wide_height = 320;
  int narrow_height = 400;
  Schema schema;
  /// Its panels, at least one, and its own controls. The player adds the other parts.
  std::span<const Part> parts;
  std::span<const Preset> presets;
  std::span<const Action> actions;  ///< Its own. Their handlers are members of what `open` makes.
  std::span<const Fact> facts;
  Opening (*open)(const Params& params) = nullptr;

  int height(float width) const { return width < kNarrowBelow ? narrow_height : wide_height; }
};

/// What an Opening returns, once the parts of a model are ready.
template <class Model, class... Parts>
Result<std::unique_ptr<Figure>> make_figure(Parts&&... parts) {
  return std::unique_ptr<Figure>(std::make_unique<Model>(std::forward<Parts>(parts)...));
}

/// FigureType::open for a figure that is quickly built, and needs no check beyond its schema's.
template <class Model>
Opening open_as(const Params& params) {
  return already(make_figure<Model>(params));
}

}  // namespace halftwist
