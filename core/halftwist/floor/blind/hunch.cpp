#include "halftwist/floor/blind/hunch.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <span>

#include "halftwist/floor/blind/sceptic.h"

namespace halftwist {
namespace {

// Points for and against a guess. Like the explorer's own, they were tuned on random rooms.
constexpr int kFurnitureMatch = 18;
constexpr int kFloorMatch = 2;    // In a well furnished room. In an empty one it proves nothing.
constexpr int kAlongAxis = 35;    // A shift of whole rows, or of whole columns.
constexpr int kHalvesShift = 21;  // A glide that, done twice, is a shift that the robot knows.
constexpr int kEachStepAway = 5;  // From the dock that it predicts, up to kFarAway.
constexpr int kFarAway = 10;
constexpr int kToBeat = 16;
constexpr int kEachDoubling = 8;  // Of the map, since a larger one has more chance matches.
constexpr int kClues = 32;

/// The points that a sighting earns if a guess matches it. A wall matches any shift along it.
int worth(const FoldedMap& map, const Walls& walls, const Sighting& sighting) {
  if (sighting.ground == Ground::Blocked) {
    return walls.covers(map.group().name(sighting.at)) ? 0 : kFurnitureMatch;
  }
  const int all = static_cast<int>(map.sightings().size());
  return std::min(kFloorMatch, 4 * kFloorMatch * (all - map.floor_count()) / all);
}

struct Clue {
  Sighting sighting;
  int worth = 0;
};

/// The latest sightings, with the furniture first, because it soonest refutes a wrong guess.
std::vector<Clue> latest_clues(const FoldedMap& map, const Walls& walls) {
  const std::span<const Sighting> all = map.sightings();
  std::vector<Clue> clues;
  for (const Ground ground : {Ground::Blocked, Ground::Floor}) {
    for (const Sighting& sighting : all.last(std::min<std::size_t>(all.size(), kClues))) {
      if (sighting.ground == ground) clues.push_back({sighting, worth(map, walls, sighting)});
    }
  }
  return clues;
}

/// The worth of the clues that a guess matches, or 0 if one refutes it, or if those that it lays on
/// unknown ground use up its lead.
int evidence(const FoldedMap& map, const Motion& guess, const std::vector<Clue>& clues, int lead) {
  int points = 0;
  for (const Clue& clue : clues) {
    const Ground there = map.ground(guess(clue.sighting.at));
    if (there == clue.sighting.ground) {
      points += clue.worth;
    } else {
      lead -= clue.worth;
      if (there != Ground::Unknown || lead <= 0) return 0;
    }
  }
  return points;
}

/// The points for being the kind of symmetry that a glued rectangle has.
int plausibility(const PlaneGroup& group, const Motion& guess) {
  if (guess.turn == kIdentity) {
    const Vector lap = distance_from_dock(group, guess.shift);
    return lap.row == 0 || lap.col == 0 ? kAlongAxis : 0;
  }
  const Vector twice = (guess * guess).shift;
  return twice != Vector{} && group.shifts().contains(twice) ? kHalvesShift : 0;
}

/// The points against a guess for the walk to the dock that it predicts.
int remoteness(const Motion& guess, Vector position) {
  const Vector way = guess.inverse().shift - position;
  return kEachStepAway * std::min(std::abs(way.row) + std::abs(way.col), kFarAway);
}

bool predicts_new_dock(const FoldedMap& map, const Motion& guess) {
  return map.ground(guess.inverse().shift) == Ground::Unknown;
}

/// The ways in which a copy of the room that the robot has yet to recognise might lie.
std::vector<SquareSymmetry> possible_turns(const PlaneGroup& group) {
  if (!group.mirrors()) return {kIdentity, kFlipRows, kFlipColumns};
  return {kIdentity, kFlipRows, kFlipColumns, kHalfTurn};
}

}  // namespace

Vector distance_from_dock(const PlaneGroup& group, Vector position) {
  std::optional<Vector> least;
  for (const Motion& motion : group.representatives()) {
    const Vector way = group.shifts().centre(motion(position));
    const Vector size{std::abs(way.row), std::abs(way.col)};
    if (!least || size.row + size.col < least->row + least->col) least = size;
  }
  return *least;
}

bool fits(const FoldedMap& map, const Motion& guess, int sightings) {
  const auto first = map.sightings().begin();
  return predicts_new_dock(map, guess) &&
         std::none_of(first, first + sightings,
                      [&](const Sighting& sighting) { return refutes(map, sighting, guess); });
}

Pausable<std::optional<Motion>> guess_symmetry(const FoldedMap& map, const Walls& walls,
                                               Vector position) {
  const std::vector<Clue> clues = latest_clues(map, walls);
  const int sightings = static_cast<int>(map.sightings().size());
  int best_points =
      kToBeat + kEachDoubling * static_cast<int>(std::bit_width(map.sightings().size()));
  int all_clues = 0;
  for (const Clue& clue : clues) all_clues += clue.worth;
  if (kAlongAxis + all_clues <= best_points) co_return std::nullopt;

  std::optional<Motion> best;
  Sceptic sceptic(map);
  PauseCounter pauses(2'000);
  for (const SquareSymmetry turn : possible_turns(map.group())) {
    for (const Sighting& there : map.sightings()) {
      if (there.ground != Ground::Floor) continue;
      co_await pauses.turn();
      const Motion guess{turn, there.at - turn(position)};
      if (!predicts_new_dock(map, guess)) continue;
      const int prior = plausibility(map.group(), guess) - remoteness(guess, position);
      if (prior + all_clues <= best_points || sceptic.recalls_objection(guess)) continue;
      const int matched = evidence(map, guess, clues, prior + all_clues - best_points);
      if (matched == 0) continue;

      co_await pauses.turn(sightings);
      if (sceptic.finds_objection(guess)) continue;
      best_points = prior + matched;
      best = guess;
    }
  }
  co_return best;
}

}  // namespace halftwist
