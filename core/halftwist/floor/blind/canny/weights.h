#pragma once

#include <array>
#include <cstdint>

#include "halftwist/floor/blind/canny/features.h"

namespace halftwist::canny {

/// It weighs things differently when it has met the dock again, and when the map is finite.
inline constexpr int kStages = 3;

/// The points for each feature, when the robot knows no shift, one and two. The rows are printed by
/// tests/bench/fit_canny.cpp.
inline constexpr std::array<std::array<std::int16_t, kStages>, kFeatureCount> kWeights{{
    {-150, -150, -150},  // Moves
    {50, 50, 50},        // Adjacent
    {20, 20, 20},        // StraightOn
    {300, 300, 300},     // Bump
    {400, 400, 400},     // FreeBump
    {400, 400, 400},     // Fresh
    {600, 600, 600},     // NewDock
    {0, 0, 0},           // Doubt
    {-60, -60, -60},     // Exits
    {-20, -20, -20},     // Corners
    {50, 50, 50},        // DeadEnd
    {-50, -50, -50},     // Cut
    {50, 50, 50},        // Walls
    {100, 100, 100},     // Pocket
    {-10, -10, -10},     // Space
    {0, 0, 0},           // FloorBeside
    {0, 0, 0},           // UnknownBeside
    {30, 30, 30},        // LeadsOn
    {0, 0, 0},           // CanWait
    {100, 100, 100},     // ToDock
    {50, 50, 50},        // ToNearDock
    {50, 50, 50},        // ToDockLate
    {0, 0, 0},           // FromHome
    {-30, -30, -30},     // OffAxis
}};

}  // namespace halftwist::canny
