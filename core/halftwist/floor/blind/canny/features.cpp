#include "halftwist/floor/blind/canny/features.h"

#include <algorithm>

#include "halftwist/floor/blind/hunch.h"

namespace halftwist::canny {
namespace {

constexpr Votes kAll = ~Votes{0};
constexpr int kLookAhead = 3;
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

/// For whom a field can be reached over fresh floor alone, and for whom over any floor.
struct Flood {
  Votes fresh = 0;
  Votes clear = 0;
};

/// Floods outwards from a field for a few steps, one quadrant at a time.
void look_ahead(Vector field, Jury& jury, Features& features) {
  Votes escapes = 0;
  for (const Side side : kSides) {
    std::array<Flood, kLookAhead + 1> floods{{{kAll, kAll}}};  // Of the row before, then this one.
    for (int row = 0; row <= kLookAhead; ++row) {
      for (int col = 0; row + col <= kLookAhead; ++col) {
        Flood& here = floods[col];
        if (col > 0)
          here = {here.fresh | floods[col - 1].fresh, here.clear | floods[col - 1].clear};
        if (here.clear == 0) continue;
        const Jury::Verdict there =
            jury.on(field + row * offset(side) + col * offset(turned(side, 1)));
        here.fresh &= there.fresh;
        here.clear &= there.ground == Ground::Unknown ? ~there.bump : 0;
        if (row == 0) continue;  // That row belongs to the next quadrant.
        features[Space] += count(here.fresh);
        features[DockAhead] += count(here.clear & there.dock) * (kLookAhead + 1 - row - col);
      }
      escapes |= floods[kLookAhead - row].fresh;
    }
  }
  features[Pocket] = count(jury.on(field).fresh & ~escapes);
  features[Space] /= 4;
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
  look_ahead(field, jury, features);
  look_for_docks(position, field, jury, features);
  return features;
}

}  // namespace halftwist::canny
