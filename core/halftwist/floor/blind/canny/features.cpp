#include "halftwist/floor/blind/canny/features.h"

#include <algorithm>

#include "halftwist/floor/blind/hunch.h"

namespace halftwist::canny {
namespace {

constexpr int kPocketDepth = 3;
constexpr int kCloseBy = 4;
constexpr int kFarOffAxis = 4;

void look_round(Vector field, Jury& jury, Features& features) {
  const auto [fresh, bump, dock, ground] = jury.on(field);
  Votes any_exit = 0;
  Votes one_run = 0;  // Of exits, each joined to the next by a fresh corner.
  Votes two_runs = 0;
  for (const Side side : kSides) {
    const Vector clockwise = offset(turned(side, 1));
    const Jury::Verdict beside = jury.on(field + offset(side));
    const Votes corner = jury.on(field + offset(side) + clockwise).fresh;
    const Votes run_ends = beside.fresh & ~(corner & jury.on(field + clockwise).fresh);
    any_exit |= beside.fresh;
    two_runs |= one_run & run_ends;
    one_run |= run_ends;

    features[Exits] += count(fresh & beside.fresh);
    features[Corners] += count(fresh & corner);
    features[Walls] += count(fresh & beside.bump);
    features[LeadsOn] += count(~fresh & ~bump & beside.fresh);
    features[CanWait] += count(bump & beside.fresh) + count(bump & corner);
    if (beside.ground == Ground::Floor) features[FloorBeside] += kSeats;
    if (beside.ground == Ground::Unknown) features[UnknownBeside] += kSeats;
  }
  features[DeadEnd] = count(fresh & ~any_exit);
  features[Cut] = count(fresh & two_runs);
}

/// Floods the fresh floor outwards from a field, one quadrant at a time.
void sound_pocket(Vector field, Jury& jury, Features& features) {
  const Votes fresh = jury.on(field).fresh;
  Votes escapes = 0;
  int space = 0;
  for (const Side side : kSides) {
    std::array<Votes, kPocketDepth + 1> reached{fresh};  // In the row before, and then in this one.
    for (int row = 0; row <= kPocketDepth; ++row) {
      for (int col = 0; row + col <= kPocketDepth; ++col) {
        Votes& here = reached[col];
        if (col > 0) here |= reached[col - 1];
        if (here == 0) continue;
        here &= jury.on(field + row * offset(side) + col * offset(turned(side, 1))).fresh;
        if (row > 0) space += count(here);
      }
      escapes |= reached[kPocketDepth - row];
    }
  }
  features[Pocket] = count(fresh & ~escapes);
  features[Space] = space / 4;
}

void look_for_docks(Vector position, Vector field, const Jury& jury, Features& features) {
  for (const auto& [guess, seats, dock] : jury.jurors()) {
    if (!dock) continue;
    const int before = steps(*dock - position);
    const int gain = count(seats) * (before - steps(*dock - field));
    features[ToDock] += gain;
    if (before <= kCloseBy) features[ToNearDock] += gain;
    features[ToDockLate] += gain * guess->progress();
  }
  features[ToDockLate] /= 64;
}

}  // namespace

Features features_of(std::span<const Command> route, Vector position, Command heading,
                     const PlaneGroup& group, Jury& jury) {
  Vector field = position;
  for (const Command command : route) field = field + offset(command);
  const Jury::Verdict there = jury.on(field);
  const Vector from_home = distance_from_dock(group, field);
  const bool adjacent = route.size() == 1;

  Features features{};
  features[Moves] = kSeats * (static_cast<int>(route.size()) - 1);
  features[Adjacent] = adjacent ? kSeats : 0;
  features[StraightOn] = route[0] == heading ? kSeats : 0;
  features[Bump] = count(there.bump);
  features[FreeBump] = adjacent ? count(there.bump) : 0;
  features[Fresh] = count(there.fresh);
  features[NewDock] = count(there.dock);
  features[Doubt] = count(there.fresh) * count(~there.fresh) / (kSeats / 4);
  features[FromHome] = kSeats * steps(from_home);
  features[OffAxis] = kSeats * std::min({from_home.row, from_home.col, kFarOffAxis});
  look_round(field, jury, features);
  sound_pocket(field, jury, features);
  look_for_docks(position, field, jury, features);
  return features;
}

}  // namespace halftwist::canny
