#include <algorithm>
#include <cmath>

#include "halftwist/base/say.h"
#include "halftwist/base/text.h"
#include "web/shell/layout.h"

namespace halftwist::shell {
namespace {

constexpr TextStyle kCounterText = kNoteText.centred();
constexpr float kNarrowMoreWidth = 56;
constexpr float kWideMoreWidth = 80;
constexpr float kWideShareWidth = 64;
/// Of the row. A longer verb is set smaller, or on two lines.
constexpr float kWidestJobShare = 0.42F;
/// A shorter track takes its counter's room.
constexpr float kShortestTrack = 56;
/// For this much of a track, buttons go under More.
constexpr float kHandyTrack = 100;

Control icon_button(std::string_view label, std::string_view action, std::string_view symbol,
                    bool enabled) {
  Control control = Control::button(label, action, enabled);
  control.symbol = symbol;  // What its twin shows where there is no WebGL to draw the icon.
  return control;
}

/// The width of a button that is `least` wide unless its face needs more.
float width_for(std::string_view face, float padding, float least) {
  return std::max(least, std::ceil(text_width(face, kBodyText)) + padding);
}

std::string counter_of(int step, int steps) {
  return text(written(step), " / ", written(steps));
}

}  // namespace

Transport::Transport(Widgets& widgets, const Session& session, const Playback& playback,
                     const PageState& page, float width, bool narrow)
    : widgets_(widgets),
      session_(session),
      playback_(playback),
      page_(page),
      width_(width),
      narrow_(narrow),
      gap_(narrow ? 4 : kGap),
      side_(widgets.height()),
      is_toy_(session.type().kind == FigureType::Kind::Toy),
      has_timeline_(session.type().kind == FigureType::Kind::Replay || session.steps() > 0),
      has_stepper_(page.shows("stepper")),
      has_share_(page.shows("share") && !(narrow && page.compact)) {
  const Work work = session.figure().work();
  has_job_ = work.tasks > 0 && !(work.eager && session.job().finished());

  // The buttons' places do not depend on the timeline, or they would move under a reader's first
  // tap in a toy.
  const float pitch = side_ + gap_;
  const bool folded = narrow && page.folds;
  const float track = !may_have_track() ? 0 : folded ? kHandyTrack : kShortestTrack;
  const float job = has_job_button() || (folded && page.shows("run")) ? job_width() + gap_ : 0;
  const auto is_crowded = [&] {
    const int buttons = stepping_buttons() + page.shows("undo") + has_share_;
    return job + buttons * pitch + track + more_width() > width;
  };
  if (folded && is_crowded()) has_share_ = false;
  if (folded && is_crowded() && page.shows("scrubber")) has_stepper_ = false;
  stacked_ = narrow && !folded && (page.two_rows || (job > 0 && is_crowded()));

  int icons = stepping_buttons() + page.shows("undo") + (has_share_ && !stacked_);
  float room = width - more_width() - (stacked_ ? 0 : job + track);
  has_redo_ = is_toy_ && page.shows("undo") && (!page.shows("more") || (icons + 1) * pitch <= room);
  icons += has_redo_;
  if (folded) room += track;  // The track gives way before a finger's target does.
  if (icons > 0) side_ = std::min(side_, std::floor(room / icons) - gap_);
}

std::vector<Control> Transport::overflow() const {
  std::vector<Control> buttons;
  if (page_.shows("stepper") && !has_stepper_ && has_timeline_) {
    for (const bool forward : {false, true})
      buttons.emplace_back(step_button(forward)).symbol.clear();
  }
  if (page_.shows("undo") && !has_redo_)
    buttons.push_back(Control::button(say("Redo"), "redo", session_.can_redo()));
  if (page_.shows("share") && !has_share_)
    buttons.push_back(Control::button(say("Share"), "@share"));
  return buttons;
}

// A toy's job is an aside, so it has no progress bar until it is asked for.
bool Transport::shows_progress() const {
  if (!has_job_ || !may_have_track()) return false;
  if (page_.job_running) return true;
  return !has_timeline_ && (!is_toy_ || session_.job().share_done() > 0);
}

// A phone's lower row is full if it has Play. Share goes above only where it has lasting company.
bool Transport::share_is_above() const {
  return stacked_ && share_width() > 0 && (has_timeline_ || has_lasting_job());
}

float Transport::height() const {
  if (stacked_) return 2 * widgets_.height() + gap_;
  const bool steps =
      (has_timeline_ || is_toy_) && (stepping_buttons() > 0 || page_.shows("scrubber"));
  const bool is_used = steps || has_job_button() || shows_progress() || ending_width() > 0;
  return is_used ? widgets_.height() : 0;
}

// Room is kept for whatever may come later, so that the bar does not hop from row to row.
std::optional<float> Transport::make_room(float least) {
  if (stacked_ || height() == 0) return std::nullopt;
  constexpr float kTrackShare = 0.45F;
  const float track = may_have_track() ? kTrackShare * width_ : 0;
  const float job = page_.shows("run") ? job_width() + gap_ : 0;
  const auto spare = [&] {
    return width_ - job - stepping_buttons() * (side_ + gap_) - track - ending_width() - gap_;
  };
  if (narrow_ && spare() < least && spare() + side_ + gap_ >= least) has_redo_ = false;
  return spare() >= least ? std::optional(spare()) : std::nullopt;
}

void Transport::add(Rect area, std::span<const Mark> marks, Bar* guest) {
  if (height() == 0) return;
  ImGui::SetCursorPos({area.x, area.y});
  add_job_button();
  stacked_ ? add_two_rows(area, marks) : add_one_row(area, marks, guest);
}

void Transport::add_one_row(Rect area, std::span<const Mark> marks, Bar* guest) {
  add_stepping();
  const float right = area.right() - ending_width();
  if (guest == nullptr) {
    add_track(right, marks);
  } else {
    const bool leads = stepping_buttons() == 0 && !may_have_track();
    const float left = leads ? area.x : right - guest->row_width();
    add_track(left - gap_, marks);
    ImGui::NewLine();
    guest->add({left, area.y}, Bar::Align::Left);
    ImGui::SetCursorPosY(area.y);
  }
  add_ending(area.right());
}

void Transport::add_two_rows(Rect area, std::span<const Mark> marks) {
  // Without More, Undo would be alone on the lower row.
  const bool ending_is_above = !page_.shows("more") && has_lasting_job() && !share_is_above();
  const float taken = ending_is_above    ? ending_width()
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

std::string Transport::job_verb() const {
  const std::string verb = session_.figure().work().verb;
  return verb.empty() ? say("Run") : verb;
}

// The widest of its faces, so that the row keeps still.
float Transport::job_width() const {
  float widest = 0;
  for (const std::string& face : {job_verb(), say("Continue"), say("Stop"), say("Done")}) {
    widest = std::max(widest, text_width(face, kHeadingText));
  }
  return std::min(std::ceil(widest) + 24, std::floor(kWidestJobShare * width_));
}

void Transport::add_job_button() {
  if (!has_job_button()) return;
  const Job& job = session_.job();
  const Work work = session_.figure().work();
  const std::string verb = job_verb();
  const std::string label = job.finished()         ? say("Done")
                            : page_.job_running    ? say("Stop")
                            : job.share_done() > 0 ? say("Continue")
                                                   : verb;
  Control control = Control::button(label, "@job", !job.finished());
  if (!work.action.empty() && !page_.job_running) control = Control::button(verb, work.action);
  control.primary = !page_.job_running;
  button(control, job_width(), Icon::None);
}

void Transport::add_stepping() {
  if (!has_timeline_) return;
  const bool playing = playback_.playing();
  Control play = icon_button(playing ? say("Pause") : say("Play"), "@play",
                             playing ? "❙❙" : "▶︎", session_.steps() > 0);
  play.primary = !has_job_button() || session_.job().finished();
  if (page_.shows("play"))
    button(play, narrow_ ? side_ : side_ + 4, playing ? Icon::Pause : Icon::Play);
  if (!has_stepper_) return;
  button(step_button(false), side_, Icon::Back);
  button(step_button(true), side_, Icon::Next);
}

Control Transport::step_button(bool forward) const {
  if (!forward) return icon_button(say("Step back"), "@back", "‹", session_.step() > 0);
  return icon_button(say("Step forward"), "@next", "›", session_.step() < session_.steps());
}

void Transport::add_track(float right, std::span<const Mark> marks) {
  const int step = session_.step();
  const int steps = session_.steps();
  const bool shows_job = shows_progress();
  if (!shows_job && !(has_timeline_ && page_.shows("scrubber"))) return;
  const double share = session_.job().share_done();
  const std::string counter =
      shows_job ? written(as_percent(std::floor(100 * share) / 100)) : counter_of(step, steps);
  // Room for the widest that the counter can be, so that the track keeps still.
  std::string widest = shows_job ? written(as_percent(1)) : counter_of(steps, steps);
  std::replace_if(
      widest.begin(), widest.end(), [](char c) { return c >= '0' && c <= '9'; }, '4');
  const float room = right - ImGui::GetCursorPosX();
  if (page_.folds && room < widgets_.height()) return;
  const float counter_width = std::ceil(text_width(widest, kCounterText)) + 10;
  // Steps are worth counting only where they can be taken one by one.
  const bool counted = (shows_job || has_stepper_) && room - counter_width >= kShortestTrack;
  const float width = std::max(counted ? room - counter_width : room, 1.0F);

  if (shows_job) {
    widgets_.progress(share, width);
  } else {
    std::string spoken = say("Step {step} of {steps}", text(step), text(steps));
    for (const Mark& mark : marks) {
      if (mark.step == step) spoken += text(". ", mark.label);
    }
    widgets_.scrubber(
        {.kind = Control::Kind::Slider,
         .label = say("Step"),
         .action = "@seek",
         .value = text(step),
         .symbol = spoken,
         .max = static_cast<double>(steps),
         .stride = 1,
         .enabled = steps > 0,
         .help = marks.empty() ? "" : say("Shift and an arrow go to the next marked moment.")},
        width, marks);
  }
  ImGui::SameLine(0, 0);
  if (!counted) return;
  widgets_.words(counter, {counter_width, widgets_.height()}, kCounterText);
  ImGui::SameLine(0, 0);
}

float Transport::share_width() const {
  if (!has_share_) return 0;
  return narrow_ || is_toy_ ? side_ : width_for(say("Share"), 20, kWideShareWidth);
}

void Transport::add_share(float right) {
  const float width = share_width();
  ImGui::SetCursorPosX(right - width);
  if (width > side_) return button(Control::button(say("Share"), "@share"), width, Icon::None);
  button(icon_button(say("Share"), "@share", "↗︎", true), width, Icon::Share);
}

float Transport::more_width() const {
  if (!page_.shows("more")) return 0;
  return width_for(say("More"), narrow_ ? 12 : 42, narrow_ ? kNarrowMoreWidth : kWideMoreWidth);
}

float Transport::ending_width() const {
  const float more = page_.shows("more") ? more_width() + gap_ : 0;
  const float share = share_width() > 0 && !share_is_above() ? share_width() + gap_ : 0;
  return more + share + (page_.shows("undo") + has_redo_) * (side_ + gap_);
}

void Transport::add_ending(float right) {
  ImGui::SetCursorPosX(right - ending_width() + gap_);
  // Share comes first, since it may leave for the row above, and Undo must keep its place.
  if (share_width() > 0 && !share_is_above()) add_share(ImGui::GetCursorPosX() + share_width());
  if (page_.shows("undo"))
    button(icon_button(say("Undo"), "undo", "↶", session_.can_undo()), side_, Icon::Undo);
  if (has_redo_)
    button(icon_button(say("Redo"), "redo", "↷", session_.can_redo()), side_, Icon::Redo);
  if (page_.shows("more")) {
    Control more = Control::button(say("More"), "@more");
    more.value = page_.more_open ? "true" : "false";
    button(more, right - ImGui::GetCursorPosX(), page_.more_open ? Icon::Up : Icon::Down);
  }
  ImGui::Dummy({});
}

}  // namespace halftwist::shell
