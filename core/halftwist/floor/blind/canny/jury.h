#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "halftwist/floor/blind/canny/guess.h"

namespace halftwist::canny {

/// A bit for each seat on the jury, so that & and | reason in all its rooms at once.
using Votes = std::uint64_t;
inline constexpr int kSeats = 64;

inline int count(Votes votes) {
  return std::popcount(votes);
}

inline int steps(Vector way) {
  return std::abs(way.row) + std::abs(way.col);
}

/// A fair sample of the guesses: the likelier one is, the more seats it has.
class Jury {
 public:
  struct Juror {
    const Guess* guess = nullptr;
    Votes seats = 0;
    std::optional<Vector> dock;  ///< The nearest in its room that the map has yet to recognise.
  };

  /// Who expects what at a position. Nobody votes on one that is on the map.
  struct Verdict {
    Votes fresh = 0;
    Votes bump = 0;
    Votes dock = 0;
    Ground ground = Ground::Unknown;
  };

  /// There must be a guess. They and the map must not change while it sits. Time O(guesses).
  Jury(std::span<const Guess> guesses, const FoldedMap& map, Vector position);

  std::span<const Juror> jurors() const { return std::span(jurors_).first(juror_count_); }
  /// Time O(jurors), or O(1) if it has been asked before.
  Verdict on(Vector position);

 private:
  const FoldedMap& map_;
  std::array<Juror, kSeats> jurors_;
  int juror_count_ = 0;
  PlaneIndex asked_;
  std::vector<Verdict> verdicts_;
};

}  // namespace halftwist::canny
