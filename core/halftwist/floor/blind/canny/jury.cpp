#include "halftwist/floor/blind/canny/jury.h"

#include <algorithm>
#include <limits>

namespace halftwist::canny {
namespace {

/// In proportion to 2^−surprise, along a straight line between whole bits.
std::int64_t chance(unsigned surprise) {
  constexpr unsigned kPrecision = 20;
  const std::int64_t within_bit = 2 * kBit - surprise % kBit;
  return (within_bit << kPrecision) >> std::min(surprise / kBit, 2 * kPrecision);
}

std::optional<Vector> next_dock(const Guess& guess, const FoldedMap& map, Vector position) {
  const Vector here = guess.copy_at(position);
  std::optional<Vector> nearest;
  for (int around = 0; around < 9; ++around) {
    const Vector copy = here + Vector{around / 3 - 1, around % 3 - 1};
    if (!guess.has_copy(copy)) continue;
    const Vector dock = guess.motion_to(copy).shift;
    if (nearest && steps(dock - position) >= steps(*nearest - position)) continue;
    if (map.ground(dock) == Ground::Unknown) nearest = dock;
  }
  return nearest;
}

}  // namespace

Jury::Jury(std::span<const Guess> guesses, const FoldedMap& map, Vector position) : map_(map) {
  int least = std::numeric_limits<int>::max();
  for (const Guess& guess : guesses) least = std::min(least, guess.surprise());
  std::int64_t total = 0;
  for (const Guess& guess : guesses) total += chance(guess.surprise() - least);

  // Systematic sampling: lay the chances end to end, and put the seats evenly along them.
  const std::int64_t spacing = total / kSeats;
  std::int64_t to_next_seat = spacing / 2;
  int seat = 0;
  for (const Guess& guess : guesses) {
    Votes seats = 0;
    to_next_seat -= chance(guess.surprise() - least);
    for (; to_next_seat < 0 && seat < kSeats; to_next_seat += spacing) seats |= Votes{1} << seat++;
    if (seats != 0) jurors_[juror_count_++] = {&guess, seats, next_dock(guess, map, position)};
  }
}

Jury::Verdict Jury::on(Vector position) {
  int& index = asked_[position];
  if (index != PlaneIndex::kNothing) return verdicts_[index];
  index = static_cast<int>(verdicts_.size());

  Verdict verdict{.ground = map_.ground(position)};
  if (verdict.ground == Ground::Unknown) {
    for (const Juror& juror : jurors()) {
      const Guess::Forecast forecast = juror.guess->forecast(position);
      if (forecast == Guess::Forecast::Fresh) verdict.fresh |= juror.seats;
      if (forecast == Guess::Forecast::Bump) verdict.bump |= juror.seats;
      if (forecast == Guess::Forecast::Dock) verdict.dock |= juror.seats;
    }
  }
  verdicts_.push_back(verdict);
  return verdict;
}

}  // namespace halftwist::canny
