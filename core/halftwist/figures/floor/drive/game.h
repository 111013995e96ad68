#pragma once

#include <optional>
#include <string>

#include "halftwist/floor/double_cover.h"
#include "halftwist/floor/goal.h"
#include "halftwist/player/figure.h"

namespace halftwist::drive {

inline constexpr Key<Goal> kGoal{"goal"};
inline constexpr Key<bool> kSecret{"secret"};
inline constexpr Key<bool> kClaim{"claim"};
inline constexpr Key<int> kHint{"hint"};
inline constexpr Key<bool> kHelped{"helped"};

inline constexpr auto kGoalChoices = std::to_array<Param::Choice>(
    {{"none", "None"}, {"mirrored", "Come home mirrored"}, {"clean", "Clean every field"}});

inline constexpr std::array kGameParams{
    Param{.name = kGoal,
          .label = "Goal",
          .help = "Stand on the start, mirrored from how the robot began, or on every field within "
                  "reach.",
          .kind = Param::Kind::Choice,
          .default_value = "none",
          .choices = kGoalChoices},
    Param{.name = kSecret,
          .label = "Keep the par secret",
          .help = "The par is not shown before the win, just as where there is no way.",
          .kind = Param::Kind::Flag,
          .default_value = "false",
          .display = true},
    Param{.name = kClaim,
          .help = "The reader has said that the goal cannot be met.",
          .kind = Param::Kind::Flag,
          .default_value = "false",
          .place = Place::Nowhere,
          .follows = "surface seed room goal",
          .needs = Rights::Drive},
    Param{.name = kHint,
          .help = "The command, from 1, that a hint is shown for, or 0.",
          .kind = Param::Kind::Whole,
          .default_value = "0",
          .max = 1'000'001,
          .place = Place::Nowhere,
          .follows = "surface seed room goal frame commands",
          .needs = Rights::Drive},
    Param{.name = kHelped,
          .help = "The reader has had a hint, or been shown a way.",
          .kind = Param::Kind::Flag,
          .default_value = "false",
          .place = Place::Nowhere,
          .needs = Rights::Drive}};

inline constexpr auto kGameFacts = std::to_array<Fact>({
    {"won", "boolean", "Whether the goal has been met by now."},
    {"par", "number | null",
     "The fewest commands that meet it. Null if none do, or if cleaning over 20 fields leaves it "
     "unknown."},
    {"score", "number | null", "The commands that the win took."},
    {"helped", "boolean", "Whether a hint or a way was shown."},
    {"done", "boolean", "Won, or rightly said to be impossible."},
});

/// How the reader's journey stands against the goal.
struct Game {
  struct Hint {
    int step = 0;  ///< Where it was asked for.
    Command command = Command::Up;
    std::optional<int> fewest;  ///< The commands still needed, if that is known.
  };

  Goal goal = Goal::None;
  int reachable = 1;
  bool claimed = false;
  bool helped = false;
  std::optional<std::string> way;  ///< The best that is known from the start, if there is one.
  std::optional<int> par;
  std::optional<int> win;  ///< The step at which the reader has met the goal.
  std::optional<Hint> hint;
  /// That there is no way. It is here only once the reader has said so, or has asked.
  std::optional<DoubleCover> proof;

  bool won(int step) const { return win && *win <= step; }
  bool done(int step) const { return won(step) || (claimed && proof); }
  bool perfect() const { return win && win == par && !helped; }
  bool hints(int step) const { return hint && hint->step == step; }

  void add_facts(Json& facts, int step) const;
};

/// The arguments must outlive the work.
Pausable<Game> judge(const Params& params, const Floor& floor, const Journey& journey);

}  // namespace halftwist::drive
