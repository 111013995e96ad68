#include <algorithm>
#include <cmath>

#include "halftwist/base/text.h"
#include "web/shell/layout.h"

namespace halftwist::shell {
namespace {

constexpr TextStyle kCounterText = kNoteText.centred();
constexpr float kNarrowMoreWidth = 56;
/// A shorter track takes its counter's room.
constexpr float kShortestTrack = 56;

Control icon_button(std::string_view label, std::string_view action, std::string_view symbol,
                    bool enabled) {
  Control control = Control::button(label, action, enabled);
  control.symbol = symbol;  // What its twin shows where there is no WebGL to draw the icon.
  return control;
}

}  // namespace

Transport::Transport(Widgets& widgets, const Session& session, const Playback& playback,
                     const PageState& page, float width, bool narrow)
    : widgets_(widgets),
      session_(session),
      playback_(playback),
      page_(page),
      narrow_(narrow),
      gap_(narrow ? 4 : kGap),
      side_(widgets.height()),
      is_toy_(session.type().kind == FigureType::Kind::Toy),
      has_timeline_(session.type().kind == FigureType::Kind::Replay || session.steps() > 0) {
  const Work work = session.figure().work();
  has_job_ = work.tasks > 0 && !(work.eager && session.job().finished());

  // Play, two steps, Undo and perhaps Redo share a row with More, or with the track. Their places
  // do not depend on the timeline, or they would move as it came and went.
  const bool has_more = page.controls == Controls::Full;
  const float room = width - (has_more ? kNarrowMoreWidth : kShortestTrack);
  has_redo_ = is_toy_ && (!has_more || 5 * (side_ + gap_) <= room);
  side_ = std::min(side_, std::floor(room / (has_redo_ ? 5 : 4)) - gap_);
}

// A toy's job is an aside, so it has no progress bar until it is asked for.
bool Transport::shows_progress() const {
  if (!has_job_) return false;
  if (page_.job_running) return true;
  return !has_timeline_ && (!is_toy_ || session_.job().share_done() > 0);
}

// A toy keeps room for its timeline, or its buttons would move under the reader's first tap.
bool Transport::stacked() const {
  return narrow_ && (page_.controls == Controls::Full || (has_job_ && (has_timeline_ || is_toy_)));
}

// A phone's lower row is full if it has Play. Share goes above only where it has lasting company.
bool Transport::share_is_above() const {
  return stacked() && share_width() > 0 && (has_timeline_ || has_lasting_job());
}

float Transport::height() const {
  return stacked() ? 2 * widgets_.height() + gap_ : widgets_.height();
}

void Transport::add(Rect area, std::span<const Mark> marks) {
  ImGui::SetCursorPos({area.x, area.y});
  add_job_button();
  if (!stacked()) {
    add_stepping();
    add_track(area.right() - ending_width() - gap_, marks);
    return add_ending(area.right());
  }
  // Without More, Undo would be alone on the lower row.
  const bool ending_is_above = page_.controls != Controls::Full && has_lasting_job();
  const float taken = ending_is_above    ? ending_width() + gap_
                      : share_is_above() ? share_width() + gap_
                                         : 0;
  add_track(area.right() - taken, marks);
  if (ending_is_above) add_ending(area.right());
  if (share_is_above()) add_share(area.right());
  ImGui::NewLine();
  ImGui::SetCursorPos({area.x, area.bottom() - widgets_.height()});
  add_stepping();
  ending_is_above ? ImGui::Dummy({}) : add_ending(area.right());
}

void Transport::button(const Control& control, float width, Icon icon) {
  widgets_.button(control, width, icon);
  ImGui::SameLine(0, gap_);
}

void Transport::add_job_button() {
  if (!has_job_) return;
  const Job& job = session_.job();
  const Work work = session_.figure().work();
  const std::string& verb = work.verb;
  const std::string_view label = job.finished()         ? "Done"
                                 : page_.job_running    ? "Stop"
                                 : job.share_done() > 0 ? "Continue"
                                                        : std::string_view(verb);
  Control control = Control::button(label, "@job", !job.finished());
  if (!work.action.empty() && !page_.job_running) control = Control::button(verb, work.action);
  control.primary = !page_.job_running;
  const float widest =
      std::max(text_width(verb, kHeadingText), text_width("Continue", kHeadingText));
  button(control, std::ceil(widest) + 24, Icon::None);
}

void Transport::add_stepping() {
  if (!has_timeline_) return;
  const bool playing = playback_.playing();
  Control play = icon_button(playing ? "Pause" : "Play", "@play", playing ? "❙❙" : "▶︎",
                             session_.steps() > 0);
  play.primary = !has_job_ || session_.job().finished();
  button(play, narrow_ ? side_ : side_ + 4, playing ? Icon::Pause : Icon::Play);
  button(icon_button("Step back", "@back", "‹", session_.step() > 0), side_, Icon::Back);
  button(icon_button("Step forward", "@next", "›", session_.step() < session_.steps()), side_,
         Icon::Next);
}

void Transport::add_track(float right, std::span<const Mark> marks) {
  const int step = session_.step();
  const int steps = session_.steps();
  const bool shows_job = shows_progress();
  if (!shows_job && !has_timeline_) return;
  const double share = session_.job().share_done();
  const std::string counter = shows_job ? percent(std::floor(100 * share) / 100)
                                        : text(grouped(step), " / ", grouped(steps));
  // Room for the widest that the counter can be, so that the track keeps still.
  std::string widest = shows_job ? "100%" : text(grouped(steps), " / ", grouped(steps));
  std::replace_if(
      widest.begin(), widest.end(), [](char c) { return c >= '0' && c <= '9'; }, '4');
  const float room = right - ImGui::GetCursorPosX();
  const float counter_width = std::ceil(text_width(widest, kCounterText)) + 10;
  const bool counted = room - counter_width >= kShortestTrack;
  const float width = std::max(counted ? room - counter_width : room, 1.0F);

  if (shows_job) {
    widgets_.progress(share, width);
  } else {
    std::string spoken = text("Step ", step, " of ", steps);
    for (const Mark& mark : marks) {
      if (mark.step == step) spoken += text(". ", mark.label);
    }
    widgets_.scrubber(
        {.kind = Control::Kind::Slider,
         .label = "Step",
         .action = "@seek",
         .value = text(step),
         .symbol = spoken,
         .max = static_cast<double>(steps),
         .stride = 1,
         .enabled = steps > 0,
         .help = marks.empty() ? "" : "Shift and an arrow go to the next marked moment."},
        width, marks);
  }
  ImGui::SameLine(0, 0);
  if (!counted) return;
  widgets_.words(counter, {counter_width, widgets_.height()}, kCounterText);
  ImGui::SameLine(0, 0);
}

float Transport::share_width() const {
  if (narrow_ && page_.controls != Controls::Full) return 0;
  return narrow_ || is_toy_ ? side_ : 64;
}

void Transport::add_share(float right) {
  const float width = share_width();
  ImGui::SetCursorPosX(right - width);
  if (width > side_) return button(Control::button("Share", "@share"), width, Icon::None);
  button(icon_button("Share", "@share", "↗︎", true), width, Icon::Share);
}

float Transport::ending_width() const {
  const float more = page_.controls != Controls::Full ? -gap_ : narrow_ ? kNarrowMoreWidth : 80;
  const float share = share_width() > 0 && !share_is_above() ? share_width() + gap_ : 0;
  return more + share + (has_redo_ ? 2 : 1) * (side_ + gap_);
}

void Transport::add_ending(float right) {
  ImGui::SetCursorPosX(right - ending_width());
  // Share comes first, since it may leave for the row above, and Undo must keep its place.
  if (share_width() > 0 && !share_is_above()) add_share(ImGui::GetCursorPosX() + share_width());
  button(icon_button("Undo", "undo", "↶", session_.can_undo()), side_, Icon::Undo);
  if (has_redo_) button(icon_button("Redo", "redo", "↷", session_.can_redo()), side_, Icon::Redo);
  if (page_.controls == Controls::Full) {
    Control more = Control::button("More", "@more");
    more.value = page_.more_open ? "true" : "false";
    button(more, right - ImGui::GetCursorPosX(), page_.more_open ? Icon::Up : Icon::Down);
  }
  ImGui::Dummy({});
}

}  // namespace halftwist::shell
