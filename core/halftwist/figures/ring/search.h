#pragma once

#include <memory>
#include <optional>
#include <string>

#include "halftwist/base/say.h"
#include "halftwist/player/figure.h"
#include "halftwist/player/job.h"
#include "halftwist/player/json.h"
#include "halftwist/player/results.h"
#include "halftwist/ring/solver.h"

// The solver as a task, and its reports as a figure reads them.
namespace halftwist::ring {

inline constexpr auto kSearchFacts = std::to_array<Fact>({
    {"verdict", "'solved' | 'impossible' | 'gave-up' | null",
     "How the search for a shortest word ended, if it has."},
    {"solution", "string | null", "That word."},
    {"distance", "number | null", "Its length."},
    {"atLeast", "number", "No shorter word exists."},
    {"atMost", "number | null", "The length of the shortest seen so far."},
    {"positions", "number", "Positions that the search has met."},
});

struct Finding {
  Verdict verdict = Verdict::Searching;
  int lower_bound = 0;
  int positions = 0;
  std::optional<int> upper_bound;  ///< The length of the shortest solution seen,
  std::optional<Word> best;        ///< and its moves, unless a link has kept them to itself.

  static Finding read(const Report& report);

  /// With how far the task has come.
  void save(ResultsWriter& out, double share_done, bool with_moves) const;
  /// Whether the moves are a solution is for the caller to check.
  static Finding restore(ResultsReader& in, Game game, Job& job, int task);

  /// The solution, once it is proved shortest, or null.
  const Word* shortest() const { return verdict == Verdict::Solved && best ? &*best : nullptr; }

  /// Adds those of kSearchFacts.
  void add_to(Json& facts) const;
};

std::unique_ptr<Task> search_task(const Puzzle& puzzle);
std::unique_ptr<Task> search_task(const Word& word, Game game);

/// Says what is known of the shortest word's length, by whichever template suits. The first has a
/// place for the least that it can be, and the second has one for the most as well.
std::string say_bounds(const Finding& finding, Words at_least, Words between);

}  // namespace halftwist::ring
