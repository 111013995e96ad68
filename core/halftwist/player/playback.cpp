#include "halftwist/player/playback.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace halftwist {
namespace {

constexpr double kSettleSeconds = 0.5;
constexpr double kStepsGlidedUnhurried = 2;
constexpr double kShortestMove = 1e-9;

}  // namespace

Playback::Playback(Session& session)
    : session_(session),
      time_(session.step()),
      target_(session.step()),
      transition_(session.transition().number),
      shown_transition_(transition_),
      shown_(session.params()),
      vantage_(session.figure().vantage()) {}

void Playback::play() {
  follow_session();
  if (session_.step() == session_.steps()) scrub(0);
  playing_ = session_.steps() > 0;
  rested_ = session_.figure().timing(target_).rest;
}

void Playback::step_by(int direction) {
  follow_session();
  pause();
  time_ = std::clamp(time_, target_ - 1.0, target_ + 1.0);
  session_.seek(target_ + direction);
  target_ = session_.step();
  hurry_ = std::max(1.0, std::abs(target_ - time_));
}

void Playback::scrub(int step) {
  follow_session();
  pause();
  session_.seek(step);
  time_ = target_ = session_.step();
}

void Playback::follow_session() {
  const Session::Transition& transition = session_.transition();
  const bool acted = transition.number != transition_;
  transition_ = transition.number;
  if (acted) settled_ = 0;

  if (acted && transition.glide) {
    pause();
    target_ = session_.step();
    time_ = std::clamp<double>(time_, transition.from_step - 1, transition.from_step);
    if (transition.head_start != 0) time_ = transition.from_step + transition.head_start;
    // A long string of commands takes longer than a short one, but not in proportion.
    const double distance = std::abs(target_ - time_);
    hurry_ = std::max({1.0, std::sqrt(distance / kStepsGlidedUnhurried), distance / 12});
  } else if (session_.step() != target_) {
    time_ = target_ = session_.step();
  }
  time_ = std::clamp<double>(time_, 0, session_.steps());
}

bool Playback::advance(double seconds) {
  follow_session();
  if (std::exchange(shown_transition_, transition_) != transition_) {
    before_ = std::exchange(shown_, session_.params());
  }
  settled_ = reduced_motion_ ? 1 : std::min(1.0, settled_ + seconds / kSettleSeconds);
  // A move keeps the pace that it began with.
  if (time_ == std::floor(time_)) steady_ = playing_ || std::abs(target_ - time_) > 1;
  if (playing_) {
    play_on(seconds * speed_);
  } else if (reduced_motion_) {
    time_ = target_;
  } else {
    glide_on(seconds * speed_ * hurry_);
  }
  const Figure& figure = session_.figure();
  vantage_ = reduced_motion_ ? figure.vantage()
                             : figure.drifted(vantage_, static_cast<float>(seconds), step_shown());
  return playing_ || time_ != target_ || settled_ < 1 || vantage_ != figure.vantage();
}

void Playback::play_on(double seconds) {
  const int steps = session_.steps();
  int step = static_cast<int>(std::ceil(time_));
  while (seconds > 0) {
    const Timing timing = session_.figure().timing(step);
    const double to_arrive = (step - time_) * timing.move;
    if (seconds < to_arrive) {
      time_ += seconds / timing.move;
      break;
    }
    time_ = step;
    seconds -= to_arrive;
    if (step == steps) {
      const std::optional<int> again = session_.figure().loop_step();
      if (!again) {
        pause();
        break;
      }
      time_ = step = *again;
    }
    const double to_rest = std::max(timing.rest - rested_, 0.0);
    rested_ += seconds;
    seconds -= to_rest;
    if (seconds <= 0) break;
    rested_ = 0;
    ++step;
  }
  session_.seek(step);
  target_ = step;
  hurry_ = 1;
}

void Playback::glide_on(double seconds) {
  if (time_ == target_) return;
  const int step = static_cast<int>(time_ < target_ ? std::floor(time_) + 1 : std::ceil(time_));
  const double stride = seconds / std::max(session_.figure().timing(step).move, kShortestMove);
  time_ = time_ < target_ ? std::min<double>(time_ + stride, target_)
                          : std::max<double>(time_ - stride, target_);
}

int Playback::step_shown() const {
  return std::min(static_cast<int>(std::ceil(time_)), session_.steps());
}

View Playback::view(Rect bounds) const {
  const int step = step_shown();
  const double progress = reduced_motion_ ? 1 : std::min(1 - (step - time_), 1.0);
  return {.bounds = bounds,
          .step = step,
          .progress = static_cast<float>(progress),
          .before = settled_ < 1 && before_ ? &*before_ : nullptr,
          .settled = static_cast<float>(settled_),
          .vantage = vantage_,
          .steady = steady_};
}

}  // namespace halftwist
