#include "halftwist/floor/blind/canny/guesses.h"

#include <algorithm>

namespace halftwist::canny {
namespace {

using Ends = Axis::Ends;
constexpr std::array kEnds{Ends::Walls, Ends::Straight, Ends::Twisted};

constexpr int kShortestUsual = 3;
constexpr int kLongestUsual = 9;
constexpr int kLeadOverSeen = 2;

int surprise_of_side(int length) {
  if (length < kShortestUsual) return 5 * kBit;
  return length > kLongestUsual ? 2 * kBit : 0;
}

/// Unless a wall or a twist shows where the edges are, every place for the dock is the same guess.
int places_for_dock(int length, Ends own, Ends across) {
  return own == Ends::Walls || across == Ends::Twisted ? length : 1;
}

Axis axis(Ends ends, int length, int dock) {
  return {ends, static_cast<std::uint8_t>(length), static_cast<std::uint8_t>(dock)};
}

bool survives(Guess& guess, std::span<const Sighting> sightings) {
  for (const Sighting& sighting : sightings) {
    if (!guess.survives(sighting)) return false;
  }
  return true;
}

/// The sightings that came after a step.
std::span<const Sighting> since(int step, const FoldedMap& map) {
  const std::span<const Sighting> all = map.sightings();
  std::size_t first = all.size();
  while (all[first - 1].step > step) --first;
  return all.subspan(first);
}

}  // namespace

void Guesses::update(const FoldedMap& map) {
  const bool folded = group_ != map.group();
  if (folded) {
    group_ = map.group();
    generators_ = group_.representatives();
    for (const Vector shift : group_.shifts().basis()) generators_.push_back({kIdentity, shift});
  }
  const std::span<const Sighting> news = since(step_, map);
  for (const auto& [at, ground, step] : news) {
    step_ = step;
    if (ground != Ground::Floor) continue;
    least_seen_ = {std::min(least_seen_.row, at.row), std::min(least_seen_.col, at.col)};
    most_seen_ = {std::max(most_seen_.row, at.row), std::max(most_seen_.col, at.col)};
  }
  auto kept = guesses_.begin();
  for (Guess& guess : guesses_) {
    if ((!folded || has_group(guess)) && survives(guess, news)) *kept++ = guess;
  }
  guesses_.erase(kept, guesses_.end());
}

bool Guesses::grow(const FoldedMap& map) {
  const auto falls_short = [&](int largest, int seen) {
    return largest < kLongestSide &&
           (guesses_.empty() || largest < std::max(kLongestUsual, seen + kLeadOverSeen));
  };
  const Vector seen = most_seen_ - least_seen_ + Vector{1, 1};
  const bool more_rows = falls_short(largest_.row, seen.row);
  const bool more_cols = falls_short(largest_.col, seen.col);
  if (more_rows && (!more_cols || largest_.row <= largest_.col)) {
    ++largest_.row;
    for (int cols = 1; cols <= largest_.col; ++cols) add_rooms({largest_.row, cols}, map);
  } else if (more_cols) {
    ++largest_.col;
    for (int rows = 1; rows <= largest_.row; ++rows) add_rooms({rows, largest_.col}, map);
  }
  return more_rows || more_cols;
}

void Guesses::add_rooms(Vector size, const FoldedMap& map) {
  const std::span<const Sighting> all_but_dock = std::span(map.sightings()).subspan(1);
  for (const Ends down : kEnds) {
    for (const Ends across : kEnds) {
      const int rows = places_for_dock(size.row, down, across);
      const int cols = places_for_dock(size.col, across, down);
      // The six surfaces are as likely as each other, but three of them can lie either way round.
      const int surprise = one_in(down == across ? 1 : 2) + one_in(rows * cols) +
                           surprise_of_side(size.row) + surprise_of_side(size.col);
      for (int dock = 0; dock < rows * cols; ++dock) {
        Guess guess(axis(down, size.row, dock / cols), axis(across, size.col, dock % cols),
                    surprise);
        if (has_group(guess) && survives(guess, all_but_dock)) guesses_.push_back(guess);
      }
    }
  }
}

bool Guesses::has_group(const Guess& guess) const {
  return std::ranges::all_of(generators_, [&](const Motion& motion) { return guess.has(motion); });
}

}  // namespace halftwist::canny
