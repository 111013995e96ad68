#pragma once

#include "halftwist/player/session.h"

namespace halftwist {

/// The motion of a session's picture. The session's step changes at once, and the picture follows
/// it in time. The host owns the clock.
class Playback {
 public:
  explicit Playback(Session& session);

  /// From the end, it starts again. A figure that loops then plays until it is paused.
  void play();
  void pause() { playing_ = false; }
  bool playing() const { return playing_; }

  /// Pauses, and moves by one step, with its animation.
  void step_by(int direction);
  /// Pauses, and cuts to a step.
  void scrub(int step);

  double speed() const { return speed_; }
  void set_speed(double speed) { speed_ = speed; }
  /// With reduced motion, every move is a cut.
  void set_reduced_motion(bool reduced) { reduced_motion_ = reduced; }

  /// Lets time pass, and takes note of whatever else has changed the session. Call it before each
  /// frame. Returns whether the picture is still moving, and needs another.
  bool advance(double seconds);

  /// The moment to draw.
  View view(Rect bounds) const;

 private:
  int step_shown() const;
  void follow_session();
  void play_on(double seconds);
  void glide_on(double seconds);

  Session& session_;
  double time_;  ///< The step being shown, with the share of a move under way as its fraction.
  int target_;   ///< The session's step when last seen.
  int transition_;
  /// A cue makes several changes between two frames, and a figure moves from what was last shown.
  int shown_transition_;
  Params shown_;
  std::optional<Params> before_;
  Vantage vantage_;
  double rested_ = 0;
  double hurry_ = 1;  ///< Speeds up a glide over many steps.
  double settled_ = 1;
  double speed_ = 1;
  bool playing_ = false;
  bool steady_ = false;
  bool reduced_motion_ = false;
};

}  // namespace halftwist
