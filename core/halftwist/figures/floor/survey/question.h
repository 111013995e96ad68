#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "halftwist/base/say.h"
#include "halftwist/figures/floor/blind/script.h"
#include "halftwist/player/figure.h"

namespace halftwist::survey {

/// What came of one room. A question either sorts rooms into kinds, or races two methods on each.
struct Finding {
  static constexpr int kAwaited = -1;
  static constexpr int kLeftOut = -2;  ///< There was nothing in the room to measure.

  int kind = kAwaited;
  double slow = 0;  ///< What each method cost.
  double quick = 0;
  /// Where `canny` is the quick one: what `thrifty` cost, and what `canny` chose.
  double thrifty = 0;
  blind::Script script;
};

/// One kind of room.
struct Kind {
  Words label;
  Role role = Role::Muted;
};

/// A line of the results: ours, beside the article's or beside our other method's.
struct Comparison {
  struct Entry {
    Words who;
    std::string value;
    double share = 0;  ///< The length of its bar.
    Role role = Role::Muted;
  };

  std::string label;
  std::array<Entry, 2> entries;
};

/// All that is said about the findings so far.
struct Summary {
  std::vector<Comparison> comparisons;
  Caption caption;
  Json facts = Json::object();
};

/// One experiment: how to try a room, how to sum up, and how to watch a room again.
struct Question {
  /// Which room of which survey.
  struct Draw {
    std::uint64_t seed = 0;
    int room = 0;
  };

  struct Rerun {
    const FigureType& figure;
    Arguments arguments;
  };

  std::string_view name;
  Words heading;
  Words introduction;
  int default_rooms = 0;
  bool races = false;
  bool scripted = false;  ///< Its findings have scripts, since `canny` may change.
  /// For a race, the kinds are the lanes: room i is in lane i modulo their number.
  std::span<const Kind> kinds;
  std::array<Words, 2> methods;  ///< The slow and the quick, in a race.
  int decimals = 0;              ///< Of a race's costs.

  /// For any kind of room whose finding takes a few milliseconds at most. Null for the loop race.
  Finding (*examine)(Draw draw) = nullptr;
  Summary (*sum_up)(std::span<const Finding> findings) = nullptr;
  Rerun (*rerun)(Draw draw) = nullptr;
};

/// With `canny`, that explorer takes the place of `thrifty` in the race of moves.
const Question& question_named(std::string_view name, bool canny = false);

/// The moves for each new field that a script takes in a room of that race, or 0 unless it cleans
/// it.
double cost_of(const blind::Script& script, Question::Draw draw);

}  // namespace halftwist::survey
