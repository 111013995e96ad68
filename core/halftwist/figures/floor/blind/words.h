#pragma once

#include <string>
#include <vector>

#include "halftwist/figures/floor/blind/atlas.h"
#include "halftwist/math/wallpaper.h"
#include "halftwist/player/figure.h"

// What the figure says about symmetries, groups and the steps of a run.
namespace halftwist::blind {

/// "10 to the right", or "5 right and 1 up".
std::string in_words(Vector way);
/// "5 right and 1 up, flipped".
std::string in_words(const Motion& symmetry);
/// All that has to be known of a group: an example of each kind of turn or flip, and then the
/// shifts that make all its others. There are at most five.
std::vector<Motion> essentials_of(const PlaneGroup& group);
/// "glide (0, −7)".
std::string in_notation(const Motion& symmetry);
/// "It learns a glide".
std::string discovery_of(const Motion& symmetry, Dock dock);
/// A group's names, and how to read the signature.
std::string explain(const GroupName& type);

/// What the robot makes of its floor, and how that stands with the truth.
struct Verdict {
  std::string words;  ///< Such as "So this is a torus".
  bool wrong = false;
};
Verdict verdict_of(const Floor& floor, const Replay& replay, const Replay::Moment& moment);

std::string describe(const Atlas::Square& square, Vector position);
/// With `given`, the commands are someone's own, so nothing is said of what they are for.
Caption caption_of(const Floor& floor, const Replay& replay, int step, bool given);
std::vector<Mark> marks_of(const Replay& replay, bool given);

}  // namespace halftwist::blind
