#pragma once

#include "halftwist/floor/blind/explorer.h"
#include "halftwist/floor/blind/walls.h"
#include "halftwist/floor/blind/wave.h"

namespace halftwist {

/// An explorer that tries not to clean the same floor twice. Moves are wasted on copies of the room
/// that the robot has yet to recognise, so it looks for the dock first: along the two axes, where a
/// plain shift must bring it; half way along a known shift, where a glide would; and wherever
/// familiar furniture says that it is. Bumps cost no move, so it tries likely walls early, and it
/// fills pockets as it passes them.
///
/// Why it stops: all that only chooses among the unknown fields within a radius, which doubles when
/// there is none. "Within" means (rows + 1)(columns + 1) ≤ radius² from the dock: a star with long
/// arms on the axes, but finite. A hunch may lead outside, but two never come in a row, so at least
/// every second plan settles a field of the star. A robot that never stopped would therefore
/// outgrow every star and try every position that it can reach, and the argument in doubling.h
/// applies. Once it knows two shifts the whole map is finite, and it needs no radius.
class ThriftyExplorer final : public Explorer {
 public:
  Pausable<std::vector<Command>> plan(const FoldedMap& map, Vector position) override;
  int radius() const override { return radius_; }
  bool within(int radius, const PlaneGroup& group, Vector position) const override;
  bool on_hunch() const override { return on_hunch_; }

 private:
  /// What it has worked out since the map last folded.
  struct Outlook {
    PlaneGroup group;
    std::vector<Vector> shifts;
    Walls walls;
    std::size_t next_guess = 0;  ///< How many sightings it will have at its next guess.
  };

  bool guess_is_due(const FoldedMap& map);
  std::vector<Command> way_home(const FoldedMap& map, const Motion& guess, Vector position);
  std::optional<int> cheapest_unknown(const FoldedMap& map, Vector position);
  int tidiness(const FoldedMap& map, Vector name) const;
  int promise_of_shift(Vector name) const;
  int promise_of_glide(const FoldedMap& map, Vector name) const;

  Wave wave_;
  Outlook outlook_;
  int radius_ = 8;
  bool on_hunch_ = false;
};

}  // namespace halftwist
