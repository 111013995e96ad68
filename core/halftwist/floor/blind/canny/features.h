#pragma once

#include <array>
#include <span>

#include "halftwist/floor/blind/canny/jury.h"
#include "halftwist/floor/frame.h"

namespace halftwist::canny {

/// What may speak for or against trying a field next. Each is summed over the jury's seats. A fresh
/// field is one that the robot has not tried in any copy of the room.
enum Feature : std::uint8_t {
  // The way there.
  Moves,       ///< Over known floor.
  Adjacent,    ///< It needs none.
  StraightOn,  ///< It sets off the way that it last moved.
  // What is there.
  Bump,
  FreeBump,  ///< A bump, and adjacent.
  Fresh,
  NewDock,
  Doubt,  ///< How evenly the jury is split on whether it is fresh.
  // What is round it, if it is fresh.
  Exits,    ///< Fresh fields beside it.
  Corners,  ///< Fresh fields at its corners.
  DeadEnd,  ///< It has no exit.
  Cut,      ///< Its exits are not joined round it.
  Walls,    ///< Bumps beside it, still to be tried.
  Pocket,   ///< The fresh floor ends within a few steps.
  Space,    ///< How much there is within those steps.
  // What is round it in any case.
  FloorBeside,
  UnknownBeside,
  LeadsOn,  ///< It is a copy of cleaned floor, and these fresh fields are beside it.
  CanWait,  ///< It is a bump, and the robot must come back for these fresh fields round it.
  // Where it leads.
  DockAhead,   ///< A new dock is a few steps on, by a clear way. The fewer the more.
  ToDock,      ///< How many steps nearer it is to the next dock.
  ToNearDock,  ///< The same, if that is close by.
  ToDockLate,  ///< The same, times the share of the room that has been tried.
  FromHome,    ///< The steps from the nearest known dock.
  OffAxis,     ///< The steps from that dock's row or column.
};

inline constexpr int kFeatureCount = OffAxis + 1;
using Features = std::array<int, kFeatureCount>;

/// For the field at the end of a route. Time O(jurors + route).
Features features_of(std::span<const Command> route, Vector position, Command heading,
                     const PlaneGroup& group, Jury& jury);

}  // namespace halftwist::canny
