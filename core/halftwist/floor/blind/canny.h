#pragma once

#include <span>

#include "halftwist/floor/blind/canny/features.h"
#include "halftwist/floor/blind/canny/guesses.h"
#include "halftwist/floor/blind/thrifty.h"

namespace halftwist {

/// An explorer that bets on what room it is in. It keeps every gluing, size and place of the dock
/// that fits what it has sensed, asks a jury of them about the nearest unknown fields, and tries
/// the one whose features earn most points.
///
/// Why it stops: each plan settles an unknown field, and it makes only so many. Then, or as soon as
/// no guess fits or it is getting nowhere, ThriftyExplorer takes over for good, and the argument
/// there holds from any map. A guess never writes on the map, so a wrong one costs only moves.
/// There are finitely many guesses too, so all its own thinking is bounded, however large the room.
///
/// Its links hold its commands, so its choices may change between releases.
class CannyExplorer : public Explorer {
 public:
  Pausable<std::vector<Command>> plan(const FoldedMap& map, Vector position) final;
  bool on_hunch() const final { return thrifty_.on_hunch(); }

 protected:
  /// The index of the option to take, when it knows so many shifts. Fitting overrides this.
  virtual int choose(std::span<const canny::Features> options, int shifts);

 private:
  std::vector<Command> best_route(const FoldedMap& map, Vector position);

  bool guessing_ = true;
  int plans_ = 0;
  int idle_plans_ = 0;  ///< In a row, onto floor that it believes that it has cleaned.
  Command heading_ = Command::Up;
  Command last_tried_ = Command::Up;
  Vector target_;
  canny::Guesses guesses_;
  Wave wave_;
  PauseCounter pauses_{50'000};
  ThriftyExplorer thrifty_;
};

}  // namespace halftwist
