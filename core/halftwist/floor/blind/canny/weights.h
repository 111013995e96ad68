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
    {-910, -874, -799},  // Moves
    {342, 173, 263},     // Adjacent
    {108, 81, -82},      // StraightOn
    {1438, 1349, 570},   // Bump
    {975, 513, 406},     // FreeBump
    {302, 890, 1224},    // Fresh
    {1048, 1289, 902},   // NewDock
    {276, 61, -305},     // Doubt
    {206, -45, -306},    // Exits
    {-109, -201, 121},   // Corners
    {162, 185, 77},      // DeadEnd
    {-380, -350, 5},     // Cut
    {790, 278, 181},     // Walls
    {272, -12, -144},    // Pocket
    {164, 293, -185},    // Space
    {-406, -209, -150},  // FloorBeside
    {-726, -438, -166},  // UnknownBeside
    {125, 139, -405},    // LeadsOn
    {495, 422, 96},      // CanWait
    {318, -100, 204},    // ToDock
    {80, 353, 205},      // ToNearDock
    {145, 443, 398},     // ToDockLate
    {-118, -61, -7},     // FromHome
    {42, 86, -28},       // OffAxis
}};

}  // namespace halftwist::canny
