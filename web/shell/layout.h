#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "halftwist/player/stage.h"
#include "web/shell/widgets.h"

// Where the controls stand. Actions that begin with @ are the page's: see web/js/page/reader.ts.
namespace halftwist::shell {

inline constexpr float kGap = 6;

/// The `controls` attribute.
enum class Controls : std::uint8_t { Full, Compact, None };

/// What the page knows and the session does not.
struct PageState {
  Controls controls = Controls::Full;
  bool more_open = false;
  bool table_shown = false;
  bool job_running = false;
  std::vector<std::string> tools;  ///< The page's own buttons under More: an id, then its label.
};

/// The controls between the picture and the transport, in centred rows.
class Bar {
 public:
  Bar(Widgets& widgets, std::span<const Control> controls, float width);

  float height() const;
  void add(Point corner);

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
};

/// Play, step and scrub; the job; undo; and More. One row, or two where it is narrow.
class Transport {
 public:
  Transport(Widgets& widgets, const Session& session, const Playback& playback,
            const PageState& page, float width, bool narrow);

  float height() const;
  /// Undo is always here. Redo is beside it in a toy, unless there is room only under More.
  bool has_redo() const { return has_redo_; }
  void add(Rect area, std::span<const Mark> marks);

 private:
  bool shows_progress() const;
  bool stacked() const;
  /// An eager job's button goes when it is done.
  bool has_lasting_job() const { return has_job_ && !session_.figure().work().eager; }
  void button(const Control& control, float width, Icon icon);
  void add_job_button();
  void add_stepping();
  void add_track(float right, std::span<const Mark> marks);
  /// Nothing where there is no room for it.
  float share_width() const;
  bool share_is_above() const;
  void add_share(float right);
  void add_ending(float right);
  float ending_width() const;

  Widgets& widgets_;
  const Session& session_;
  const Playback& playback_;
  const PageState& page_;
  bool narrow_;
  float gap_;
  float side_;  ///< The width of a button that shows an icon.
  bool is_toy_;
  bool has_timeline_;
  bool has_job_;
  bool has_redo_;
};

/// Lays out the More panel from `corner` down, and returns its height.
float add_more_panel(Widgets& widgets, const Session& session, std::span<const Control> controls,
                     const Playback& playback, const PageState& page, bool with_redo, Point corner,
                     float width);

}  // namespace halftwist::shell
