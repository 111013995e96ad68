#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "halftwist/player/playback.h"
#include "halftwist/player/session.h"

namespace halftwist {

/// The live picture of a session. It turns pointers and keys into actions, and returns them for the
/// host to carry out. Points are in the scene's pixels.
class Stage {
 public:
  struct KeyResult {
    bool handled = false;  ///< If not, the key belongs to the page.
    std::string action;
  };

  struct Tooltip {
    std::string words;
    Rect over;
  };

  /// What a finger has come down on, which settles whether its drag is the figure's or the page's.
  enum class Hold : std::uint8_t {
    Nothing,  ///< Nothing that is dragged.
    Handle,   ///< Something to carry.
    Fields,   ///< Fields that a stroke paints.
    Solid,    ///< A whole picture that a stroke turns.
  };

  /// The session must stay where it is for as long as the stage lives.
  explicit Stage(Session& session) : session_(session), playback_(session) {}

  Playback& playback() { return playback_; }

  /// Spots and keys that need other rights do nothing. Such a spot still has its tooltip.
  void allow(Rights rights) { rights_ = rights; }

  /// Draws the present moment, with the keyboard cursor. The figure gets all but the margin.
  const Scene& draw(float width, float height, float margin = 0);

  /// Moves the pointer, pressed or not. Nothing means that it has left.
  void point(std::optional<Point> at);
  /// Returns whether there is a spot there.
  bool press(Point at);
  /// The action that the gesture means, or "".
  std::string release(Point at);
  /// Drops the gesture, as when the page takes a touch for scrolling.
  void cancel();

  /// Takes a KeyboardEvent.key, with no modifier but Shift. Arrows move the cursor, or the step
  /// where there are no spots; Enter and the space bar act; Escape lets go.
  KeyResult key(std::string_view key);
  /// Whether key() would handle it. Asking changes nothing.
  bool takes(std::string_view key);
  /// Hides the cursor.
  void blur();

  /// What can be done at a point, for the mouse cursor's shape.
  std::optional<Grip> grip_at(Point at);
  Hold hold_at(Point at);
  /// The label of whatever is pointed at, unless it wants none.
  std::optional<Tooltip> tooltip();
  /// What to speak after a key has moved the cursor.
  std::string cursor_label();

 private:
  const Scene& current_scene();
  bool is_locked(const Spot& spot) const;
  bool has_cursor() const;
  const KeyBinding* binding_for(std::string_view key) const;
  /// The topmost spot there that is not locked and, if it is to be `dragged`, takes drags.
  std::optional<Hit> live_hit(Point at, bool dragged = false) const;
  std::optional<Hit> hover() const;
  void extend_gesture(Point at);
  KeyResult move_cursor(Point direction);
  KeyResult enter();
  void draw_cursor();

  Session& session_;
  Playback playback_;
  Scene scene_;
  Rights rights_ = Rights::All;
  float margin_ = 0;
  int drawn_transition_ = 0;
  std::optional<Point> pointer_;
  std::optional<Point> cursor_;
  bool cursor_shown_ = false;
  std::optional<Gesture> gesture_;
};

}  // namespace halftwist
