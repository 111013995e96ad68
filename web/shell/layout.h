#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "halftwist/player/stage.h"
#include "web/shell/widgets.h"

// Where the controls stand. Actions that begin with @ are the page's: see web/js/page/reader.ts.
namespace halftwist::shell {

inline constexpr float kGap = 6;
inline constexpr float kGutter = 12;

/// What the page knows and the session does not.
struct PageState {
  /// Those of the shared parts that are on show, and "bar". web/js/page/layout.ts chooses them,
  /// since it must know the height before there is a session.
  std::vector<std::string> parts;
  Rights rights = Rights::All;
  bool two_rows = false;  ///< Where it is narrow, the page has left the transport that much room.
  bool compact = false;   ///< Where it is narrow, Share gives way.
  bool folds = false;     ///< Where it is narrow, whatever would crowd the picture goes under More.
  bool changed = false;   ///< The reader has left the markup's state.
  bool more_open = false;
  bool table_shown = false;
  bool job_running = false;
  std::vector<std::string> tools;  ///< The page's own buttons under More: an id, then its label.

  bool shows(std::string_view part) const {
    return std::find(parts.begin(), parts.end(), part) != parts.end();
  }
};

/// The controls between the picture and the transport, in centred rows.
class Bar {
 public:
  enum class Align : bool { Left, Centre };

  Bar(Widgets& widgets, std::span<const Control> controls, float width);

  float height() const;
  /// The least width in which it is one row of plain height, if it can be that.
  std::optional<float> tightest_row() const { return tightest_row_; }
  /// Of a bar that has one row.
  float row_width() const { return rows_.front().width; }
  void add(Point corner, Align align);

 private:
  struct Cell {
    const Control* control;
    float gap;  ///< Before it. Zero begins a row.
    float name_width;
    float width;
  };

  struct Row {
    float width;
    float height;
  };

  /// `squeeze` is taken from the padding of each button.
  void arrange(std::span<const Control> controls, bool named, float squeeze);
  void pair_lone_buttons();

  Widgets& widgets_;
  float width_;
  std::vector<Cell> cells_;
  std::vector<Row> rows_;
  std::optional<float> tightest_row_;
};

/// For a phone: moves the bar's controls under More. A toy, or a figure with a pad, keeps the first
/// parts that make one row of that width.
void fold_bar(Widgets& widgets, const FigureType& type, std::span<Control> controls, float width);

/// Play, step and scrub; the job; undo; and More. One row, or two where it is narrow, or none.
class Transport {
 public:
  Transport(Widgets& widgets, const Session& session, const Playback& playback,
            const PageState& page, float width, bool narrow);

  float height() const;
  /// Its buttons for which there is room only under More.
  std::vector<Control> overflow() const;
  /// The width that its row can spare for a bar, if that is at least `least`. On a phone, Redo
  /// gives way.
  std::optional<float> make_room(float least);
  /// `guest` is a bar that it has made room for.
  void add(Rect area, std::span<const Mark> marks, Bar* guest);

 private:
  bool shows_progress() const;
  bool may_have_track() const { return page_.shows("scrubber") || page_.shows("run"); }
  /// An eager job's button goes when it is done.
  bool has_lasting_job() const { return has_job_button() && !session_.figure().work().eager; }
  bool has_job_button() const { return has_job_ && page_.shows("run"); }
  /// Play and the two steps, whether or not there is a timeline yet.
  int stepping_buttons() const { return page_.shows("play") + 2 * has_stepper_; }
  Control step_button(bool forward) const;
  std::string job_verb() const;
  float job_width() const;
  float more_width() const;
  void button(const Control& control, float width, Icon icon);
  void add_one_row(Rect area, std::span<const Mark> marks, Bar* guest);
  void add_two_rows(Rect area, std::span<const Mark> marks);
  void add_job_button();
  void add_stepping();
  void add_track(float right, std::span<const Mark> marks);
  /// Nothing where it is left out.
  float share_width() const;
  bool share_is_above() const;
  void add_share(float right);
  void add_ending(float right);
  /// With a gap before it, unless it is empty.
  float ending_width() const;

  Widgets& widgets_;
  const Session& session_;
  const Playback& playback_;
  const PageState& page_;
  float width_;
  bool narrow_;
  float gap_;
  float side_;  ///< The width of a button that shows an icon.
  bool is_toy_;
  bool has_timeline_;
  bool has_job_;
  bool has_stepper_;
  bool has_share_;
  bool stacked_;
  bool has_redo_;
};

/// The first rows and columns of a table, from ImGui's cursor down. Its twin has them all.
void add_table(Widgets& widgets, const Table& table, float left, float width);

/// Lays out the More panel from `corner` down, and returns its height.
float add_more_panel(Widgets& widgets, const Session& session, std::span<const Control> controls,
                     const Playback& playback, const PageState& page, const Transport& transport,
                     Point corner, float width);

}  // namespace halftwist::shell
