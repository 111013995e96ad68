#include "halftwist/floor/blind/thrifty.h"

#include <algorithm>

#include "halftwist/floor/blind/hunch.h"

namespace halftwist {
namespace {

// What an unknown field costs, and the points that make up for it. They were found by hill
// climbing on random rooms, and are now fixed.
constexpr int kEachMove = 16;
constexpr int kFloorBeside = 3;
constexpr int kFurnitureBeside = 4;
constexpr int kEachBumpInLine = 8;
constexpr int kMostBumpsInLine = 5;

constexpr int kEachAlongAxis = 3;
constexpr int kEachOffAxis = 7;
constexpr int kFarOffAxis = 4;

// These are for each field by which a shift is longer than kShortShift, up to kLongShift.
constexpr int kHalfWay = 4;
constexpr int kTowardsHalfWay = 3;
constexpr int kShortShift = 5;
constexpr int kLongShift = 16;

// These keep the thinking time linear: it weighs only the fields that are nearly the nearest, and
// guesses only when the map has grown by a share.
constexpr int kLongestDetour = 5;
constexpr int kSightingsChecked = 64;
constexpr int kGrowthBetweenGuesses = 16;

/// For a shift along an axis.
int length(Vector shift) {
  return shift.row + shift.col;
}

}  // namespace

Pausable<std::vector<Command>> ThriftyExplorer::plan(const FoldedMap& map, Vector position) {
  if (outlook_.group != map.group()) outlook_ = {map.group(), map.group().shifts().basis()};
  outlook_.walls.update(map);

  std::vector<Command> route;
  if (!on_hunch_ && guess_is_due(map)) {
    const std::optional<Motion> guess = co_await guess_symmetry(map, outlook_.walls, position);
    if (guess) route = way_home(map, *guess, position);
  }
  on_hunch_ = !route.empty();
  if (on_hunch_) co_return std::move(route);
  for (;; radius_ *= 2) {
    if (const std::optional<int> place = cheapest_unknown(map, position)) {
      co_return wave_.route_to(*place);
    }
  }
}

bool ThriftyExplorer::within(int radius, const PlaneGroup& group, Vector position) const {
  if (group.shifts().rank() == 2) return true;
  const Vector away = distance_from_dock(group, position);
  return std::int64_t{away.row + 1} * (away.col + 1) <= std::int64_t{radius} * radius;
}

bool ThriftyExplorer::guess_is_due(const FoldedMap& map) {
  const std::size_t sightings = map.sightings().size();
  if (sightings < outlook_.next_guess) return false;
  outlook_.next_guess = sightings + 1 + sightings / kGrowthBetweenGuesses;
  return true;
}

/// "If I am really there, then I know the way home."
std::vector<Command> ThriftyExplorer::way_home(const FoldedMap& map, const Motion& guess,
                                               Vector position) {
  wave_.start(map, guess(position));
  std::vector<Command> route = wave_.find_way_to(FoldedMap::kDock);
  for (Command& command : route) {
    if (guess.turn(offset(command)) != offset(command)) command = opposite(command);
  }
  return route;
}

std::optional<int> ThriftyExplorer::cheapest_unknown(const FoldedMap& map, Vector position) {
  std::optional<int> cheapest;
  int least_cost = 0;
  int limit = Wave::kNoLimit;
  wave_.start(map, position);
  while (const std::optional<int> place = wave_.next_unknown(limit)) {
    const Vector name = map.places()[*place].name;
    if (!within(radius_, map.group(), name)) continue;
    limit = std::min(limit, wave_.distance(*place) + kLongestDetour);
    const int cost = kEachMove * wave_.distance(*place) - tidiness(map, name) -
                     promise_of_shift(name) - promise_of_glide(map, name);
    if (cheapest && cost >= least_cost) continue;
    cheapest = place;
    least_cost = cost;
  }
  return cheapest;
}

/// The points for not having to come back to a field.
int ThriftyExplorer::tidiness(const FoldedMap& map, Vector name) const {
  int points = kEachBumpInLine * std::min(outlook_.walls.bumps_beside(name), kMostBumpsInLine);
  for (const Side side : kSides) {
    const Ground ground = map.ground(name + offset(side));
    if (ground == Ground::Floor) points += kFloorBeside;
    if (ground == Ground::Blocked) points += kFurnitureBeside;
  }
  return points;
}

/// The points for being on an axis along which the room may yet turn out to repeat.
int ThriftyExplorer::promise_of_shift(Vector name) const {
  if (outlook_.shifts.size() == 2) return 0;
  bool seeks_rows = !outlook_.walls.closes(Side::Top);
  bool seeks_cols = !outlook_.walls.closes(Side::Left);
  for (const Vector shift : outlook_.shifts) {
    if (shift.col == 0) seeks_rows = false;
    if (shift.row == 0) seeks_cols = false;
  }

  const Vector away = distance_from_dock(outlook_.group, name);
  const int along = (seeks_rows ? away.row : 0) + (seeks_cols ? away.col : 0);
  const int off = std::min(
      {seeks_rows ? away.col : kFarOffAxis, seeks_cols ? away.row : kFarOffAxis, kFarOffAxis});
  // A thin tube is better swept than scouted: the sweep cannot miss the dock.
  const bool thin = !outlook_.shifts.empty() && length(outlook_.shifts[0]) <= kShortShift;
  return thin ? -kEachAlongAxis * along - off : kEachAlongAxis * along - kEachOffAxis * off;
}

/// The points for being near half way along a known shift, which may be a glide done twice.
int ThriftyExplorer::promise_of_glide(const FoldedMap& map, Vector name) const {
  if (outlook_.group.mirrors()) return 0;
  constexpr int kFar = kLongShift / 2;
  const Vector away = distance_from_dock(outlook_.group, name);
  const int checked = std::min(static_cast<int>(map.sightings().size()), kSightingsChecked);
  int points = 0;
  for (const Vector shift : outlook_.shifts) {
    if (length(shift) % 2 != 0) continue;
    const int weight = std::clamp(length(shift), kShortShift, kLongShift) - kShortShift;
    points +=
        kTowardsHalfWay * weight * std::min(shift.row == 0 ? away.col : away.row, kFar) / kFar;
    const Motion glide{shift.row == 0 ? kFlipRows : kFlipColumns, name};
    if ((glide * glide).shift == shift && fits(map, glide, checked)) points += kHalfWay * weight;
  }
  return points;
}

}  // namespace halftwist
