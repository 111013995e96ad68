#pragma once

#include <string>
#include <string_view>

#include "halftwist/player/stage.h"
#include "tests/figures/figures.h"

namespace halftwist {

inline std::string refused(Session& session, std::string_view action) {
  return session.act(action).value_or(Error{"accepted"}).message;
}

/// A reader at the figure, who finds things by their labels.
class TilingPlayer {
 public:
  explicit TilingPlayer(Session& session) : session_(session), stage_(session) {}

  void drag(std::string_view from, std::string_view to) { drag(find(from), find(to)); }
  void drag(Point start, Point end) {
    stage_.press(start);
    stage_.point(end);
    stage_.draw(720, 350);
    perform(session_, stage_.release(end));
  }
  void tap(std::string_view label) { drag(label, label); }

  void press(std::string_view key) {
    stage_.draw(720, 350);
    if (const std::string action = stage_.key(key).action; !action.empty()) {
      perform(session_, action);
    }
  }

  Point find(std::string_view label) {
    for (const Spot& spot : stage_.draw(720, 350).spots()) {
      if (spot.label({}).starts_with(label)) return spot.cursor_point(0, 0);
    }
    FAIL("nothing is labelled ", label);
    return {};
  }

 private:
  Session& session_;
  Stage stage_;
};

}  // namespace halftwist
