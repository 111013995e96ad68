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
    {-346, -386, -308},  // Moves
    {171, 22, 60},        // Adjacent
    {35, -27, 33},        // StraightOn
    {575, 488, 485},     // Bump
    {585, 340, 392},     // FreeBump
    {421, 346, 615},     // Fresh
    {686, 718, 659},     // NewDock
    {97, 5, -155},           // Doubt
    {26, -85, -22},     // Exits
    {-60, -82, -49},     // Corners
    {-20, 173, 91},        // DeadEnd
    {-185, -219, -141},     // Cut
    {206, 128, 52},        // Walls
    {74, 53, 103},     // Pocket
    {-60, 49, 18},     // Space
    {-21, -5, -3},           // FloorBeside
    {-91, 2, -70},           // UnknownBeside
    {-123, 54, -109},        // LeadsOn
    {-45, 24, -59},           // CanWait
    {162, 121, 225},     // ToDock
    {27, 69, 8},        // ToNearDock
    {191, 168, 113},        // ToDockLate
    {-28, -45, -32},           // FromHome
    {-10, -10, 1},     // OffAxis
}};

}  // namespace halftwist::canny
